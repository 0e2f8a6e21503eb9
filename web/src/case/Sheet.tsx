import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useShortcuts } from "../ui/shortcuts";

export type SheetName = "Findings" | "History";

interface Props {
  name: SheetName;
  onClose: () => void;
  children: ComponentChildren;
}

/** Reading matter over the charts. The replay and the ruling stay in reach beside it. */
export function Sheet({ name, onClose, children }: Props) {
  const body = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    body.current?.focus();
    body.current?.scrollTo(0, 0);
  }, [name]);
  useShortcuts([{ key: "Escape", does: `Close the ${name.toLowerCase()}`, run: onClose }]);
  return (
    <section class="sheet" aria-label={name}>
      <header>
        <h2>{name}</h2>
        <button class="button plain" onClick={onClose}>
          Close <kbd aria-hidden="true">Esc</kbd>
        </button>
      </header>
      <div ref={body} tabIndex={0}>
        {children}
      </div>
    </section>
  );
}
