// A map's triangles, as the API sends them.
import type { Vec } from "./space";

export interface Mesh {
  /** X, Y and Z of each vertex. */
  vertices: Float32Array;
  /** Three vertices for each triangle. */
  corners: Uint32Array;
  /** Named runs of triangles, such as doors. */
  parts: { name: string; start: number; end: number }[];
}

const headerBytes = 20;
/** "HSMS", read as a little-endian number. */
const magic = 0x534d5348;

export function parseMesh(file: ArrayBuffer): Mesh {
  const [mark, version, vertices = 0, triangles = 0, text = 0] =
    file.byteLength < headerBytes ? [] : new Uint32Array(file, 0, headerBytes / 4);
  const cornersAt = headerBytes + 12 * vertices;
  const partsAt = cornersAt + 12 * triangles;
  if (mark !== magic || version !== 1 || partsAt + text !== file.byteLength)
    throw new Error("The map's mesh is damaged, or of a newer version.");
  return {
    vertices: new Float32Array(file, headerBytes, 3 * vertices),
    corners: new Uint32Array(file, cornersAt, 3 * triangles),
    parts: JSON.parse(new TextDecoder().decode(new Uint8Array(file, partsAt))) as Mesh["parts"],
  };
}

/** The mesh with these parts taken out. */
export function without(mesh: Mesh, open: string[]): Mesh {
  const gone = mesh.parts.filter(({ name }) => open.includes(name));
  if (gone.length === 0) return mesh;
  const corners = mesh.corners.slice();
  for (const { start, end } of gone) corners.fill(0, 3 * start, 3 * end);
  return { ...mesh, corners };
}

/**
 * How far a ray gets before it meets the mesh, by Möller and Trumbore's test. It tries every triangle, which suits
 * the few rays that the viewer casts, and spares building an index.
 */
export function reach({ vertices: v, corners }: Mesh, [ox, oy, oz]: Vec, [dx, dy, dz]: Vec, limit: number): number {
  let nearest = limit;
  for (let i = 0; i < corners.length; i += 3) {
    const a = 3 * (corners[i] ?? 0);
    const b = 3 * (corners[i + 1] ?? 0);
    const c = 3 * (corners[i + 2] ?? 0);
    const ax = v[a] ?? 0;
    const ay = v[a + 1] ?? 0;
    const az = v[a + 2] ?? 0;
    const bx = (v[b] ?? 0) - ax;
    const by = (v[b + 1] ?? 0) - ay;
    const bz = (v[b + 2] ?? 0) - az;
    const cx = (v[c] ?? 0) - ax;
    const cy = (v[c + 1] ?? 0) - ay;
    const cz = (v[c + 2] ?? 0) - az;
    const px = dy * cz - dz * cy;
    const py = dz * cx - dx * cz;
    const pz = dx * cy - dy * cx;
    const determinant = bx * px + by * py + bz * pz;
    const u = ((ox - ax) * px + (oy - ay) * py + (oz - az) * pz) / determinant;
    if (!(u >= 0 && u <= 1)) continue;
    const qx = (oy - ay) * bz - (oz - az) * by;
    const qy = (oz - az) * bx - (ox - ax) * bz;
    const qz = (ox - ax) * by - (oy - ay) * bx;
    const w = (dx * qx + dy * qy + dz * qz) / determinant;
    const length = (cx * qx + cy * qy + cz * qz) / determinant;
    if (w >= 0 && u + w <= 1 && length > 0 && length < nearest) nearest = length;
  }
  return nearest;
}
