// What the moderator is watching: the moment, the time, the camera and the player. The address keeps it.
import { useCallback, useEffect, useMemo, useRef, useState } from "preact/hooks";
import { type CameraName, type Survey, unmoved, type Viewpoint } from "./model/camera";
import { after, fragmentOf, type Place, placeOf } from "./model/link";
import { type Moment, playedSpan } from "./model/moments";
import { advance, edgeOf, keepUp, type Playback, type Span } from "./model/playback";
import { clamp } from "./model/space";
import type { Overview } from "./source";

export interface State extends Playback {
  moment?: string;
  camera: CameraName;
  seat: number;
  xray: boolean;
  magnified: boolean;
  /** Unset until the free camera has found a place behind the player. */
  free?: Viewpoint;
  survey: Survey;
}

export interface Session {
  state: State;
  moment?: Moment;
  /** What is played of the moment. */
  span?: Span;
  /** The address's fragment for this place. While it is live, it names no time. */
  fragment: string;
  change: (to: Partial<State> | ((now: State) => Partial<State>)) => void;
  seek: (time: number) => void;
  open: (place: Place) => void;
  showMoment: (moment: Moment) => void;
  stepMoment: (by: 1 | -1) => void;
  follow: (seat: number) => void;
}

/** Browsers limit how often a page may rewrite its address. */
const addressDelayMs = 250;

/** `step` is that of a match which still grows. Such a match opens live, unless the address names a time. */
export function useSession(overview: Overview, moments: Moment[], suspect?: number, step?: number): Session {
  const stateAt = (place: Place): State => {
    const moment = moments.find(({ id }) => id === place.moment) ?? moments[0];
    const opening = moment ? playedSpan(moment, overview).start : (overview.rounds[0]?.start ?? overview.start);
    return {
      moment: moment?.id,
      time: clamp(place.time ?? opening, overview.start, overview.end),
      playing: false,
      speed: 1,
      looping: true,
      camera: place.camera ?? "eyes",
      seat: place.seat !== undefined && overview.players[place.seat] ? place.seat : (suspect ?? 0),
      xray: place.xray ?? true,
      magnified: place.magnified ?? false,
      free: place.free,
      survey: place.survey ?? unmoved,
      ...(step !== undefined && place.time === undefined && goneLive(overview, step)),
    };
  };
  const [state, setState] = useState(() => stateAt(placeOf(location.hash)));
  const change = useCallback<Session["change"]>(
    (to) => setState((now) => ({ ...now, ...(typeof to === "function" ? to(now) : to) })),
    [],
  );
  const open = (place: Place) => setState(stateAt(place));
  const moment = moments.find(({ id }) => id === state.moment) ?? moments[0];
  const span = useMemo(() => moment && playedSpan(moment, overview), [moment, overview]);

  const latest = useRef({ open, state });
  latest.current = { open, state };
  useEffect(() => {
    const follow = () => latest.current.open(placeOf(location.hash));
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);

  // An untouched viewer leaves the address alone, and a playing one writes it when it stops.
  const fragment = after(location.hash, fragmentOf({ ...state, time: state.live ? undefined : state.time }));
  const written = useRef(fragment);
  useEffect(() => {
    if (fragment === written.current) return undefined;
    const page = location.pathname + location.search;
    const timer = setTimeout(() => {
      if (page === location.pathname + location.search)
        history.replaceState(history.state, "", (written.current = fragment));
    }, addressDelayMs);
    return () => clearTimeout(timer);
  }, [fragment]);

  const follow = useCallback((seat: number) => change({ seat, free: undefined, survey: unmoved }), [change]);
  const showMoment = useCallback(
    (moment: Moment) => {
      follow(suspect ?? 0);
      change({ moment: moment.id, time: playedSpan(moment, overview).start });
    },
    [change, follow, overview, suspect],
  );
  return {
    state,
    moment,
    span,
    fragment,
    change,
    open,
    follow,
    seek: useCallback(
      (time) => change({ time: clamp(time, overview.start, overview.end), live: false }),
      [change, overview],
    ),
    showMoment,
    stepMoment: (by) => {
      const next = moment && moments[moments.indexOf(moment) + by];
      if (next) showMoment(next);
    },
  };
}

export function goneLive(match: Span, step: number): Partial<State> {
  return { time: edgeOf(match, step), playing: true, speed: 1, live: true };
}

/** A frame that took longer than this, in seconds, slows the clock rather than skip what happened in it. */
const longestFrame = 0.1;
/** A game does not wait for a slow computer. */
const longestLiveFrame = 1;

/** Runs the clock while the viewer plays and has the frames to show. */
export function useClock({ state, span, change }: Session, match: Span, ready: boolean, step?: number) {
  const running = state.playing && ready;
  // A match that grows must not cost the clock a frame at each step.
  const latest = useRef({ match, span, step });
  latest.current = { match, span, step };
  useEffect(() => {
    if (!running) return undefined;
    let last: number | undefined;
    let frame = requestAnimationFrame(function tick(now) {
      const { match, span, step } = latest.current;
      const passed = (now - (last ?? now)) / 1000;
      last = now;
      change((before) => {
        if (!before.playing) return before;
        const elapsed = Math.min(passed, before.live ? longestLiveFrame : longestFrame);
        if (step !== undefined) return keepUp(before, elapsed, match, step);
        return { ...advance(before, elapsed, match, span), live: false };
      });
      frame = requestAnimationFrame(tick);
    });
    return () => cancelAnimationFrame(frame);
  }, [running, change]);
}
