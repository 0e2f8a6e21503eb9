// Labelled controls. Each passes its other properties on to the element.
import "./form.css";
import type { ComponentChildren, ComponentProps } from "preact";
import { useId } from "preact/hooks";

interface Caption {
  label: ComponentChildren;
  hint?: ComponentChildren;
}

interface Ties {
  id: string;
  "aria-describedby"?: string;
}

function Labelled({ label, hint, kind, control }: Caption & { kind: string; control: (t: Ties) => ComponentChildren }) {
  const id = useId();
  const hintId = hint ? `${id}-hint` : undefined;
  return (
    <div class={kind}>
      <label for={id}>{label}</label>
      {control({ id, "aria-describedby": hintId })}
      {hint && (
        <p id={hintId} class="hint">
          {hint}
        </p>
      )}
    </div>
  );
}

export function Field({ label, hint, ...input }: Caption & ComponentProps<"input">) {
  return <Labelled kind="field" label={label} hint={hint} control={(ties) => <input {...input} {...ties} />} />;
}

export function TextArea({ label, hint, ...area }: Caption & ComponentProps<"textarea">) {
  return <Labelled kind="field" label={label} hint={hint} control={(ties) => <textarea {...area} {...ties} />} />;
}

export function Select({ label, hint, ...select }: Caption & ComponentProps<"select">) {
  return <Labelled kind="field" label={label} hint={hint} control={(ties) => <select {...select} {...ties} />} />;
}

export function Choice({ label, hint, ...input }: Caption & ComponentProps<"input"> & { type: "checkbox" | "radio" }) {
  return <Labelled kind="choice" label={label} hint={hint} control={(ties) => <input {...input} {...ties} />} />;
}

export function Choices({ legend, children }: { legend: string; children: ComponentChildren }) {
  return (
    <fieldset class="choices">
      <legend>{legend}</legend>
      {children}
    </fieldset>
  );
}
