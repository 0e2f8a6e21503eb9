import "./dialog.css";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";

interface Props {
  title: ComponentChildren;
  onClose: () => void;
  /** For keys of its own, since the page's shortcuts rest while it is open. */
  onKeyDown?: (event: KeyboardEvent) => void;
  children: ComponentChildren;
}

/** A modal dialog, open while it is rendered. The browser keeps the focus inside, and closes it on Escape. */
export function Dialog({ title, onClose, onKeyDown, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const opener = document.activeElement;
    dialog.current?.showModal();
    // Until the dialog has left the page, nothing behind it can take the focus.
    return () => queueMicrotask(() => opener instanceof HTMLElement && opener.focus());
  }, []);
  return (
    <dialog ref={dialog} aria-labelledby={heading} onClose={onClose} onKeyDown={onKeyDown}>
      <h2 id={heading}>{title}</h2>
      {children}
    </dialog>
  );
}
