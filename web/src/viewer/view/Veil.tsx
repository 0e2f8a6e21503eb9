import type { Windows } from "../model/windows";
import type { Session } from "../session";

/** Covers the view while there is nothing true to show in it, and says why. */
export function Veil({
  windows,
  index,
  session: { moment, showMoment },
}: {
  windows: Windows;
  index: number;
  session: Session;
}) {
  const failure = windows.failure(index);
  if (failure) {
    return (
      <div class="veil" role="alert">
        <h2>Could not load this part of the match</h2>
        <p>{failure.message}</p>
        <button class="button" onClick={() => windows.retry()}>
          Try again
        </button>
      </div>
    );
  }
  if (!windows.exists(index)) {
    return (
      <div class="veil" role="status">
        <h2>This part of the match is not in this file</h2>
        <p>It holds the parts that are underlined on the timeline.</p>
        {moment && (
          <button class="button" onClick={() => showMoment(moment)}>
            Back to the moment
          </button>
        )}
      </div>
    );
  }
  return (
    <div class="veil waiting" role="status">
      Loading…
    </div>
  );
}
