import type { Detector, Finding } from "../api/client";
import { detectorName } from "../ui/labels";
import { Score } from "../ui/Score";

interface Props {
  findings: Finding[];
  detectors: Detector[];
  warnings: string[];
}

/** What every detector said. Those that found nothing, or could not judge, speak for the player. */
export function FindingList({ findings, detectors, warnings }: Props) {
  return (
    <ul class="offline-findings" tabIndex={0} aria-label="Findings">
      {findings
        .toSorted((a, b) => (b.score ?? -1) - (a.score ?? -1))
        .map(({ name, abstained, score = 0, flagged, summary }) => (
          <li key={name}>
            <h3>{detectorName(name)}</h3>
            {abstained ? <span class="badge neutral">Could not judge</span> : <Score value={score} quiet={!flagged} />}
            <p>{abstained ?? summary ?? "Found nothing to flag."}</p>
            {flagged && <p class="muted small">{detectors.find((detector) => detector.name === name)?.doc}</p>}
          </li>
        ))}
      {warnings.map((warning, i) => (
        <li key={i}>
          <h3>Warning about the data</h3>
          <p>{warning}</p>
        </li>
      ))}
    </ul>
  );
}
