import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Session } from "../api/client";

/** What the shell offers the page inside it. */
interface Desk {
  session: Session;
  /** Shows a short message that outlasts a move to another page. */
  announce: (message: ComponentChildren) => void;
}

export const DeskContext = createContext<Desk | undefined>(undefined);

export function useDesk(): Desk {
  const desk = useContext(DeskContext);
  if (!desk) throw new Error("a page was rendered outside the shell");
  return desk;
}
