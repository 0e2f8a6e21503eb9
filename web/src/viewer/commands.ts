// What the buttons and the keys do.
import { useShortcuts } from "../ui/shortcuts";
import { nextSpeed } from "./model/playback";
import { stepped } from "./model/sampling";
import { windowAt, type Windows } from "./model/windows";
import type { Session } from "./session";
import type { Overview } from "./source";

export type Commands = ReturnType<typeof useCommands>;

/** For a match that does not say. */
const usualTickRate = 64;

export function useCommands(session: Session, overview: Overview, windows: Windows, growing: boolean) {
  const { state, moment, change, seek } = session;
  const over = !growing && state.time >= overview.end;
  const commands = {
    playOrPause: () => change({ playing: !state.playing, live: false, ...(over && { time: overview.start }) }),
    step: (by: 1 | -1) => {
      const track = windows.get(windowAt(overview, state.time))?.tracks[state.seat];
      change({ playing: false });
      seek(stepped(track, state.time, by, 1 / (overview.tick_rate || usualTickRate)));
    },
    showInstant: () => moment && change({ time: moment.at, playing: false }),
  };
  const stepPlayer = (by: number) =>
    session.follow((state.seat + by + overview.players.length) % overview.players.length);

  useShortcuts([
    { key: "Space", does: "Play or pause", run: commands.playOrPause },
    ...(moment
      ? [
          { key: "m", does: "Stop at the instant that matters", run: commands.showInstant },
          { key: "l", does: "Loop the moment, or not", run: () => change({ looping: !state.looping }) },
        ]
      : []),
    { key: ",", does: "One tick back", run: () => commands.step(-1), repeats: true },
    { key: ".", does: "One tick forward", run: () => commands.step(1), repeats: true },
    { key: "ArrowLeft", does: "One second back", run: () => seek(state.time - 1), repeats: true },
    { key: "ArrowRight", does: "One second forward", run: () => seek(state.time + 1), repeats: true },
    { key: "-", does: "Slower", run: () => change({ speed: nextSpeed(state.speed, -1) }) },
    { key: "=", does: "Faster", run: () => change({ speed: nextSpeed(state.speed, 1) }) },
    { key: "x", does: "X-ray on or off", run: () => change({ xray: !state.xray }) },
    { key: "p", does: "Follow the next player", run: () => stepPlayer(1) },
    { key: "P", does: "Follow the previous player", run: () => stepPlayer(-1) },
  ]);
  return commands;
}
