// The log's actions in plain words. A sentence has the entry's actor for its subject.
import { type Quantity, scales, settingNames, withUnit } from "../admin/games/settings";
import type { Schemas } from "../api/client";
import { bytes, count, dateAndTime } from "../ui/format";

export type Entry = Schemas["AuditEntry"];
type Detail = Entry["detail"];

export type SubjectKind =
  "case" | "game" | "replay" | "player" | "webhook" | "account" | "asset" | "reanalysis" | "match";

interface Family {
  label: string;
  subject: SubjectKind;
  /** By the second half of the action's name: what it is in general, then what its detail adds. */
  actions: Record<string, [string, ((detail: Detail) => unknown)?]>;
}

function text(value: unknown): string {
  if (typeof value === "boolean") return value ? "on" : "off";
  if (Array.isArray(value)) return value.map(text).join(", ") || "none";
  if (value === undefined || value === null) return "";
  return typeof value === "string" ? value : JSON.stringify(value);
}

const among = (value: unknown, words: Record<string, string>) =>
  new Map(Object.entries(words)).get(text(value)) ?? text(value);

const record = (value: unknown) => (typeof value === "object" && value !== null ? (value as Detail) : {});

function changedSettings({ before, after }: Detail): string {
  const shown = (name: string, value: unknown) =>
    name in scales ? withUnit(name as Quantity, Number(value)) : text(value);
  return Object.entries(record(after))
    .map(([name, value]) => ({
      name: among(name, settingNames),
      from: shown(name, record(before)[name]),
      to: shown(name, value),
    }))
    .filter(({ from, to }) => from !== to)
    .map(({ name, from, to }) => `${name}: ${from} → ${to}`)
    .join("; ");
}

const ways = {
  password: "a password",
  code: "a link",
  invitation: "an invitation",
  token: "a token",
  oidc: "single sign-on",
};
const arrival = (d: Detail) => `with ${among(d.with, ways)}, from ${text(d.address)}`;

const recall = ({ recall: by }: Detail) => {
  const { reviewer, detector, version } = record(by);
  return [
    reviewer && `votes of ${text(reviewer)}`,
    detector && `${text(detector)}${version ? ` version ${text(version)}` : ""}`,
  ].filter(Boolean);
};

const webhookChange = ({ name, url, enabled }: Detail) =>
  [name && "renamed", url && "new URL", enabled === true && "resumed", enabled === false && "paused"].filter(Boolean);

const whichAsset = ({ kind, name, game }: Detail) => [`${text(kind)} ${text(name)}`.trim(), game].filter(Boolean);

const forWhom = ({ id, name }: Detail) => (name ? `for “${text(name)}”` : `link ${text(id)}`);

