// Moving the free and overhead cameras, by pointer and by key.
import { useEffect, useRef, useState } from "preact/hooks";
import { useShortcuts } from "../../ui/shortcuts";
import { type CameraName, flown, turned, zoomed } from "../model/camera";
import { along, type Vec } from "../model/space";
import type { Session } from "../session";

/** Each key's way: ahead, to the right, and up. */
const flight: [key: string, does: string, way: Vec][] = [
  ["w", "Fly forward", [1, 0, 0]],
  ["a", "Fly left", [0, -1, 0]],
  ["s", "Fly back", [-1, 0, 0]],
  ["d", "Fly right", [0, 1, 0]],
  ["ArrowUp", "Fly up", [0, 0, 1]],
  ["ArrowDown", "Fly down", [0, 0, -1]],
];

const bodiesPerSecond = 7;
const degreesPerPixel = 0.25;

/** Gives the handlers for the view's surface. The grain is the length of a pixel on the overhead map. */
export function useSteering(camera: CameraName, change: Session["change"], body: number, grain: number) {
  const [held, setHeld] = useState<string[]>([]);
  const fly = (way: Vec, bodies: number) =>
    change(({ free }) => ({ free: free && flown(free, along([0, 0, 0], way, bodies * body)) }));
  const latest = useRef(fly);
  latest.current = fly;

  const press = (key: string, way: Vec) => {
    if (held.includes(key)) return;
    fly(way, 0.1);
    setHeld((keys) => [...keys, key]);
  };
  useShortcuts(camera === "free" ? flight.map(([key, does, way]) => ({ key, does, run: () => press(key, way) })) : []);

  useEffect(() => {
    const listening = new AbortController();
    const release = ({ key }: KeyboardEvent) =>
      setHeld((keys) => (keys.length > 0 ? keys.filter((k) => k.toLowerCase() !== key.toLowerCase()) : keys));
    addEventListener("keyup", release, listening);
    addEventListener("blur", () => setHeld([]), listening);
    return () => listening.abort();
  }, []);

  useEffect(() => {
    if (held.length === 0) return undefined;
    let last = performance.now();
    let frame = requestAnimationFrame(function tick() {
      const seconds = Math.min((performance.now() - last) / 1000, 0.1);
      last = performance.now();
      for (const [key, , way] of flight) if (held.includes(key)) latest.current(way, bodiesPerSecond * seconds);
      frame = requestAnimationFrame(tick);
    });
    return () => cancelAnimationFrame(frame);
  }, [held]);

  const pointer = useRef({ x: 0, y: 0 });
  type Pointing = PointerEvent & { currentTarget: HTMLElement };
  return {
    onPointerDown: ({ currentTarget, pointerId, clientX, clientY }: Pointing) => {
      currentTarget.setPointerCapture(pointerId);
      pointer.current = { x: clientX, y: clientY };
    },
    onPointerMove: ({ currentTarget, pointerId, clientX, clientY }: Pointing) => {
      if (!currentTarget.hasPointerCapture(pointerId)) return;
      const [right, down] = [clientX - pointer.current.x, clientY - pointer.current.y];
      pointer.current = { x: clientX, y: clientY };
      if (camera === "free")
        change(({ free }) => ({ free: free && turned(free, right * degreesPerPixel, down * degreesPerPixel) }));
      if (camera === "overhead")
        change(({ survey }) => ({
          survey: {
            ...survey,
            east: survey.east - (right * grain) / body,
            north: survey.north + (down * grain) / body,
          },
        }));
    },
    onWheel: (event: WheelEvent) => {
      if (camera === "eyes") return;
      event.preventDefault();
      if (camera === "free") fly([1, 0, 0], -event.deltaY / 100);
      else change(({ survey }) => ({ survey: zoomed(survey, Math.exp(-event.deltaY / 500)) }));
    },
  };
}
