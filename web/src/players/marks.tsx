// How the pages of records write who someone is, and what stands against them.
import { detectorName } from "../ui/labels";
import type { PlayedMatch, Standing } from "./calls";

export const notClean =
  "Not flagged does not mean clean: the detectors may have had too little to judge, and they miss some cheats.";

export function StandingBadges({ standing: { convicted, open_case, erased_at } }: { standing: Standing }) {
  return (
    <span class="badges">
      {convicted && <span class="badge bad">Convicted</span>}
      {open_case && <span class="badge warn">Case awaits a ruling</span>}
      {erased_at && <span class="badge neutral">Erased</span>}
      {!convicted && !open_case && <span class="muted">No conviction or open case</span>}
    </span>
  );
}

export function Flags({ play: { flagged, flagged_by } }: { play: Pick<PlayedMatch, "flagged" | "flagged_by"> }) {
  if (!flagged) return <span class="muted">Not flagged</span>;
  return (
    <span class="badges">
      {(flagged_by.length > 0 ? flagged_by.map(detectorName) : ["Flagged"]).map((name) => (
        <span key={name} class="badge warn">
          {name}
        </span>
      ))}
    </span>
  );
}
