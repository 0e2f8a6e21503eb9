import { useRef, useState } from "preact/hooks";
import type { Case } from "../api/client";

export interface Row {
  item: Case;
  /** It has left the list, and stays only so that the rows below it do not move. */
  gone: boolean;
}

/**
 * Keeps the rows in their places while the pointer or the focus is among them, with their contents still fresh.
 * Spread `holders` on the element that has the rows.
 */
export function useSteadyRows(latest: Case[]) {
  const [pointed, setPointed] = useState(false);
  const [focused, setFocused] = useState(false);
  const [, setCatchUps] = useState(0);
  const placed = useRef(latest);
  if (!(pointed || focused) || placed.current.length === 0) placed.current = latest;

  const fresh = new Map(latest.map((item) => [item.id, item]));
  const rows: Row[] = placed.current.map((old) => ({ item: fresh.get(old.id) ?? old, gone: !fresh.has(old.id) }));
  placed.current = rows.map((row) => row.item);

  return {
    rows,
    arrivals: latest.length - rows.filter((row) => !row.gone).length,
    catchUp: () => {
      placed.current = latest;
      // A row that is removed takes the focus with it, and no event says so.
      if (rows.some(({ item, gone }) => gone && document.activeElement?.id === item.id)) setFocused(false);
      setCatchUps((n) => n + 1);
    },
    holders: {
      onPointerEnter: () => setPointed(true),
      onPointerLeave: () => setPointed(false),
      onFocusIn: () => setFocused(true),
      onFocusOut: (event: FocusEvent) =>
        setFocused(event.relatedTarget instanceof Node && (event.currentTarget as Node).contains(event.relatedTarget)),
    },
  };
}
