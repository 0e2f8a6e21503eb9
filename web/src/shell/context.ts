import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Game, Role, Session } from "../api/client";

/** What the shell offers the page inside it. */
interface Desk {
  session: Session;
  /** Whether the person has this role or a higher one. "unblinded" asks whether they may see players in any game. */
  may: (need: Role | "unblinded") => boolean;
  /** The games that the desk knows. Undefined until they have loaded. */
  games?: Game[];
  /** Shows a short message that outlasts a move to another page. */
  announce: (message: ComponentChildren) => void;
}

export const DeskContext = createContext<Desk | undefined>(undefined);

export function useDesk(): Desk {
  const desk = useContext(DeskContext);
  if (!desk) throw new Error("a page was rendered outside the shell");
  return desk;
}
