import { useRef, useState } from "preact/hooks";
import { ApiError, asApiError } from "../api/client";

export interface Action<Args extends unknown[]> {
  /** Does nothing while an earlier run is under way, so a double click sends one request. */
  run: (...args: Args) => void;
  busy: boolean;
  /** Why the latest run failed, as a sentence. */
  problem?: string;
}

/** Thrown by work that finds fault with its input before the server is asked. */
export function refusal(sentence: string): Error {
  return new ApiError(422, sentence);
}

/** Follows something that a person sets off and the server may refuse. */
export function useAction<Args extends unknown[]>(work: (...args: Args) => Promise<unknown>): Action<Args> {
  const [state, setState] = useState<{ busy: boolean; problem?: string }>({ busy: false });
  const running = useRef(false);
  const run = async (args: Args) => {
    if (running.current) return;
    running.current = true;
    setState({ busy: true });
    try {
      await work(...args);
      setState({ busy: false });
    } catch (thrown) {
      setState({ busy: false, problem: asApiError(thrown).message });
    }
    running.current = false;
  };
  return { ...state, run: (...args) => void run(args) };
}
