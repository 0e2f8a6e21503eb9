// The match's space: Z is up, yaw 0 looks along +X and 90 along +Y, and a positive pitch looks down.

export type Vec = readonly [x: number, y: number, z: number];

export interface Angles {
  yaw: number;
  pitch: number;
}

export const radians = (degrees: number) => (degrees * Math.PI) / 180;
export const clamp = (value: number, low: number, high: number) => Math.max(low, Math.min(high, value));

export const vec = ([x = 0, y = 0, z = 0]: number[]): Vec => [x, y, z];
export const along = (from: Vec, way: Vec, length: number): Vec => [
  from[0] + way[0] * length,
  from[1] + way[1] * length,
  from[2] + way[2] * length,
];
export const minus = (a: Vec, b: Vec): Vec => along(a, b, -1);
export const above = (point: Vec, height: number): Vec => [point[0], point[1], point[2] + height];
export const dot = (a: Vec, b: Vec) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
export const distance = (a: Vec, b: Vec) => Math.hypot(...minus(a, b));

/** The unit vectors of a view. They hold for a view straight down too, whose top is then its yaw. */
export function axes({ yaw, pitch }: Angles): { forward: Vec; right: Vec; up: Vec } {
  const [cosYaw, sinYaw] = [Math.cos(radians(yaw)), Math.sin(radians(yaw))];
  const [cosPitch, sinPitch] = [Math.cos(radians(pitch)), Math.sin(radians(pitch))];
  return {
    forward: [cosPitch * cosYaw, cosPitch * sinYaw, -sinPitch],
    right: [sinYaw, -cosYaw, 0],
    up: [sinPitch * cosYaw, sinPitch * sinYaw, cosPitch],
  };
}
