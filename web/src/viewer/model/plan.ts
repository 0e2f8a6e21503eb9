// A floor plan: the mesh cut open at one height, and painted from above.
import type { Mesh } from "./mesh";
import { clamp, type Vec } from "./space";

/** Where a plan lies on the map. Its rows run from north to south. */
export interface Sheet {
  west: number;
  north: number;
  /** The length of one pixel. */
  grain: number;
  width: number;
  height: number;
}

const longestSide = 1400;

export function sheetAround(min: number[], max: number[], margin: number): Sheet {
  const [[west = 0, south = 0], [east = 0, north = 0]] = [min, max];
  const [across, down] = [east - west + 2 * margin, north - south + 2 * margin];
  const grain = Math.max(across, down) / longestSide;
  return {
    west: west - margin,
    north: north + margin,
    grain,
    width: Math.ceil(across / grain),
    height: Math.ceil(down / grain),
  };
}

/** RGBA pixels: walls at the cut are bright, and floors darken with their depth below it, over a few bodies. */
export function paintPlan(mesh: Mesh, sheet: Sheet, cut: number, body: number): Uint8ClampedArray<ArrayBuffer> {
  const tops = new Float32Array(sheet.width * sheet.height).fill(-Infinity);
  const corner = (i: number): Vec => {
    const at = 3 * (mesh.corners[i] ?? 0);
    const [x, y] = [(mesh.vertices[at] ?? 0) - sheet.west, sheet.north - (mesh.vertices[at + 1] ?? 0)];
    return [x / sheet.grain, y / sheet.grain, (mesh.vertices[at + 2] ?? 0) - cut];
  };
  for (let i = 0; i < mesh.corners.length; i += 3) {
    const [a, b, c] = [corner(i), corner(i + 1), corner(i + 2)];
    if (a[2] > 0 && b[2] > 0 && c[2] > 0) continue;
    fill(tops, sheet, a, b, c);
    if (a[2] <= 0 && b[2] <= 0 && c[2] <= 0) continue;
    const [from, to] = [crossing(a, b), crossing(b, c), crossing(c, a)].filter((point) => point !== undefined);
    if (from && to) stroke(tops, sheet, from, to);
  }

  const pixels = new Uint8ClampedArray(4 * tops.length);
  tops.forEach((top, i) => {
    if (top === -Infinity) return;
    const grey = top > 0 ? 190 : 30 + 75 * Math.exp(top / (2 * body));
    pixels[4 * i] = grey;
    pixels[4 * i + 1] = grey * 1.07;
    pixels[4 * i + 2] = grey * 1.2;
    pixels[4 * i + 3] = 255;
  });
  return pixels;
}

/** Where an edge passes the cut, which is at height 0. */
function crossing(a: Vec, b: Vec): Vec | undefined {
  if (a[2] > 0 === b[2] > 0) return undefined;
  const share = a[2] / (a[2] - b[2]);
  return [a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share, 0];
}

function fill(tops: Float32Array, { width, height }: Sheet, [ax, ay, az]: Vec, [bx, by, bz]: Vec, [cx, cy, cz]: Vec) {
  const area = (bx - ax) * (cy - ay) - (cx - ax) * (by - ay);
  if (Math.abs(area) < 1e-6) return;
  const [left, right] = [Math.max(0, Math.ceil(Math.min(ax, bx, cx))), Math.min(width - 1, Math.max(ax, bx, cx))];
  const [top, bottom] = [Math.max(0, Math.ceil(Math.min(ay, by, cy))), Math.min(height - 1, Math.max(ay, by, cy))];
  for (let y = top; y <= bottom; y++) {
    for (let x = left; x <= right; x++) {
      const u = ((x - ax) * (cy - ay) - (cx - ax) * (y - ay)) / area;
      const v = ((bx - ax) * (y - ay) - (x - ax) * (by - ay)) / area;
      if (u < -1e-6 || v < -1e-6 || u + v > 1 + 1e-6) continue;
      const z = az + u * (bz - az) + v * (cz - az);
      if (z <= 0 && z > (tops[y * width + x] ?? 0)) tops[y * width + x] = z;
    }
  }
}

/** Two pixels wide, so that a wall outlasts scaling down. */
function stroke(tops: Float32Array, { width, height }: Sheet, [ax, ay]: Vec, [bx, by]: Vec) {
  const steps = clamp(Math.ceil(Math.hypot(bx - ax, by - ay)), 1, 8 * longestSide);
  for (let step = 0; step <= steps; step++) {
    const [x, y] = [Math.floor(ax + ((bx - ax) * step) / steps), Math.floor(ay + ((by - ay) * step) / steps)];
    if (x < 0 || y < 0 || x >= width - 1 || y >= height - 1) continue;
    const at = y * width + x;
    tops[at] = tops[at + 1] = tops[at + width] = tops[at + width + 1] = 1;
  }
}
