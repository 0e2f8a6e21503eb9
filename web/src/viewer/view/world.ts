import { useEffect, useRef, useState } from "preact/hooks";
import type { Overview } from "../source";
import type { World } from "../world/world";

/** The 3D view, once three.js has come and started. Key the canvas by the round: each try needs a new one. */
export function useWorld({ mesh, body }: Overview) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [state, setState] = useState<{ value?: World; error?: Error }>({});
  const [round, setRound] = useState(0);

  useEffect(() => {
    const element = canvas.current;
    if (!mesh || !element) return undefined;
    const left = new AbortController();
    const fail = (message: string) => !left.signal.aborted && setState({ error: new Error(message) });
    element.addEventListener("webglcontextlost", () => fail("The browser stopped the 3D view."));
    let world: World | undefined;
    import("../world/world")
      .then(
        ({ World }) => !left.signal.aborted && setState({ value: (world = new World(element, body)) }),
        () => fail("The 3D view could not be loaded. Reload the page to get it."),
      )
      .catch(() => fail("This browser cannot show WebGL 2."));
    return () => {
      left.abort();
      world?.dispose();
    };
  }, [mesh, body, round]);

  const retry = () => {
    setState({});
    setRound(round + 1);
  };
  return { ...state, canvas, round, retry };
}
