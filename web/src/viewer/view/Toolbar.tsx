import { useShortcuts } from "../../ui/shortcuts";
import { type CameraName, cameraNames, unmoved, zoomed } from "../model/camera";
import type { Session } from "../session";
import type { Overview } from "../source";
import { shortName } from "./Markers";

const cameraLabels: Record<CameraName, string> = { eyes: "Eyes", free: "Free", overhead: "Overhead" };

interface Props {
  overview: Overview;
  session: Session;
  suspect?: number;
  /** There is only the 2D view. */
  flat: boolean;
}

/** Whom to watch, and how. */
export function Toolbar({ overview, session: { state, change, follow }, suspect, flat }: Props) {
  const pick = (camera: CameraName) => change({ camera });
  const magnify = () => change({ magnified: !state.magnified });
  const keys = cameraNames.map((name) => ({
    key: name.charAt(0),
    does: `${cameraLabels[name]} camera`,
    run: () => pick(name),
  }));
  useShortcuts(flat ? [] : [...keys, { key: "z", does: "Magnify the middle of the view, or not", run: magnify }]);
  // Only a case has a suspect. Elsewhere the player may be anyone whom someone picked.
  const title = (name: string, seat: number) =>
    seat === overview.suspect && name !== "Suspect" ? `Suspect: ${name}` : name;
  const round = overview.rounds.findLastIndex(({ start }) => start <= state.time) + 1;

  return (
    <div class="stage-tools">
      <div class="segments" role="group" aria-label="Camera">
        {cameraNames.map((name) => (
          <button
            key={name}
            aria-pressed={name === (flat ? "overhead" : state.camera)}
            disabled={flat && name !== "overhead"}
            onClick={() => pick(name)}
          >
            {cameraLabels[name]} <kbd aria-hidden="true">{name.charAt(0)}</kbd>
          </button>
        ))}
      </div>
      <select
        aria-label="Player followed"
        title="Player followed (p)"
        value={state.seat}
        onChange={(e) => follow(Number(e.currentTarget.value))}
      >
        {overview.players.map(({ name }, seat) => (
          <option key={seat} value={seat}>
            {title(name, seat)}
          </option>
        ))}
      </select>
      {suspect !== undefined && state.seat !== suspect && (
        <button class="badge warn" onClick={() => follow(suspect)}>
          Back to{" "}
          <bdi>{suspect === overview.suspect ? "the suspect" : shortName(overview.players[suspect]?.name ?? "")}</bdi>
        </button>
      )}
      <span class="stage-where clip muted small">
        {[overview.map, round > 0 && `round ${round}`].filter(Boolean).join(" · ")}
      </span>
      <div class="segments">
        <button aria-pressed={state.magnified} disabled={flat || state.camera === "overhead"} onClick={magnify}>
          Magnify <kbd aria-hidden="true">z</kbd>
        </button>
        <button aria-pressed={state.xray} onClick={() => change({ xray: !state.xray })}>
          X-ray <kbd aria-hidden="true">x</kbd>
        </button>
      </div>
    </div>
  );
}

/** The overhead camera's own controls. It opens the map just above the player, and these move the cut. */
export function MapTools({ session: { state, change } }: { session: Session }) {
  const rise = (by: number) => change(({ survey }) => ({ survey: { ...survey, rise: survey.rise + by } }));
  const zoom = (factor: number) => change(({ survey }) => ({ survey: zoomed(survey, factor) }));
  useShortcuts([
    { key: "ArrowUp", does: "Show a higher floor", run: () => rise(1), repeats: true },
    { key: "ArrowDown", does: "Show a lower floor", run: () => rise(-1), repeats: true },
  ]);
  const tool = (name: string, face: string, run: () => void) => (
    <button aria-label={name} title={name} onClick={run}>
      {face}
    </button>
  );
  const { rise: risen } = state.survey;
  return (
    <div class="map-tools" role="group" aria-label="Map">
      <span>{risen === 0 ? "Player's floor" : `Floor ${risen > 0 ? "+" : "−"}${Math.abs(risen)}`}</span>
      {tool("Higher floor", "▲", () => rise(1))}
      {tool("Lower floor", "▼", () => rise(-1))}
      {tool("Zoom in", "+", () => zoom(1.4))}
      {tool("Zoom out", "−", () => zoom(1 / 1.4))}
      <button onClick={() => change({ survey: unmoved })}>Reset</button>
    </div>
  );
}
