import "./findings.css";
import type { Sum } from "../api/client";
import { byScore, FindingScore, findingText } from "../ui/findings";
import { clock, scoreDigits } from "../ui/format";
import { detectorName } from "../ui/labels";
import { Score } from "../ui/Score";
import type { Weighed } from "../viewer/Viewer";
import { describe, useDetectors } from "./docs";
import { matchName, type Shown } from "./evidence";
import { Measures } from "./Measures";

/**
 * What every detector said of one match. Those that found nothing are listed as fully as those that accuse, and the
 * warnings come first, since they can void all the rest.
 */
export function Findings({ shown, withMoments }: { shown: Shown; withMoments?: boolean }) {
  const { match, matches, findings, sum } = shown;
  const known = useDetectors();
  if (!match) return <p class="finding muted">There is no evidence to show.</p>;
  const against = findings.filter((f) => f.against);
  const others = findings.filter((f) => !f.against);
  const row = (finding: Weighed) => (
    <FindingRow key={finding.name} finding={finding} doc={known && describe(finding, known)} timed={withMoments} />
  );

  return (
    <div class="findings">
      {match.warnings.length > 0 && (
        <section aria-label="Warnings about the data">
          <h3 class="eyebrow">Warnings about the data</h3>
          <div class="finding">
            <ul class="warnings">
              {match.warnings.map((warning, i) => (
                <li key={i}>{warning}</li>
              ))}
            </ul>
          </div>
        </section>
      )}
      {sum && <SumPanel sum={sum} flaggedAlone={matches.some((m) => m.flagged)} />}
      <section aria-label="Against the player">
        <h3 class="eyebrow">
          Against the player{matches.length > 1 && [", in ", <bdi key="match">{matchName(match, shown)}</bdi>]}
        </h3>
        {against.map(row)}
        {against.length === 0 && <p class="finding muted">No single detector flagged the player in this match.</p>}
      </section>
      <section aria-label="For the player, or in doubt">
        <h3 class="eyebrow">For the player, or in doubt</h3>
        {others.map(row)}
        {others.length === 0 && <p class="finding muted">Every detector flagged the player.</p>}
      </section>
    </div>
  );
}

/** A line for each detector, under the charts. */
export function FindingsInBrief({ findings, onMore }: { findings: Weighed[]; onMore: () => void }) {
  return (
    <div class="analysis-part findings-brief" role="group" aria-label="Detectors">
      <h3 class="eyebrow">Detectors, over the match</h3>
      <dl class="small">
        {findings.map(({ name, against, abstained, score = 0 }) => (
          <div key={name} class={against ? "against" : "muted"}>
            <dt>{detectorName(name)}</dt>
            <dd>{against ? scoreDigits(score) : abstained ? "could not judge" : "not flagged"}</dd>
          </div>
        ))}
      </dl>
      <button class="small" onClick={onMore}>
        Counts and reasons
      </button>
    </div>
  );
}

function FindingRow({ finding, doc, timed }: { finding: Weighed; doc?: string; timed?: boolean }) {
  const basis = (
    <>
      {finding.measures && <Measures measures={finding.measures} />}
      {timed && (
        <ol class="small">
          {finding.evidence?.map(({ at, summary }, i) => (
            <li key={i}>
              <time class="muted">{clock(at, 1)}</time> {summary}
            </li>
          ))}
        </ol>
      )}
      {doc && <p class="muted small">{doc}</p>}
    </>
  );
  return (
    <div class="finding">
      <header>
        <h4 title={`${finding.name}, version ${finding.version}`}>{detectorName(finding.name)}</h4>
        {finding.against && !finding.flagged && <span class="badge warn">Counts only in the sum</span>}
        <FindingScore finding={finding} />
      </header>
      <p class={finding.against ? undefined : "muted"}>{findingText(finding, finding.against)}</p>
      {finding.against
        ? basis
        : (finding.measures ?? doc) && (
            <details>
              <summary>{finding.measures ? "Counts, and what it looks for" : "What it looks for"}</summary>
              {basis}
            </details>
          )}
    </div>
  );
}

/** The player's matches added up. */
function SumPanel({ sum, flaggedAlone }: { sum: Sum; flaggedAlone: boolean }) {
  const findings = (sum.findings ?? []).toSorted(byScore);
  return (
    <section class="finding sum" aria-labelledby="sum">
      <header>
        <h3 id="sum">The sum of the player's matches</h3>
        {!flaggedAlone && <span class="badge warn">No match is enough alone</span>}
        <Score value={sum.score} />
      </header>
      <p class="muted">{sum.summary}</p>
      {findings
        .filter((f) => f.flagged)
        .map((finding) => (
          <p key={finding.name}>
            <strong>{detectorName(finding.name)}.</strong> {finding.summary}
          </p>
        ))}
      <details>
        <summary>Totals by detector</summary>
        {findings.map((finding) => (
          <div key={finding.name}>
            <header>
              <h4>{detectorName(finding.name)}</h4>
              <FindingScore finding={finding} />
            </header>
            <Measures measures={finding.measures ?? []} />
          </div>
        ))}
      </details>
    </section>
  );
}
