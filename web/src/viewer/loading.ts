// What the viewer fetches, and when.
import { useCallback, useEffect, useMemo, useState } from "preact/hooks";
import { parseMesh } from "./model/mesh";
import type { Playback, Span } from "./model/playback";
import { windowAt, Windows, windowsOver } from "./model/windows";
import type { Overview, Source } from "./source";

interface Attempt<T> {
  value?: T;
  error?: Error;
  retry: () => void;
}

/** Loads something that never changes. Memoise `load`: a new function means a new thing. */
export function useOnce<T>(load: (() => Promise<T>) | undefined): Attempt<T> {
  const [state, setState] = useState<{ from?: typeof load; value?: T; error?: Error }>({});
  const [round, setRound] = useState(0);
  useEffect(() => {
    let wanted = true;
    load?.().then(
      (value) => wanted && setState({ from: load, value }),
      (thrown: unknown) =>
        wanted && setState({ from: load, error: thrown instanceof Error ? thrown : new Error(String(thrown)) }),
    );
    return () => void (wanted = false);
  }, [load, round]);
  const retry = useCallback(() => {
    setState({});
    setRound((n) => n + 1);
  }, []);
  return state.from === load ? { value: state.value, error: state.error, retry } : { retry };
}

export function useMesh(source: Source, { mesh }: Overview) {
  const sha256 = mesh?.sha256;
  return useOnce(useMemo(() => (sha256 ? () => source.mesh(sha256).then(parseMesh) : undefined), [source, sha256]));
}

/** Seconds of watching that are fetched ahead. */
const ahead = 2;

/** Keeps loaded the window under the playhead, a little ahead of it, and the selected moment while it is in that. */
export function useWindows(source: Source, overview: Overview, { time, playing, speed }: Playback, moment?: Span) {
  const [, setChanges] = useState(0);
  const windows = useMemo(() => new Windows(source, () => setChanges((n) => n + 1)), [source]);
  const near = windowsOver(overview, { start: time, end: time + (playing ? ahead * Math.max(speed, 1) : 0) });
  const ofMoment = moment ? windowsOver(overview, moment) : [];
  const wanted = [...near, ...(ofMoment.includes(windowAt(overview, time)) ? ofMoment : [])].join();
  useEffect(() => {
    windows.want(wanted.split(",").map(Number));
    return () => windows.want([]);
  }, [windows, wanted]);
  // News of a live match shows that the server is back.
  useEffect(() => windows.retry(), [windows, overview]);
  return windows;
}
