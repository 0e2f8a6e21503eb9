// The API's names, in a moderator's words.
import type { Case, CaseState, Ruling } from "../api/client";
import { ago, dateAndTime } from "./format";

export const stateNames: Record<CaseState, string> = {
  escalated: "Escalated",
  open: "Open",
  further_review: "Further review",
  decided: "Decided",
  overturned: "Overturned",
  expired: "Expired",
  withdrawn: "Withdrawn",
};

export const originNames: Record<Case["origin"], string> = {
  detectors: "Opened by detectors",
  reports: "Opened by reports",
  manual: "Opened by hand",
};

export const rulingNames: Record<Ruling, string> = {
  cheating: "Cheating",
  legitimate: "Legitimate",
  inconclusive: "Inconclusive",
};

const rulingTones: Record<Ruling, string> = { cheating: "bad", legitimate: "good", inconclusive: "neutral" };

export function RulingBadge({ ruling }: { ruling: Ruling }) {
  return <span class={`badge ${rulingTones[ruling]}`}>{rulingNames[ruling]}</span>;
}

const stateTones: Partial<Record<CaseState, string>> = { escalated: "warn", open: "info", further_review: "info" };

/** Where a case stands: its ruling once it has one that holds. */
export function CaseBadge({ of: { state, verdict } }: { of: Pick<Case, "state" | "verdict"> }) {
  if (state === "decided" && verdict) return <RulingBadge ruling={verdict} />;
  return <span class={`badge ${stateTones[state] ?? "neutral"}`}>{stateNames[state]}</span>;
}

/** A studio may add detectors of its own, so the label is made from the name. */
export function detectorName(name: string): string {
  return name.charAt(0).toUpperCase() + name.slice(1).replaceAll("-", " ");
}

/** A blinded reviewer is told neither, and knows the player as the viewer names them. */
export function playerName(c: Pick<Case, "player_name" | "player_id">): string {
  return [c.player_name?.trim(), c.player_id].find(Boolean) ?? "Suspect";
}

/** A blinded reviewer tells cases apart by the start of their ids. */
export function caseName(c: Pick<Case, "id" | "blind" | "player_id" | "player_name">): string {
  return c.blind ? `Case ${c.id.slice(0, 8)}` : playerName(c);
}

export function Ago({ time }: { time: string }) {
  return (
    <time dateTime={time} title={dateAndTime(time)}>
      {ago(new Date(time), new Date())}
    </time>
  );
}

/** A match that gives no start has the time at which it first arrived, which may be years after it was played. */
interface Dated {
  started_at?: string;
  undated?: boolean;
}

export function startText({ started_at, undated }: Dated): string | undefined {
  return started_at && `${undated ? "undated, arrived " : ""}${dateAndTime(started_at)}`;
}

export function Started({ match }: { match: Dated }) {
  if (!match.undated) return match.started_at ? <Ago time={match.started_at} /> : null;
  return (
    <span class="muted" title={startText(match)}>
      undated
    </span>
  );
}
