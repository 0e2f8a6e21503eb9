import "./findings.css";
import type { Finding, Sum } from "../api/client";
import { detectorName } from "../ui/labels";
import { Score } from "../ui/Score";
import type { Describe } from "./docs";
import { Measures } from "./Measures";
import type { Selection, Weighed } from "./moments";

/** What every detector said of one match. Those that found nothing are listed as fully as those that accuse. */
export function Findings({ selection: { match, findings }, describe }: { selection: Selection; describe: Describe }) {
  const against = findings.filter((f) => f.against);
  const others = [...findings.filter((f) => !f.against && !f.abstained), ...findings.filter((f) => f.abstained)];

  return (
    <div class="findings">
      <section class="panel" aria-labelledby="against">
        <h2 id="against" class="eyebrow">
          Against the player
        </h2>
        {against.map((finding) => (
          <FindingRow key={finding.name} finding={finding} doc={describe(finding)} />
        ))}
        {against.length === 0 && <p class="finding muted">No single detector flagged the player in this match.</p>}
      </section>
      <section class="panel" aria-labelledby="doubt">
        <h2 id="doubt" class="eyebrow">
          For the player, or in doubt
        </h2>
        {others.map((finding) => (
          <FindingRow key={finding.name} finding={finding} doc={describe(finding)} />
        ))}
        {match.warnings.length > 0 && (
          <div class="finding">
            <h3>Warnings about the data</h3>
            <ul class="warnings muted">
              {match.warnings.map((warning, i) => (
                <li key={i}>{warning}</li>
              ))}
            </ul>
          </div>
        )}
        {others.length + match.warnings.length === 0 && (
          <p class="finding muted">Every detector flagged the player, and the data gave no warning.</p>
        )}
      </section>
    </div>
  );
}

function FindingRow({ finding, doc }: { finding: Weighed; doc?: string }) {
  const basis = (
    <>
      {finding.measures && <Measures measures={finding.measures} />}
      {doc && <p class="muted small">{doc}</p>}
    </>
  );
  return (
    <div class="finding">
      <header>
        <h3 title={`${finding.name}, version ${finding.version}`}>{detectorName(finding.name)}</h3>
        {finding.against && !finding.flagged && <span class="badge warn">Counts only in the sum</span>}
        {finding.abstained ? (
          <span class="badge neutral">Could not judge</span>
        ) : (
          <Score value={finding.score ?? 0} quiet={!finding.flagged} />
        )}
      </header>
      <p class={finding.against ? undefined : "muted"}>
        {finding.abstained ?? finding.summary ?? (finding.against ? "" : "Found nothing to flag.")}
      </p>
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

/** The player's matches added up. It stays short, so that the moment below it is in view. */
export function SumPanel({ sum, flaggedAlone }: { sum: Sum; flaggedAlone: boolean }) {
  const findings: Finding[] = (sum.findings ?? []).toSorted((a, b) => (b.score ?? 0) - (a.score ?? 0));
  return (
    <section class="panel finding sum" aria-labelledby="sum">
      <header>
        <h2 id="sum">The sum of the player's matches</h2>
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
              <h3>{detectorName(finding.name)}</h3>
              <Score value={finding.score ?? 0} quiet={!finding.flagged} />
            </header>
            <Measures measures={finding.measures ?? []} />
          </div>
        ))}
      </details>
    </section>
  );
}
