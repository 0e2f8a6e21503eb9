// Where each camera stands, and where a point of the world falls on its screen.
import { above, along, type Angles, axes, clamp, dot, minus, radians, type Vec } from "./space";

export const cameraNames = ["eyes", "free", "overhead"] as const;
export type CameraName = (typeof cameraNames)[number];

export interface Viewpoint extends Angles {
  at: Vec;
}

export interface Camera extends Viewpoint {
  /** Horizontal, in degrees. */
  fov: number;
  /** Nothing closer than this is drawn. */
  near: number;
}

export interface Size {
  width: number;
  height: number;
}

/** A place on the screen, and how many pixels a unit of length takes up there. */
export interface Spot {
  x: number;
  y: number;
  scale: number;
}

/** Gives nothing for a point behind the camera. */
export type Projection = (point: Vec) => Spot | undefined;

/** A part of the map as seen from above, with +Y at the top. */
export interface Area {
  /** Its height is that of the floor to show. */
  centre: Vec;
  /** The length that fits between the screen's top and bottom. */
  span: number;
}

/** How a moderator has moved the overhead camera from where it frames the action. Lengths are in bodies. */
export interface Survey {
  east: number;
  north: number;
  rise: number;
  zoom: number;
}

export const unmoved: Survey = { east: 0, north: 0, rise: 0, zoom: 1 };

export function surveyed({ centre, span }: Area, { east, north, rise, zoom }: Survey, body: number): Area {
  return { centre: along(centre, [east, north, rise], body), span: span / zoom };
}

export function zoomed(survey: Survey, factor: number): Survey {
  return { ...survey, zoom: clamp(survey.zoom * factor, 0.1, 8) };
}

/** The height above a floor at which maps from above are cut open, in bodies: over heads, and under ceilings. */
export const cutHeight = 1.15;

/** The overhead camera stands this many spans up: enough for every floor to line up with the markers. */
const altitude = 6;

/** It looks straight down, so its near plane is level, and takes off every floor above the chosen one. */
export function overheadCamera({ centre, span }: Area, { width, height }: Size, body: number): Camera {
  const fov = (2 * Math.atan(width / height / 2 / altitude)) / radians(1);
  return { at: above(centre, altitude * span), yaw: 90, pitch: 90, fov, near: altitude * span - cutHeight * body };
}

/** A view as wide as a player's makes a far enemy a few pixels tall, so a moderator can enlarge its middle. */
export const magnification = 3;

/** Closer than this to a camera, in bodies, nothing is drawn. A player's eye is further than that from any wall. */
const nearest = 0.05;

export function lens(viewpoint: Viewpoint, fov: number, magnified: boolean, body: number): Camera {
  const halfWidth = Math.tan(radians(clamp(fov, 1, 170)) / 2) / (magnified ? magnification : 1);
  return { ...viewpoint, fov: (2 * Math.atan(halfWidth)) / radians(1), near: nearest * body };
}

export function turned(from: Viewpoint, right: number, down: number): Viewpoint {
  return { at: from.at, yaw: (from.yaw - right) % 360, pitch: clamp(from.pitch + down, -89, 89) };
}

export function flown(from: Viewpoint, [ahead, aside, rise]: Vec): Viewpoint {
  const { forward, right } = axes(from);
  return { ...from, at: above(along(along(from.at, forward, ahead), right, aside), rise) };
}

export function perspective(camera: Camera, { width, height }: Size): Projection {
  const { forward, right, up } = axes(camera);
  const focal = width / 2 / Math.tan(radians(camera.fov) / 2);
  return (point) => {
    const offset = minus(point, camera.at);
    const scale = focal / dot(offset, forward);
    if (scale <= 0 || !Number.isFinite(scale)) return undefined;
    return { x: width / 2 + dot(offset, right) * scale, y: height / 2 - dot(offset, up) * scale, scale };
  };
}

export function flat({ centre, span }: Area, { width, height }: Size): (point: Vec) => Spot {
  const scale = height / span;
  return ([x, y]) => ({ x: width / 2 + (x - centre[0]) * scale, y: height / 2 - (y - centre[1]) * scale, scale });
}
