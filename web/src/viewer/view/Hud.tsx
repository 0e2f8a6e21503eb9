import "./hud.css";
import type { Picture } from "../model/picture";
import { slack } from "../model/sampling";
import { Killing } from "../panels/KillList";
import type { Overview, Track } from "../source";

/** Each button's bit, its face and its name. */
const buttons = [
  [0, "↑", "forward"],
  [2, "←", "left"],
  [1, "↓", "back"],
  [3, "→", "right"],
  [4, "Jump", "jump"],
  [5, "Crouch", "crouch"],
  [6, "Walk", "walk"],
  [7, "Fire", "fire"],
] as const;

interface Props {
  track?: Track;
  sample: number;
  picture: Picture;
  xray: boolean;
}

/** What a player's own screen showed besides the world, and what their hands did. */
export function Hud({ track, sample, picture: { self, delay, tracers }, xray }: Props) {
  if (!track || !self) return null;
  const [health, weapon, down] = [track.health?.[sample], track.weapon?.[sample], track.buttons?.[sample]];
  const firing = tracers.some(({ own, fresh }) => own && fresh > 0.75);
  const isDown = (bit: number) => (((down ?? 0) >> bit) & 1) === 1;
  const flags = [
    self.blindness > 0 && "Blinded",
    track.scoped?.[sample] && "Scoped",
    track.crouched?.[sample] && "Crouched",
  ];

  return (
    <>
      {self.blindness > 0 && <div class="blindness" style={{ opacity: self.blindness * (xray ? 0.5 : 1) }} />}
      <svg class="crosshair" viewBox="-20 -20 40 40" role="img" aria-label={firing ? "Crosshair, firing" : "Crosshair"}>
        <path d="M-10 0h6m8 0h6M0-10v6m0 8v6" stroke="#000" stroke-width="3.5" opacity="0.6" />
        <path d="M-9 0h5m8 0h5M0-9v5m0 8v5" stroke="#fff" stroke-width="1.5" />
        {firing && <circle r="14" fill="none" stroke="#ffd27a" stroke-width="1.5" />}
      </svg>
      <div class="hud vitals" role="group" aria-label="Health and weapon">
        <p>
          {typeof health === "number" && (
            <>
              <strong>{Math.round(health)}</strong> health{" "}
            </>
          )}
          {weapon && <strong class="weapon">{weapon}</strong>} {flags.filter(Boolean).join(" · ")}
        </p>
        <p>Others drawn {Math.round(1000 * delay)} ms late, about as the player saw them</p>
      </div>
      {(typeof down === "number" || track.mouse_x) && (
        <div class="hud hands">
          {typeof down === "number" && (
            <div
              class="hud-keys"
              role="img"
              aria-label={`Keys down: ${buttons.flatMap(([bit, , name]) => (isDown(bit) ? name : [])).join(", ") || "none"}`}
            >
              {buttons.map(([bit, face, name]) => (
                <span key={bit} class={isDown(bit) ? "down" : undefined} style={{ gridArea: name }}>
                  {face}
                </span>
              ))}
            </div>
          )}
          {track.mouse_x && <Mouse track={track} sample={sample} />}
        </div>
      )}
    </>
  );
}

/** Seconds of the mouse's path that are drawn. */
const mouseTrail = 0.25;

function Mouse({ track, sample }: { track: Track; sample: number }) {
  const path = [[0, 0]];
  let [x, y, extent] = [0, 0, 60];
  for (let i = sample; i >= 0 && (track.time[sample] ?? 0) - (track.time[i] ?? 0) < mouseTrail; i--) {
    path.push([(x -= track.mouse_x?.[i] ?? 0), (y -= track.mouse_y?.[i] ?? 0)]);
    extent = Math.max(extent, Math.abs(x), Math.abs(y));
  }
  const counts = `${track.mouse_x?.[sample] ?? "?"}, ${track.mouse_y?.[sample] ?? "?"}`;
  return (
    <svg class="hud-mouse" viewBox="-32 -20 64 40" role="img" aria-label={`Mouse counts in this tick: ${counts}`}>
      <polyline points={path.map((point) => point.map((n) => (n * 18) / extent).join()).join(" ")} />
      <circle r="2" />
      <text y="-11">mouse</text>
      <text y="17">{counts}</text>
    </svg>
  );
}

/** Seconds for which a kill stays in the feed. */
const feedSeconds = 4;

export function Feed({ overview, time, seat }: { overview: Overview; time: number; seat: number }) {
  const kills = overview.kills.filter((kill) => kill.time <= time + slack && kill.time > time - feedSeconds).slice(-4);
  return (
    <ul class="feed" aria-label="Latest kills">
      {kills.map((kill, i) => (
        <li key={i} class="clip">
          <Killing kill={kill} overview={overview} stress={seat} />
          {kill.hitgroup === "head" && " · headshot"}
          {kill.walls ? " · through a wall" : ""}
        </li>
      ))}
    </ul>
  );
}
