import "./secret.css";
import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { Dialog } from "./Dialog";

interface Props {
  title: ComponentChildren;
  /** What kind of secret it is. */
  label: string;
  secret: string;
  onClose: () => void;
  /** What to do with it. */
  children: ComponentChildren;
}

/** Shows a secret that the server will not give again. */
export function Secret({ title, label, secret, onClose, children }: Props) {
  const box = useRef<HTMLTextAreaElement>(null);
  const [outcome, setOutcome] = useState("It is shown only this once.");
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(secret);
      setOutcome("Copied.");
    } catch {
      // A page that came over plain HTTP has no clipboard.
      box.current?.select();
      setOutcome("It is selected: press Ctrl+C, or ⌘C, to copy it.");
    }
  };
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{children}</p>
      <textarea
        ref={box}
        class="secret"
        aria-label={label}
        readOnly
        rows={Math.ceil(secret.length / 50)}
        value={secret}
        onFocus={(event) => event.currentTarget.select()}
      />
      <p class="muted" role="status">
        {outcome}
      </p>
      <div class="actions">
        <button class="button" onClick={onClose}>
          Done
        </button>
        <button class="button primary" autofocus onClick={() => void copy()}>
          Copy
        </button>
      </div>
    </Dialog>
  );
}
