import "./stage.css";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { useMesh } from "../loading";
import { flat, lens, magnification, overheadCamera, perspective, type Size, surveyed } from "../model/camera";
import { anchorOf, areaOf, behind, eyesOf, fieldOf, wayBetween } from "../model/framing";
import { without } from "../model/mesh";
import { openParts, pictureOf } from "../model/picture";
import { within } from "../model/playback";

import { windowAt, type Windows } from "../model/windows";
import type { Session } from "../session";
import type { Overview, Source } from "../source";
import { Feed, Hud } from "./Hud";
import { Labels } from "./Labels";
import { Legend } from "./Legend";
import { Markers } from "./Markers";
import { Minimap } from "./Minimap";
import { Plan } from "./Plan";
import { useSteering } from "./steering";
import { MapTools, Toolbar } from "./Toolbar";
import { Veil } from "./Veil";
import { useWorld } from "./world";

interface Props {
  source: Source;
  overview: Overview;
  session: Session;
  windows: Windows;
  suspect?: number;
}

const freeFov = 90;

/** The view, with everything that lies over it. */
export function Stage({ source, overview, session, windows, suspect }: Props) {
  const { state, moment, span, change } = session;
  const { time, seat, xray } = state;
  const body = overview.body.height;
  const [screen, size] = useSize();
  const index = windowAt(overview, time);
  const window = windows.get(index);

  const loaded = useMesh(source, overview);
  const open = JSON.stringify(window ? openParts(window, time) : []);
  const mesh = useMemo(() => loaded.value && without(loaded.value, JSON.parse(open) as string[]), [loaded.value, open]);
  const world = useWorld(overview);
  const trouble = overview.mesh ? (loaded.error ?? world.error) : new Error("There is no mesh of this map.");

  const anchor = window && anchorOf(window, seat, time);
  const free = state.free ?? (state.camera === "free" && anchor && mesh ? behind(anchor, mesh, body) : undefined);
  useEffect(() => {
    if (free && !state.free) change({ free });
  }, [free, state.free, change]);

  const inMoment = moment && span && seat === suspect && within(time, span);
  const enemy = inMoment ? overview.players.findIndex(({ id }) => id === moment.target) : -1;
  const around = areaOf(
    overview,
    anchor,
    moment && wayBetween(windows.get(windowAt(overview, moment.at)), seat, enemy, moment.at),
  );
  const area = surveyed(around, state.survey, body);

  // With no one to look through or to stand behind, the map shows what goes on meanwhile.
  const name = !trouble && (state.camera === "eyes" ? anchor : free) ? state.camera : "overhead";
  const fov = window?.tracks[seat]?.fov?.[anchor?.sample ?? -1] ?? overview.fov;
  const viewpoint = name === "eyes" ? anchor && eyesOf(anchor) : name === "free" && free;
  const camera = viewpoint
    ? lens(viewpoint, name === "eyes" ? fov : freeFov, state.magnified, body)
    : overheadCamera(area, size, body);
  const picture = window && pictureOf(overview, window, mesh, { time, seat, asSeen: name === "eyes" });
  const steering = useSteering(name, change, body, area.span / size.height);

  const shot = JSON.stringify([time, seat, xray, name, camera, size]);
  useLayoutEffect(() => {
    if (mesh && picture && !trouble && size.width > 0) world.value?.draw({ mesh, picture, camera, name, xray, size });
    // eslint-disable-next-line react-hooks/exhaustive-deps -- The shot names all else, so that only a change is drawn.
  }, [world.value, mesh, window, shot]);

  const ready = picture && (trouble ?? (mesh && world.value));
  const inset = name === "overhead" ? fieldOf(overview, around.centre[2]) : around;
  const drawn = { xray, enemy, body };

  return (
    <section class="viewer-stage" aria-label="Replay">
      <Toolbar overview={overview} session={session} suspect={suspect} flat={trouble !== undefined} />
      <div class={`screen ${name}`} ref={screen} aria-busy={!ready}>
        <div class="screen-surface" {...steering}>
          <canvas
            key={world.round}
            ref={world.canvas}
            hidden={Boolean(trouble)}
            role="img"
            aria-label={`3D view, ${name} camera`}
          />
          {trouble && <Plan overview={overview} mesh={mesh} area={area} size={size} label="2D view" />}
          {ready && name !== "overhead" && (
            <Labels
              {...drawn}
              picture={picture}
              project={perspective(camera, size)}
              size={size}
              inEyes={name === "eyes"}
            />
          )}
          {ready && name === "overhead" && (
            <Markers {...drawn} picture={picture} project={flat(area, size)} size={size} floor={area.centre[2]} named />
          )}
        </div>
        {ready && (
          <>
            {name === "eyes" && anchor && (
              <Hud track={window.tracks[seat]} sample={anchor.sample} picture={picture} xray={xray} />
            )}
            <Minimap
              overview={overview}
              mesh={mesh}
              picture={picture}
              area={inset}
              screen={size}
              xray={xray}
              enemy={enemy}
            />
            <Feed overview={overview} time={time} seat={seat} />
            {name === "overhead" && <MapTools session={session} />}
            <div class="screen-notices">
              {trouble && (
                <p>
                  {trouble.message} This is a 2D view.{" "}
                  {overview.mesh && <button onClick={loaded.error ? loaded.retry : world.retry}>Try again</button>}
                </p>
              )}
              {overview.mesh?.fits === false && <p>This mesh does not fit the match. Do not trust its walls.</p>}
              {!picture.self && (
                <p>
                  <bdi>{overview.players[seat]?.name}</bdi> is dead or not recorded.
                </p>
              )}
              {!xray && picture.figures.some(({ knowledge }) => knowledge === "heard") && <p>An enemy can be heard.</p>}
              {state.magnified && name !== "overhead" && <p>Magnified {magnification} times</p>}
              {name === "free" && <p class="screen-hint">Drag to look. W A S D to fly, ↑ ↓ for height.</p>}
            </div>
          </>
        )}
        {!ready && <Veil windows={windows} index={index} session={session} />}
      </div>
      <Legend overview={overview} seat={seat} xray={xray} map={name === "overhead"} judging={suspect !== undefined} />
    </section>
  );
}

function useSize() {
  const element = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState<Size>({ width: 0, height: 1 });
  useLayoutEffect(() => {
    const measured = element.current;
    if (!measured) return undefined;
    const measure = () => setSize({ width: measured.clientWidth, height: Math.max(measured.clientHeight, 1) });
    const resizing = new ResizeObserver(measure);
    resizing.observe(measured);
    measure();
    return () => resizing.disconnect();
  }, []);
  return [element, size] as const;
}
