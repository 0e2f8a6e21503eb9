import type { Schemas } from "../api/client";
import { count, percent } from "../ui/format";

export type Tally = Omit<Schemas["OriginTally"], "origin">;

/** The cases that a conviction rate is a share of. */
export const settled = ({ convicted, overturned, legitimate }: Tally) => convicted + overturned + legitimate;

/** Never rounded up to 100%, which would say that no one was cleared. */
export function rate({ conviction_rate: share }: Tally): string {
  if (share === null) return "–";
  return share > 0.99 && share < 1 ? ">99%" : percent(share);
}

/** A length of time, to the precision that a backlog needs. */
export function lasting(seconds: number): string {
  if (seconds < 59.5) return `${Math.max(0, Math.round(seconds))} s`;
  const minutes = Math.round(seconds / 60);
  if (minutes < 60) return `${minutes} min`;
  if (minutes < 10 * 60) return `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
  const hours = Math.round(minutes / 60);
  return hours < 72 ? `${hours} h` : count(Math.round(hours / 24), "day");
}
