import "./ruling.css";
import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { useShortcuts } from "../ui/shortcuts";
import type { Draft } from "./draft";
import { NoteField } from "./NoteField";

export interface Choice<T> {
  value: T;
  label: string;
  tone: "bad" | "good" | "info";
  effect: string;
}

interface Props<T> {
  /** They take the keys 1, 2 and so on. */
  choices: Choice<T>[];
  draft: Draft;
  needsNote?: boolean;
  /** Nothing can be submitted at present. */
  blocked: boolean;
  onSubmit: (value: T) => void;
  /** Other ways out. */
  children?: ComponentChildren;
}

/**
 * A key only chooses, and a second action sends: a stray key press never rules. The choices are not radio buttons,
 * which would let the arrows that seek in the replay change the ruling.
 */
export function Decision<T extends string>({ choices, draft, needsNote, blocked, onSubmit, children }: Props<T>) {
  const [chosen, choose] = useState<T>();
  const row = useRef<HTMLDivElement>(null);
  const lacksNote = needsNote === true && draft.text.trim() === "";
  const ready = chosen !== undefined && !blocked && draft.excess === 0 && !lacksNote;
  const submit = () => {
    if (ready) onSubmit(chosen);
    else if (lacksNote) row.current?.querySelector("textarea")?.focus();
  };

  useShortcuts([
    ...choices.map(({ value, label }, i) => ({
      key: String(i + 1),
      does: `Choose: ${label.toLowerCase()}`,
      run: () => choose(value),
    })),
    { key: "Ctrl+Enter", does: "Submit what you chose", run: submit },
  ]);

  return (
    <div class="bar-row" ref={row}>
      {choices.map(({ value, label, tone, effect }, i) => (
        <button
          key={value}
          class={`button verdict ${chosen === value ? tone : ""}`}
          aria-pressed={chosen === value}
          title={effect}
          onClick={() => choose(value)}
        >
          {label} <kbd aria-hidden="true">{i + 1}</kbd>
        </button>
      ))}
      <NoteField draft={draft} hint={needsNote ? "Your reason (required)" : "Note, for moderators only"} />
      <button class="button primary" disabled={!ready} onClick={submit}>
        Submit <kbd aria-hidden="true">Ctrl+Enter</kbd>
      </button>
      {children}
    </div>
  );
}
