import { accountAddress } from "../admin/people/calls";
import { address } from "../ui/address";
import { caseAddress, matchPath, playerAddress } from "../ui/links";
import type { Entry, SubjectKind } from "./actions";

/** What gives subjects their names and addresses. Each is undefined until it has loaded. */
export interface Directory {
  accounts?: { name: string; role: string }[];
  webhooks?: { id: string; name: string }[];
}

export function Subject({ entry, kind, directory }: { entry: Entry; kind?: SubjectKind; directory: Directory }) {
  if (!entry.subject) return <span class="muted">An unknown name</span>;
  const { label, href } = resolve(entry, kind, directory);
  return href ? (
    <a href={href} title={entry.subject}>
      <bdi>{label}</bdi>
    </a>
  ) : (
    <bdi title={entry.subject}>{label}</bdi>
  );
}

function resolve({ subject, detail }: Entry, kind: SubjectKind | undefined, { accounts, webhooks }: Directory) {
  const short = subject.slice(0, 8);
  switch (kind) {
    case "case":
      // A known answer's copy opens only for the reviewer who was dealt it.
      return typeof detail.original === "string"
        ? { label: `Test copy of case ${detail.original.slice(0, 8)}`, href: caseAddress(detail.original) }
        : { label: `Case ${short}`, href: caseAddress(subject) };
    case "game":
      return { label: subject, href: address("/admin/games", { game: subject }) };
    case "match":
      return { label: subject, href: matchPath("/live", String(detail.game), subject) };
    case "replay":
      return { label: `Replay ${short}` };
    case "player":
      return { label: subject, href: playerAddress({ game: String(detail.game), player_id: subject }) };
    case "webhook": {
      const live = webhooks?.find(({ id }) => id === subject);
      return live ? { label: live.name, href: `/admin/webhooks/${live.id}` } : { label: `Webhook ${short}` };
    }
    case "account":
      return {
        label: subject,
        href: accountAddress(accounts?.find(({ name }) => name === subject) ?? { name: subject }),
      };
    case "asset":
      return { label: String(detail.file), href: "/admin/assets" };
    case "reanalysis":
      return { label: `Reanalysis ${subject}`, href: "/admin/reanalyses" };
    case undefined:
      return { label: subject };
  }
}
