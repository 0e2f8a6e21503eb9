// What became of a replay, and what can still be done with it.
import type { Replay } from "../api/client";
import { dateAndTime } from "../ui/format";
import { matchAddress } from "../ui/links";

export const statusNames: Record<Replay["status"], string> = {
  queued: "Queued",
  analysed: "Analysed",
  rejected: "Rejected",
};

const tones: Record<Replay["status"], string> = { queued: "info", analysed: "neutral", rejected: "bad" };

export function StatusBadge({ status }: Pick<Replay, "status">) {
  return <span class={`badge ${tones[status]}`}>{statusNames[status]}</span>;
}

export function removal({ by, at }: NonNullable<Replay["removed"]>): string {
  const cause = by === "retention" ? "Retention" : "A player's erasure";
  return `${cause} removed the file on ${dateAndTime(at)}.`;
}

export function Outcome({ replay: { status, game, match, reason, warnings = [], removed } }: { replay: Replay }) {
  return (
    <>
      {status === "queued" && <span class="muted">Waiting for an analyzer</span>}
      {status === "rejected" && <bdi>{reason}</bdi>}
      {status === "analysed" && game !== null && match !== null && (
        <div class="clip">
          <a href={matchAddress(game, match)}>
            Match <bdi>{match}</bdi>
          </a>{" "}
          <span class="muted">
            · <bdi>{game}</bdi>
          </span>
        </div>
      )}
      {warnings.length > 0 && (
        <details class="small replay-warnings">
          <summary class="clip">
            {warnings.length > 1 ? `${warnings.length} warnings` : "Warning"}: <bdi>{warnings[0]}</bdi>
          </summary>
          {warnings.map((warning, i) => (
            <p key={i} class="muted">
              {warning}
            </p>
          ))}
        </details>
      )}
      {removed && <p class="muted small">{removal(removed)}</p>}
    </>
  );
}

export function Download({ replay: { sha256, name, removed } }: { replay: Replay }) {
  if (removed) return null;
  return (
    <a
      class="button plain"
      href={`/api/v1/replays/${sha256}/file`}
      download={name || sha256}
      title="The original file. The audit log records each download."
    >
      Download
    </a>
  );
}
