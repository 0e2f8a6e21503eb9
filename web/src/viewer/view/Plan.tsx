import { useLayoutEffect, useRef } from "preact/hooks";
import { type Area, flat, type Size } from "../model/camera";
import type { Mesh } from "../model/mesh";
import { covers, cutAbove, paintPlan, type Sheet, sheetAround } from "../model/plan";
import type { Overview } from "../source";

interface Props {
  overview: Overview;
  mesh?: Mesh;
  area: Area;
  size: Size;
  label: string;
}

/** The grid's squares, and the margin around where players went, in bodies. */
const [square, margin] = [5, 6];

/** A floor plan, or a bare grid where there is no mesh. */
export function Plan({ overview: { body, bounds }, mesh, area, size, label }: Props) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { width, height } = size;
  const { span } = area;
  const [x, y, z] = area.centre;

  useLayoutEffect(() => {
    const pen = canvas.current?.getContext("2d");
    if (!pen || width === 0) return;
    [pen.canvas.width, pen.canvas.height] = [width * devicePixelRatio, height * devicePixelRatio];
    pen.scale(devicePixelRatio, devicePixelRatio);
    const project = flat({ centre: [x, y, z], span }, { width, height });

    if (mesh && bounds) {
      const { image, sheet } = floorAt(mesh, bounds, z, body.height);
      const corner = project([sheet.west, sheet.north, 0]);
      const scale = sheet.grain * corner.scale;
      pen.imageSmoothingQuality = "medium";
      pen.drawImage(image, corner.x, corner.y, sheet.width * scale, sheet.height * scale);
      return;
    }
    const origin = project([0, 0, 0]);
    const step = Math.max(square * body.height * origin.scale, 8);
    pen.fillStyle = "#262c38";
    for (let at = origin.x % step; at < width; at += step) pen.fillRect(at, 0, 1, height);
    for (let at = origin.y % step; at < height; at += step) pen.fillRect(0, at, width, 1);
  }, [mesh, bounds, body, x, y, z, span, width, height]);

  return <canvas ref={canvas} role="img" aria-label={label} />;
}

interface Floor {
  image: HTMLCanvasElement;
  sheet: Sheet;
}

const floors = new WeakMap<Mesh, Map<number, Floor>>();
const floorsKept = 8;

/** Painting a floor takes a while, so the latest few are kept, until the players of a live match outrun them. */
function floorAt(mesh: Mesh, { min, max }: NonNullable<Overview["bounds"]>, height: number, body: number): Floor {
  const kept = floors.get(mesh) ?? new Map<number, Floor>();
  floors.set(mesh, kept);
  const cut = cutAbove(height, body);
  let floor = kept.get(cut);
  if (!floor || !covers(floor.sheet, min) || !covers(floor.sheet, max)) {
    const sheet = sheetAround(min, max, margin * body);
    const image = Object.assign(document.createElement("canvas"), { width: sheet.width, height: sheet.height });
    image.getContext("2d")?.putImageData(new ImageData(paintPlan(mesh, sheet, cut, body), sheet.width), 0, 0);
    floor = { image, sheet };
  }
  kept.delete(cut);
  kept.set(cut, floor);
  for (const stalest of [...kept.keys()].slice(0, -floorsKept)) kept.delete(stalest);
  return floor;
}
