// A place in the viewer, as the fragment of an address. The path and the query stay the page's own.
import { type CameraName, cameraNames, type Survey, type Viewpoint, zoomed } from "./camera";

export interface Place {
  moment?: string;
  time?: number;
  camera?: CameraName;
  /** The seat of the player followed. Unlike an id, it tells a blinded reviewer nothing. */
  seat?: number;
  xray?: boolean;
  magnified?: boolean;
  free?: Viewpoint;
  survey?: Survey;
}

const written = (numbers: number[]) => numbers.map((n) => Number(n.toFixed(3))).join("_");

export function fragmentOf({ moment, time, camera, seat, xray, magnified, free, survey }: Place): string {
  const fields = new URLSearchParams();
  if (moment) fields.set("moment", moment);
  if (time !== undefined) fields.set("t", String(Number(time.toFixed(5))));
  if (camera) fields.set("camera", camera);
  if (seat !== undefined) fields.set("seat", String(seat));
  if (xray !== undefined) fields.set("xray", xray ? "on" : "off");
  if (magnified) fields.set("magnify", "on");
  if (free && camera === "free") fields.set("pose", written([...free.at, free.yaw, free.pitch]));
  if (survey && camera === "overhead")
    fields.set("map", written([survey.east, survey.north, survey.rise, survey.zoom]));
  return `#${fields.toString()}`;
}

/** Puts before a fragment the bare word with which the page's own begins, if it does: a shared link's secret. */
export function after(own: string, fragment: string): string {
  const word = wordOf(own);
  return word ? `#${word}&${fragment.slice(1)}` : fragment;
}

export function wordOf(fragment: string): string | undefined {
  return /^#([\w-]+)(&|$)/.exec(fragment)?.[1];
}

/** Links get cut short and mistyped, so whatever does not parse is left out. */
export function placeOf(fragment: string): Place {
  const fields = new URLSearchParams(fragment.replace(/^#/, ""));
  const numbers = (name: string, count: number) => {
    const values = (fields.get(name) ?? "").split("_").map((text) => (text ? Number(text) : NaN));
    return values.length === count && values.every((n) => Math.abs(n) < 1e12) ? values : undefined;
  };
  const viewpoint = ([x = 0, y = 0, z = 0, yaw = 0, pitch = 0]: number[]): Viewpoint => ({ at: [x, y, z], yaw, pitch });
  const survey = ([east = 0, north = 0, rise = 0, zoom = 1]: number[]) => zoomed({ east, north, rise, zoom }, 1);
  const [pose, map] = [numbers("pose", 5), numbers("map", 4)];
  return {
    moment: fields.get("moment") ?? undefined,
    time: numbers("t", 1)?.[0],
    camera: cameraNames.find((name) => name === fields.get("camera")),
    seat: numbers("seat", 1)?.[0],
    xray: fields.has("xray") ? fields.get("xray") !== "off" : undefined,
    magnified: fields.get("magnify") === "on",
    free: pose && viewpoint(pose),
    survey: map && survey(map),
  };
}
