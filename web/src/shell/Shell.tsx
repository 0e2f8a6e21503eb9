import type { ComponentChildren } from "preact";
import { useLocation } from "preact-iso/router";
import { useEffect, useMemo, useState } from "preact/hooks";
import { api, type Role, type Session } from "../api/client";
import { seldomMs, useResource } from "../api/resource";
import { forgetDrafts } from "../case/draft";
import { queueAddress } from "../queue/order";
import { useShortcuts } from "../ui/shortcuts";
import { AccountMenu } from "./AccountMenu";
import { Bar } from "./Bar";
import { DeskContext, type Need } from "./context";
import { Navigation } from "./Navigation";

const noticeMs = 6000;
const ranks: Role[] = ["spectator", "reviewer", "senior", "administrator"];
const noGames = () => Promise.resolve({ items: [], next: null });

interface Props {
  session: Session;
  onSignedOut: () => void;
  children: ComponentChildren;
}

/** What surrounds every page: the navigation and passing notices. */
export function Shell({ session, onSignedOut, children }: Props) {
  const { route } = useLocation();
  const [notice, announce] = useState<ComponentChildren>(null);
  const spectator = session.role === "spectator";
  const games = useResource(spectator ? noGames : api.games, seldomMs).data?.items;
  const desk = useMemo(() => {
    const has = (role: Role) => ranks.indexOf(session.role) >= ranks.indexOf(role);
    const unblinded = has("senior") || (games?.some((game) => !game.blind) ?? false);
    const may = (need: Need) =>
      need === "watcher" ? spectator || unblinded : need === "unblinded" ? unblinded : has(need);
    return { session, may, games, announce };
  }, [session, spectator, games]);

  useEffect(() => {
    const timer = setTimeout(() => announce(null), noticeMs);
    return () => clearTimeout(timer);
  }, [notice]);

  useEffect(() => forgetDrafts(session.name), [session.name]);

  useShortcuts(spectator ? [] : [{ key: "q", does: "Go to the queue", run: () => route(queueAddress()) }]);

  return (
    <DeskContext.Provider value={desk}>
      <Bar account={<AccountMenu onSignedOut={onSignedOut} />}>
        <Navigation />
      </Bar>
      <main>{children}</main>
      <div class="notice" role="status">
        {notice && <p>{notice}</p>}
      </div>
    </DeskContext.Provider>
  );
}
