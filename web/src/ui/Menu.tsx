import "./menu.css";
import type { ComponentChildren } from "preact";
import { useId, useRef } from "preact/hooks";

interface Props {
  label: ComponentChildren;
  /** Added to the button's classes. */
  class?: string;
  /** Links and buttons. */
  children: ComponentChildren;
}

/** A button that drops a few actions down. The browser closes it on Escape and on a click elsewhere. */
export function Menu({ label, class: look = "", children }: Props) {
  const id = useId();
  const menu = useRef<HTMLDivElement>(null);
  const placeUnder = (button: HTMLElement) => {
    const { bottom, right } = button.getBoundingClientRect();
    menu.current?.style.setProperty("inset", `${bottom + 4}px ${document.body.clientWidth - right}px auto auto`);
  };
  return (
    <>
      <button class={`button ${look}`} popovertarget={id} onClick={(event) => placeUnder(event.currentTarget)}>
        {label}
        <svg width="10" height="10" aria-hidden="true">
          <path d="m1 3 4 4 4-4" fill="none" stroke="currentColor" stroke-width="1.5" />
        </svg>
      </button>
      <div id={id} ref={menu} class="menu" popover="auto" onClick={() => menu.current?.hidePopover()}>
        {children}
      </div>
    </>
  );
}
