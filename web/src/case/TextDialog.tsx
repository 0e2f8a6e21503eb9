import type { ComponentChildren } from "preact";
import { Dialog } from "../ui/Dialog";
import { isSubmitKey } from "../ui/shortcuts";
import type { Draft } from "./draft";
import { Trouble, useSending } from "./sending";

interface Props {
  title: ComponentChildren;
  label: string;
  /** The button's text. */
  action: string;
  draft: Draft;
  /** The text may be empty. */
  optional?: boolean;
  send: () => Promise<unknown>;
  onClose: () => void;
  /** What the act does. */
  children: ComponentChildren;
}

/** An act that comes with some words. Cancelling keeps them. */
export function TextDialog({ title, label, action, draft, optional, send, onClose, children }: Props) {
  const sending = useSending(draft);
  const ready = !sending.busy && draft.excess === 0 && (optional === true || draft.text.trim() !== "");
  const submit = () => ready && void sending.send(send).then((sent) => sent && onClose());
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{children}</p>
      <label>
        <span class="muted small">{label}</span>
        <textarea
          autofocus
          rows={4}
          dir="auto"
          value={draft.text}
          onInput={(event) => draft.write(event.currentTarget.value)}
          onKeyDown={(event) => isSubmitKey(event) && submit()}
        />
      </label>
      <Trouble draft={draft} failure={sending.failure} />
      <div class="actions">
        <button class="button" onClick={onClose}>
          Cancel
        </button>
        <button class="button primary" disabled={!ready} onClick={submit}>
          {action} <kbd aria-hidden="true">Ctrl+Enter</kbd>
        </button>
      </div>
    </Dialog>
  );
}
