import { useLayoutEffect, useRef } from "preact/hooks";
import { useShortcuts } from "../ui/shortcuts";
import type { Draft } from "./draft";

/**
 * True while one field replaces another that had the focus, as when a claim is lost in the middle of a sentence.
 * The new field takes the focus, or the rest of the sentence would run as shortcuts.
 */
let interrupted = false;

export function NoteField({ draft, hint }: { draft: Draft; hint: string }) {
  const field = useRef<HTMLTextAreaElement>(null);
  useShortcuts([{ key: "t", does: "Type a note; Escape leaves it", run: () => field.current?.focus() }]);
  useLayoutEffect(() => {
    const own = field.current;
    if (own && interrupted) {
      own.focus();
      own.setSelectionRange(own.value.length, own.value.length);
    }
    return () => {
      interrupted = document.activeElement === own;
      queueMicrotask(() => (interrupted = false));
    };
  }, []);

  return (
    <div class="note-field">
      <textarea
        ref={field}
        rows={1}
        dir="auto"
        aria-label="Note"
        placeholder={hint}
        value={draft.text}
        onInput={(event) => draft.write(event.currentTarget.value)}
        onKeyDown={(event) => event.key === "Escape" && event.currentTarget.blur()}
      />
      <kbd aria-hidden="true">t</kbd>
    </div>
  );
}

/** A note that has nowhere to go at present. */
export function UnsentNote({ draft }: { draft: Draft }) {
  const wanted = useRef(false);
  wanted.current ||= draft.text !== "";
  if (!wanted.current) return null;
  const discard = () => {
    wanted.current = false;
    draft.write("");
  };
  return (
    <div class="bar-row">
      <strong>Your unsent note</strong>
      <NoteField draft={draft} hint="" />
      <button class="button plain" onClick={discard}>
        Discard the note
      </button>
    </div>
  );
}
