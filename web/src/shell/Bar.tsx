import "./shell.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { KeyList } from "../ui/KeyList";
import { useShortcuts } from "../ui/shortcuts";
import logo from "./logo.svg";
import { switchTheme } from "./theme";

/** The top of every page, with the list of keys and the theme. */
export function Bar({ account, children }: { account?: ComponentChildren; children: ComponentChildren }) {
  const [listingKeys, setListingKeys] = useState(false);
  useShortcuts([{ key: "?", does: "List the keys", run: () => setListingKeys(true) }]);
  return (
    <>
      <header class="bar">
        <span class="brand">
          <img src={logo} alt="" width="22" height="22" />
          Hindsight
        </span>
        {children}
        <button class="button plain" onClick={() => setListingKeys(true)}>
          Keys <kbd aria-hidden="true">?</kbd>
        </button>
        <button class="button plain" onClick={switchTheme} aria-label="Switch theme" title="Switch theme">
          <svg width="16" height="16" aria-hidden="true">
            <circle cx="8" cy="8" r="6.5" fill="none" stroke="currentColor" stroke-width="1.5" />
            <path d="M8 1.5a6.5 6.5 0 0 1 0 13z" fill="currentColor" />
          </svg>
        </button>
        {account}
      </header>
      {listingKeys && <KeyList onClose={() => setListingKeys(false)} />}
    </>
  );
}
