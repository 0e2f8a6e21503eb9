import type { Finding, MatchEvidence } from "../api/client";
import { detectorName } from "../ui/labels";
import { Score } from "../ui/Score";
import { strongestFirst } from "./moments";

/** What every detector said. Those that found nothing get as much room as those that accuse. */
export function Findings({ match }: { match: MatchEvidence }) {
  const findings = strongestFirst(match.findings);
  const against = findings.filter((f) => f.flagged);
  const others = [...findings.filter((f) => !f.flagged && !f.abstained), ...findings.filter((f) => f.abstained)];

  return (
    <div class="findings">
      <section class="panel" aria-labelledby="against">
        <h2 id="against" class="eyebrow">
          Against the player
        </h2>
        {against.map((finding) => (
          <FindingRow key={finding.name} finding={finding} />
        ))}
        {against.length === 0 && <p class="finding muted">No single detector flagged the player in this match.</p>}
      </section>
      <section class="panel" aria-labelledby="doubt">
        <h2 id="doubt" class="eyebrow">
          For the player, or in doubt
        </h2>
        {others.map((finding) => (
          <FindingRow key={finding.name} finding={finding} />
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

function FindingRow({ finding }: { finding: Finding }) {
  return (
    <div class="finding">
      <header>
        <h3 title={`${finding.name}, version ${finding.version}`}>{detectorName(finding.name)}</h3>
        {finding.abstained ? (
          <span class="badge neutral">Could not judge</span>
        ) : (
          <Score value={finding.score ?? 0} quiet={!finding.flagged} />
        )}
      </header>
      <p class={finding.flagged ? undefined : "muted"}>
        {finding.abstained ?? finding.summary ?? (finding.flagged ? "" : "Found nothing to flag.")}
      </p>
    </div>
  );
}
