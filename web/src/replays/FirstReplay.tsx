import { Empty } from "../ui/states";

/** What a new install shows until a replay has come. */
export function FirstReplay() {
  return (
    <Empty title="Send your first replay">
      <p>
        Nothing has arrived yet. On the machine that runs <code>hindsight up</code>, publish a match:
      </p>
      <pre>hindsight publish match.zip</pre>
      <p>
        Add <code>--data DIR</code> if you chose a data folder, or <code>--nats URL</code> for another server. A game
        backend sends the same file to <code>hindsight.replays.uploaded</code> on NATS.
      </p>
      <p>This page updates by itself.</p>
    </Empty>
  );
}
