import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Game, Role, Session } from "../api/client";

/**
 * The least role that may do a thing. "unblinded" is a senior, or a reviewer in some game without blind review.
 * "watcher" is one of those, or a spectator.
 */
export type Need = Role | "unblinded" | "watcher";

/** What the shell offers the page inside it. */
interface Desk {
  session: Session;
  may: (need: Need) => boolean;
  /** The games that the desk knows. Undefined until they have loaded. A spectator is told of none. */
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
