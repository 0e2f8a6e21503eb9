// A floor plan: the mesh cut open at one height, and painted from above.
import { cutHeight } from "./camera";
import type { Mesh } from "./mesh";
import { along, clamp, minus, type Vec } from "./space";

/** Where a plan lies on the map. Its rows run from north to south. */
export interface Sheet {
  west: number;
  north: number;
  /** The length of one pixel. */
  grain: number;
  width: number;
  height: number;
}

const longestSide = 1024;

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

export function covers({ west, north, grain, width, height }: Sheet, [x = 0, y = 0]: number[]): boolean {
  return x >= west && x <= west + width * grain && y <= north && y >= north - height * grain;
}

/** RGBA pixels: walls at the cut are bright, and floors darken with their depth below it, over a few bodies. */
export function paintPlan(mesh: Mesh, sheet: Sheet, cut: number, body: number): Uint8ClampedArray<ArrayBuffer> {
  const tops = new Float32Array(sheet.width * sheet.height).fill(-Infinity);
  const onSheet = ([x, y, z]: Vec): Vec => [(x - sheet.west) / sheet.grain, (sheet.north - y) / sheet.grain, z - cut];
  for (let i = 0; i < mesh.corners.length; i += 3) {
    if (cornersAbove(mesh, i, cut) < 3)
      fill(tops, sheet, onSheet(corner(mesh, i)), onSheet(corner(mesh, i + 1)), onSheet(corner(mesh, i + 2)));
  }
  for (const [from, to] of section(mesh, cut)) stroke(tops, sheet, onSheet(from), onSheet(to));

  const pixels = new Uint8ClampedArray(4 * tops.length);
  for (let i = 0; i < tops.length; i++) {
    const top = tops[i] ?? -Infinity;
    if (top === -Infinity) continue;
    const grey = top > 0 ? 190 : 30 + 75 * Math.exp(top / (2 * body));
    pixels[4 * i] = grey;
    pixels[4 * i + 1] = grey * 1.07;
    pixels[4 * i + 2] = grey * 1.2;
    pixels[4 * i + 3] = 255;
  }
  return pixels;
}

/** Cutting takes a while, so floors within half a body of each other share one cut. */
export function cutAbove(floor: number, body: number): number {
  return (Math.floor((2 * floor) / body + 0.1) / 2 + cutHeight) * body;
}

/** The lines along which the mesh passes a height: its walls, on a plan. */
export function section(mesh: Mesh, cut: number): [Vec, Vec][] {
  const crossing = (a: Vec, b: Vec) =>
    a[2] > cut === b[2] > cut ? [] : [along(a, minus(b, a), (cut - a[2]) / (b[2] - a[2]))];
  const lines: [Vec, Vec][] = [];
  for (let i = 0; i < mesh.corners.length; i += 3) {
    if (cornersAbove(mesh, i, cut) % 3 === 0) continue;
    const [a, b, c] = [corner(mesh, i), corner(mesh, i + 1), corner(mesh, i + 2)];
    const [from, to] = [...crossing(a, b), ...crossing(b, c), ...crossing(c, a)];
    if (from && to) lines.push([from, to]);
  }
  return lines;
}

function corner({ vertices, corners }: Mesh, i: number): Vec {
  const at = 3 * (corners[i] ?? 0);
  return [vertices[at] ?? 0, vertices[at + 1] ?? 0, vertices[at + 2] ?? 0];
}

function cornersAbove({ vertices, corners }: Mesh, first: number, height: number): number {
  let count = 0;
  for (let i = first; i < first + 3; i++) if ((vertices[3 * (corners[i] ?? 0) + 2] ?? 0) > height) count++;
  return count;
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
