import type { Case } from "../api/client";
import { count } from "../ui/format";

/** What sets a case apart from one that detectors opened for a live ruling. */
export function Marks({
  of: { origin, detectors, reporters, shadow },
}: {
  of: Pick<Case, "origin" | "detectors" | "reporters" | "shadow">;
}) {
  return (
    <>
      {origin === "reports" && detectors.length === 0 && (
        <span class="badge warn" title="Players' reports opened this case. No detector flagged the player.">
          Report-only
        </span>
      )}
      {origin === "manual" && <span class="badge info">Opened by hand</span>}
      {reporters > 0 && <span class="badge info">{count(reporters, "reporter")}</span>}
      {shadow && (
        <span class="badge outline" title="A ruling in shadow is only a label. It sends no event and bans no one.">
          Shadow
        </span>
      )}
    </>
  );
}