/** By the first half of the action's name. */
export const families: Record<string, Family> = {
  case: {
    label: "Cases",
    subject: "case",
    actions: {
      opened: [
        "Opened a case",
        (d) =>
          among(d.origin, { detectors: "on detectors' findings", reports: "on players' reports", manual: "by hand" }),
      ],
      claimed: ["Claimed a case"],
      released: ["Released a case", (d) => d.own === false && "someone else held it"],
      escalated: ["Escalated a case", (d) => d.cause === "disagreement" && "the votes disagreed"],
      expired: ["Let a weak case expire"],
      withdrawn: ["Withdrew a case", (d) => d.by === "erasure" && "its player was erased"],
      overturned: ["Overturned a conviction", (d) => `now ${text(d.verdict)}`],
      recalled: ["Overturned in bulk", recall],
    },
  },
  vote: {
    label: "Votes",
    subject: "case",
    actions: {
      cast: [
        "Voted",
        (d) => `${text(d.verdict)}${d.shadow ? ", in shadow" : d.event ? ", which made the verdict" : ""}`,
      ],
    },
  },
  note: { label: "Notes", subject: "case", actions: { added: ["Wrote a note"] } },
  appeal: {
    label: "Appeals",
    subject: "case",
    actions: {
      filed: ["Filed an appeal"],
      upheld: ["Refused an appeal", () => "the conviction stands"],
      granted: ["Granted an appeal"],
    },
  },
  evidence: {
    label: "Evidence",
    subject: "case",
    actions: {
      added: ["Added a match to a case"],
      replaced: ["Replaced a match's analysis"],
      withdrawn: ["Took a match out of a case"],
      attached: ["Attached a match to a conviction"],
    },
  },
  sum: { label: "Sums", subject: "case", actions: { changed: ["Added up a player's matches again"] } },
  known_answer: {
    label: "Known answers",
    subject: "case",
    actions: {
      added: ["Made a case a known answer", (d) => d.verdict],
      removed: ["Stopped using a known answer"],
      dealt: ["Dealt a reviewer a copy of a known answer"],
    },
  },
  report: { label: "Players' reports", subject: "game", actions: { filed: ["Filed a player's report"] } },
  settings: { label: "Settings", subject: "game", actions: { changed: ["Changed settings", changedSettings] } },
  replay: {
    label: "Replays",
    subject: "replay",
    actions: {
      uploaded: ["Uploaded a replay", (d) => bytes(Number(d.size))],
      downloaded: ["Downloaded a replay"],
      rejected: ["Rejected a replay"],
      retried: ["Queued a replay again"],
      removed: ["Deleted a replay", (d) => `by ${text(d.by)}`],
    },
  },
  player: {
    label: "Erasures",
    subject: "player",
    actions: { erased: ["Erased a player", (d) => d.forced === true && "forced"] },
  },
  webhook: {
    label: "Webhooks",
    subject: "webhook",
    actions: {
      created: ["Added a webhook", (d) => d.format === "discord" && "for Discord"],
      changed: ["Changed a webhook", webhookChange],
      deleted: ["Deleted a webhook", (d) => Number(d.pending) > 0 && `${count(Number(d.pending), "message")} unsent`],
      disabled: ["Paused a webhook that is gone", (d) => `it answered ${text(d.status)}`],
      secret_rotated: ["Replaced a webhook's secret"],
      tested: ["Tested a webhook"],
      redelivered: ["Sent a webhook's messages again", (d) => count(Number(d.queued ?? 1), "message")],
    },
  },
  asset: {
    label: "Assets",
    subject: "asset",
    actions: {
      uploaded: ["Uploaded an asset", whichAsset],
      accepted: ["Checked an asset and put it to use", whichAsset],
      refused: ["Refused an asset", whichAsset],
      restored: ["Went back to a version of an asset", whichAsset],
      withdrawn: ["Stopped using an asset", whichAsset],
    },
  },
  reanalysis: {
    label: "Reanalyses",
    subject: "reanalysis",
    actions: {
      requested: ["Asked for a reanalysis", (d) => count(Number(d.total), "replay")],
      cancelled: ["Stopped a reanalysis", (d) => `${text(d.skipped)} skipped`],
    },
  },
  account: {
    label: "Accounts",
    subject: "account",
    actions: {
      created: ["Created an account", (d) => d.role],
      role_changed: ["Changed a role", (d) => `${text(d.from)} → ${text(d.to)}`],
      disabled: ["Disabled an account"],
      enabled: ["Enabled an account"],
      revoked: ["Revoked all of an account's secrets"],
    },
  },
  match_link: {
    label: "Links to matches",
    subject: "match",
    actions: {
      issued: ["Shared a match", (d) => `${forWhom(d)}, until ${dateAndTime(text(d.expires_at))}`],
      revoked: ["Revoked a link to a match", forWhom],
    },
  },
  link: {
    label: "Links to accounts",
    subject: "account",
    actions: {
      issued: ["Made a link", (d) => among(d.kind, { code: "to sign in", invitation: "to choose a password" })],
    },
  },
  password: {
    label: "Passwords",
    subject: "account",
    actions: { set: ["Set a password"], changed: ["Changed a password"] },
  },
  token: {
    label: "Tokens",
    subject: "account",
    actions: {
      issued: ["Made a token", (d) => [`“${text(d.name)}”`, d.scopes ?? []].flat()],
      revoked: ["Revoked a token", (d) => `“${text(d.name)}”`],
    },
  },
  session: {
    label: "Sessions",
    subject: "account",
    actions: { started: ["Signed in", arrival], ended: ["Signed out"], revoked: ["Ended a session"] },
  },
  signin: { label: "Failed sign-ins", subject: "account", actions: { failed: ["Failed to sign in", arrival] } },
};

/** An action that this page does not know keeps its own name, and shows its detail whole. */
export function describe({ action, detail }: Entry): { did: string; more: string; subject?: SubjectKind } {
  const [first = "", second = ""] = action.split(".");
  const family = families[first];
  const [did, elaborate] = family?.actions[second] ?? [action, text];
  const more = elaborate?.(detail);
  return { did, more: more ? text(more) : "", subject: family?.subject };
}
