// Forms that keep what was typed, and show a refusal beside the button that caused it.
import "./form.css";
import type { ComponentChildren } from "preact";
import { useAction } from "./action";
import { Dialog } from "./Dialog";

/** What a form's named controls hold. */
export interface Entries {
  /** Empty for a control that is missing or unticked. */
  text: (name: string) => string;
  /** The values of the ticked boxes that share the name. */
  list: (name: string) => string[];
}

export function entriesOf(form: HTMLFormElement): Entries {
  const data = new FormData(form);
  const list = (name: string) => data.getAll(name).filter((value) => typeof value === "string");
  return { list, text: (name) => list(name)[0] ?? "" };
}

export function Problem({ children }: { children: ComponentChildren }) {
  return children ? (
    <p class="callout bad" role="alert">
      {children}
    </p>
  ) : null;
}

interface FormProps {
  /** The button's label. */
  submit: string;
  danger?: boolean;
  onSubmit: (entries: Entries) => Promise<unknown>;
  onCancel?: () => void;
  /** Gives Cancel the focus, so that an Enter held too long destroys nothing. */
  wary?: boolean;
  children?: ComponentChildren;
}

export function Form({ submit, danger, onSubmit, onCancel, wary, children }: FormProps) {
  const { run, busy, problem } = useAction(onSubmit);
  return (
    <form
      class="form"
      method="post"
      onSubmit={(event) => {
        event.preventDefault();
        run(entriesOf(event.currentTarget));
      }}
    >
      {children}
      <Problem>{problem}</Problem>
      <div class="actions">
        {onCancel && (
          <button type="button" class="button" autofocus={wary} onClick={onCancel}>
            Cancel
          </button>
        )}
        {/* A disabled button would drop the focus. */}
        <button class={danger ? "button danger" : "button primary"} aria-disabled={busy}>
          {submit}
        </button>
      </div>
    </form>
  );
}

interface DialogProps extends Omit<FormProps, "onCancel"> {
  title: ComponentChildren;
  /** Called on Cancel, on Escape, and once onSubmit has succeeded. */
  onClose: () => void;
}

export function FormDialog({ title, onClose, onSubmit, ...form }: DialogProps) {
  return (
    <Dialog title={title} onClose={onClose}>
      <Form {...form} onCancel={onClose} onSubmit={(entries) => onSubmit(entries).then(onClose)} />
    </Dialog>
  );
}

/** Asks before something that is hard to undo. Its children say what will follow. */
export function Confirm(props: DialogProps) {
  return <FormDialog danger wary {...props} />;
}
