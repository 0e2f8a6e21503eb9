import { useCallback, useEffect, useState } from "preact/hooks";
import { type ApiError, asApiError } from "./client";

/** A pause between requests for what seldom changes, or is costly to ask for. */
export const seldomMs = 30_000;

export interface Resource<T> {
  /** The latest answer. It outlasts a failed refresh. */
  data?: T;
  /** Why the latest request failed, if it did. */
  error?: ApiError;
  refresh: () => void;
}

/**
 * Loads something and keeps it fresh while the tab is visible. A new `load` function means a new thing:
 * memoise it, and nothing that the old one loaded is shown again. `refreshMs` is the pause between one answer and
 * the next request.
 */
export function useResource<T>(load: () => Promise<T>, refreshMs = 3000): Resource<T> {
  const [state, setState] = useState<{ from?: typeof load; data?: T; error?: ApiError }>({});
  const [round, setRound] = useState(0);
  const refresh = useCallback(() => setRound((n) => n + 1), []);

  useEffect(() => {
    let wanted = true;
    let timer: number | undefined;
    const refreshIfVisible = () => {
      if (!document.hidden) refresh();
    };
    load().then(
      (data) => {
        if (!wanted) return;
        setState({ from: load, data });
        timer = setTimeout(refreshIfVisible, refreshMs);
      },
      (thrown: unknown) => {
        if (!wanted) return;
        const error = asApiError(thrown);
        setState((old) => ({ from: load, data: old.from === load ? old.data : undefined, error }));
        // Asking again cannot mend a request that the server refused.
        if (error.status === 0 || error.status >= 500) timer = setTimeout(refreshIfVisible, refreshMs);
      },
    );
    document.addEventListener("visibilitychange", refreshIfVisible);
    return () => {
      wanted = false;
      clearTimeout(timer);
      document.removeEventListener("visibilitychange", refreshIfVisible);
    };
  }, [load, round, refresh, refreshMs]);

  return state.from === load ? { data: state.data, error: state.error, refresh } : { refresh };
}
