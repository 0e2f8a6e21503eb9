import type { Detector, Finding } from "../api/client";
import { byScore, FindingScore, findingText } from "../ui/findings";
import { detectorName } from "../ui/labels";

interface Props {
  findings: Finding[];
  detectors: Detector[];
  warnings: string[];
}

/** What every detector said. Those that found nothing, or could not judge, speak for the player. */
export function FindingList({ findings, detectors, warnings }: Props) {
  return (
    <ul class="offline-findings" tabIndex={0} aria-label="Findings">
      {findings.toSorted(byScore).map((finding) => (
        <li key={finding.name}>
          <h3>{detectorName(finding.name)}</h3>
          <FindingScore finding={finding} />
          <p>{findingText(finding)}</p>
          {finding.flagged && <p class="muted small">{detectors.find(({ name }) => name === finding.name)?.doc}</p>}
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
