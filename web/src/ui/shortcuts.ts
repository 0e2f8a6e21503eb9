import { useLayoutEffect, useRef } from "preact/hooks";

interface Shortcut {
  /** A KeyboardEvent.key, or "Space". After "Ctrl+", it needs Control or Command, and works while typing too. */
  key: string;
  /** What the list of keys says about it. */
  does: string;
  run: () => void;
  /** It runs again and again while its key is held. Others run once for each press. */
  repeats?: boolean;
}

const mounted = new Set<{ current: Shortcut[] }>();

/** The shortcuts that work on the page as it is now. */
export function activeShortcuts(): Shortcut[] {
  return [...mounted].flatMap((group) => group.current);
}

/** Binds keys for as long as the component is on the page. */
export function useShortcuts(shortcuts: Shortcut[]) {
  const group = useRef(shortcuts);
  group.current = shortcuts;
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent) => {
      const key = pressed(event);
      const shortcut = group.current.find((s) => s.key === key);
      if (!shortcut) return;
      event.preventDefault();
      if (shortcut.repeats || !event.repeat) shortcut.run();
    };
    mounted.add(group);
    addEventListener("keydown", listen);
    return () => {
      mounted.delete(group);
      removeEventListener("keydown", listen);
    };
  }, []);
}

function pressed(event: KeyboardEvent): string | undefined {
  // A dialog that this very key has closed is still on the event's path.
  const inDialog = event.composedPath().some((target) => target instanceof HTMLDialogElement);
  if (event.isComposing || inDialog || document.querySelector("dialog[open]")) return undefined;
  // Many layouts type brackets with AltGr, which Windows reports as Control and Alt.
  if ((event.ctrlKey || event.metaKey) && !event.altKey) return `Ctrl+${event.key}`;
  if (event.altKey && !/^[[\]]$/.test(event.key)) return undefined;
  const key = event.key === " " ? "Space" : event.key;
  return event.metaKey || (event.target instanceof Element && needs(event.target, key)) ? undefined : key;
}

/**
 * Whether the focused control has its own use for a key. Controls inside a data-shortcuts element keep only what they
 * cannot do without, so that a click on one does not silence the keys around it.
 */
function needs(control: Element, key: string): boolean {
  if (control.matches("textarea, input:not([type=radio], [type=checkbox], [type=range])")) return true;
  if (key.startsWith("Arrow")) return control.matches("select, [type=radio]");
  if (control.closest("[data-shortcuts]")) return false;
  return control.matches(key === "Space" ? "select, button, summary, [type=checkbox]" : "select");
}

/** Ctrl+Enter inside a dialog, where shortcuts rest. A key that is still held from before does not count. */
export function isSubmitKey(event: KeyboardEvent): boolean {
  return event.key === "Enter" && (event.ctrlKey || event.metaKey) && !event.repeat;
}
