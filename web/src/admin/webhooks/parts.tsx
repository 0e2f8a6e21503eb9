// What the list of webhooks and a webhook's own page both show.
import { count } from "../../ui/format";
import { Secret } from "../../ui/Secret";
import type { Webhook } from "./calls";

export function Status({ webhook: { enabled, pending } }: { webhook: Webhook }) {
  return (
    <span class="badges">
      {enabled ? <span class="badge good">Active</span> : <span class="badge neutral">Paused</span>}
      {pending > 0 && <span class="badge warn">{count(pending, "waiting", "waiting")}</span>}
    </span>
  );
}

export function Sends({ webhook: { format, game } }: { webhook: Webhook }) {
  return (
    <>
      {format === "discord" ? "Discord notices" : "Verdicts"} of {game === null ? "every game" : <bdi>{game}</bdi>}
    </>
  );
}

export function SigningSecret({ secret, onClose }: { secret: string; onClose: () => void }) {
  return (
    <Secret title="Copy the signing secret" label="Secret" secret={secret} onClose={onClose}>
      Your service verifies each request with it, using any Standard Webhooks library.
    </Secret>
  );
}
