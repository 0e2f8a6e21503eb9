import { clock } from "../../ui/format";
import { useShortcuts } from "../../ui/shortcuts";
import { edgeOf, type Span } from "../model/playback";
import { goneLive, type Session } from "../session";

interface Props {
  session: Session;
  match: Span;
  step: number;
  delay: number;
}

/** Says how far behind the viewer is, and catches up. */
export function LiveControl({ session: { state, change }, match, step, delay }: Props) {
  const catchUp = () => change(goneLive(match, step));
  useShortcuts([{ key: "l", does: "Catch up, and stay live", run: catchUp }]);
  const live = state.live === true;
  return (
    <>
      <button class="button go-live" aria-pressed={live} title="Catch up, and stay live (l)" onClick={catchUp}>
        {live ? "LIVE" : "Go live"} <kbd aria-hidden="true">l</kbd>
      </button>
      <span class="muted">
        {!live && <time>{clock(Math.max(0, edgeOf(match, step) - state.time))} behind live · </time>}
        {delay} s delay
      </span>
    </>
  );
}
