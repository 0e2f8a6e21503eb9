import "./shell.css";
import type { ComponentChildren } from "preact";
import { useLocation } from "preact-iso/router";
import { useEffect, useMemo, useState } from "preact/hooks";
import { api, type Role, type Session } from "../api/client";
import { useResource } from "../api/resource";
import { forgetDrafts } from "../case/draft";
import { queueAddress } from "../queue/order";
import { KeyList } from "../ui/KeyList";
import { useShortcuts } from "../ui/shortcuts";
import { AccountMenu } from "./AccountMenu";
import { DeskContext } from "./context";
import logo from "./logo.svg";
import { Navigation } from "./Navigation";
import { switchTheme } from "./theme";

const noticeMs = 6000;
const gamesRefreshMs = 30_000;
const ranks: Role[] = ["reviewer", "senior", "administrator"];

interface Props {
  session: Session;
  onSignedOut: () => void;
  children: ComponentChildren;
}

/** What surrounds every page: the navigation, the list of keys and passing notices. */
export function Shell({ session, onSignedOut, children }: Props) {
  const { route } = useLocation();
  const [listingKeys, setListingKeys] = useState(false);
  const [notice, announce] = useState<ComponentChildren>(null);
  const games = useResource(api.games, gamesRefreshMs).data?.items;
  const desk = useMemo(() => {
    const has = (role: Role) => ranks.indexOf(session.role) >= ranks.indexOf(role);
    const unblinded = has("senior") || (games?.some((game) => !game.blind) ?? false);
    const may = (need: Role | "unblinded") => (need === "unblinded" ? unblinded : has(need));
    return { session, may, games, announce };
  }, [session, games]);

  useEffect(() => {
    const timer = setTimeout(() => announce(null), noticeMs);
    return () => clearTimeout(timer);
  }, [notice]);

  useEffect(() => forgetDrafts(session.name), [session.name]);

  useShortcuts([
    { key: "q", does: "Go to the queue", run: () => route(queueAddress()) },
    { key: "?", does: "List the keys", run: () => setListingKeys(true) },
  ]);

  return (
    <DeskContext.Provider value={desk}>
      <header class="bar">
        <span class="brand">
          <img src={logo} alt="" width="22" height="22" />
          Hindsight
        </span>
        <Navigation />
        <button class="button plain" onClick={() => setListingKeys(true)}>
          Keys <kbd aria-hidden="true">?</kbd>
        </button>
        <button class="button plain" onClick={switchTheme} aria-label="Switch theme" title="Switch theme">
          <svg width="16" height="16" aria-hidden="true">
            <circle cx="8" cy="8" r="6.5" fill="none" stroke="currentColor" stroke-width="1.5" />
            <path d="M8 1.5a6.5 6.5 0 0 1 0 13z" fill="currentColor" />
          </svg>
        </button>
        <AccountMenu onSignedOut={onSignedOut} />
      </header>
      <main>{children}</main>
      <div class="notice" role="status">
        {notice && <p>{notice}</p>}
      </div>
      {listingKeys && <KeyList onClose={() => setListingKeys(false)} />}
    </DeskContext.Provider>
  );
}
