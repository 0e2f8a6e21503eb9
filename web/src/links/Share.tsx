import "./links.css";
import { useCallback, useState } from "preact/hooks";
import { useResource } from "../api/resource";
import { useDesk } from "../shell/context";
import { useAction } from "../ui/action";
import { Dialog } from "../ui/Dialog";
import { Field, Select } from "../ui/fields";
import { type Entries, Form, Problem } from "../ui/Form";
import { dateAndTime } from "../ui/format";
import { Secret } from "../ui/Secret";
import { links } from "./calls";

interface Props {
  game: string;
  match: string;
}

/** An administrator's button for the links to one match. */
export function Share(props: Props) {
  const [open, setOpen] = useState(false);
  if (!useDesk().may("administrator")) return null;
  return (
    <>
      <button class="button" onClick={() => setOpen(true)}>
        Share…
      </button>
      {open && <Sharing {...props} onClose={() => setOpen(false)} />}
    </>
  );
}

const hourMs = 3_600_000;

function Sharing({ game, match, onClose }: Props & { onClose: () => void }) {
  const given = useResource(useCallback(() => links.list({ game, match }), [game, match]));
  const revoke = useAction((id: number) => links.revoke(id).finally(given.refresh));
  const [made, setMade] = useState<{ path: string; expires_at: string }>();
  const create = async ({ text }: Entries) => {
    const expires_at = new Date(Date.now() + Number(text("hours")) * hourMs).toISOString();
    setMade(await links.create({ game, match, name: text("for").trim(), expires_at }));
  };

  if (made) {
    return (
      <Secret title="Copy the link" label="Link" secret={new URL(made.path, location.origin).href} onClose={onClose}>
        Whoever has it can watch this match until {dateAndTime(made.expires_at)}.
      </Secret>
    );
  }
  return (
    <Dialog title="Share this match" onClose={onClose}>
      <p>A link shows this one match to someone without an account. It shows no suspicions, and keeps the delay.</p>
      <Form submit="Create link" onSubmit={create} onCancel={onClose}>
        <Field label="Whom it is for" name="for" maxLength={100} autocomplete="off" required />
        <Select label="Expires" name="hours">
          <option value="3">In 3 hours</option>
          <option value="24">In a day</option>
          <option value="168">In a week</option>
          <option value="672">In four weeks</option>
        </Select>
      </Form>
      <ul class="given-links" aria-label="Links that work">
        {given.data?.items.map(({ id, name, expires_at }) => (
          <li key={id}>
            <div>
              <bdi>{name || "No name"}</bdi>
              <p class="muted small">Until {dateAndTime(expires_at)}</p>
            </div>
            <button class="button" aria-label={`Revoke ${name}`} onClick={() => revoke.run(id)}>
              Revoke
            </button>
          </li>
        ))}
      </ul>
      <Problem>{revoke.problem ?? given.error?.message}</Problem>
    </Dialog>
  );
}
