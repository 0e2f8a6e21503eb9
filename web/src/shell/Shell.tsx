import "./shell.css";
import type { ComponentChildren } from "preact";
import { useLocation } from "preact-iso/router";
import { useEffect, useMemo, useState } from "preact/hooks";
import { api, asApiError, type Session } from "../api/client";
import { KeyList } from "../ui/KeyList";
import { useShortcuts } from "../ui/shortcuts";
import { DeskContext } from "./context";
import logo from "./logo.svg";
import { switchTheme } from "./theme";

const noticeMs = 6000;

interface Props {
  session: Session;
  onSignedOut: () => void;
  children: ComponentChildren;
}

/** What surrounds every page: the navigation, the list of keys and passing notices. */
export function Shell({ session, onSignedOut, children }: Props) {
  const { path, route } = useLocation();
  const [listingKeys, setListingKeys] = useState(false);
  const [notice, announce] = useState<ComponentChildren>(null);
  const desk = useMemo(() => ({ session, announce }), [session]);

  useEffect(() => {
    const timer = setTimeout(() => announce(null), noticeMs);
    return () => clearTimeout(timer);
  }, [notice]);

  useShortcuts([
    { key: "q", does: "Go to the queue", run: () => route("/") },
    { key: "r", does: "Go to the replays", run: () => route("/replays") },
    { key: "?", does: "List the keys", run: () => setListingKeys(true) },
  ]);

  const signOut = () => {
    api.signOut().then(onSignedOut, (thrown: unknown) => announce(`Still signed in. ${asApiError(thrown).message}`));
  };

  return (
    <DeskContext.Provider value={desk}>
      <header class="bar">
        <span class="brand">
          <img src={logo} alt="" width="22" height="22" />
          Hindsight
        </span>
        <nav aria-label="Main">
          <a href="/" aria-current={path === "/" || path.startsWith("/cases/")}>
            Queue
          </a>
          <a href="/replays" aria-current={path === "/replays"}>
            Replays
          </a>
        </nav>
        <button class="button plain" onClick={() => setListingKeys(true)}>
          Keys <kbd aria-hidden="true">?</kbd>
        </button>
        <button class="button plain" onClick={switchTheme} aria-label="Switch theme" title="Switch theme">
          <svg width="16" height="16" aria-hidden="true">
            <circle cx="8" cy="8" r="6.5" fill="none" stroke="currentColor" stroke-width="1.5" />
            <path d="M8 1.5a6.5 6.5 0 0 1 0 13z" fill="currentColor" />
          </svg>
        </button>
        <bdi class="who clip" title={`Signed in as ${session.role}`}>
          {session.name}
        </bdi>
        <button class="button plain" onClick={signOut}>
          Sign out
        </button>
      </header>
      <main>{children}</main>
      <div class="notice" role="status">
        {notice && <p>{notice}</p>}
      </div>
      {listingKeys && <KeyList onClose={() => setListingKeys(false)} />}
    </DeskContext.Provider>
  );
}
