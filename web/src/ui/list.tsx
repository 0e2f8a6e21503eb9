// The parts that every paged list shares.
import "./list.css";
import { useLocation } from "preact-iso/router";
import { address } from "./address";
import { useShortcuts } from "./shortcuts";

export const pageSize = 50;

interface Tab {
  label: string;
  href: string;
  current: boolean;
}

export function Tabs({ label, tabs }: { label: string; tabs: Tab[] }) {
  return (
    <nav class="tabs" aria-label={label}>
      {tabs.map((tab) => (
        <a key={tab.href} href={tab.href} aria-current={tab.current ? "page" : undefined}>
          {tab.label}
        </a>
      ))}
    </nav>
  );
}

/** The API's cursors lead only forwards, so the way back is remembered: a page's address to the one before it. */
const cameFrom = new Map<string, string>();

export function Pager({ next }: { next: string | null }) {
  const { url, path, query } = useLocation();
  if (!query.cursor && !next) return null;
  const page = (cursor?: string) => address(path, { ...query, cursor });
  const previous = cameFrom.get(url);
  const follow = (href: string) => {
    cameFrom.set(href, url);
    scrollTo(0, 0);
  };
  return (
    <nav class="pager" aria-label="Pages">
      {query.cursor && (
        <a class="button" href={previous ?? page()}>
          {previous ? "Previous page" : "First page"}
        </a>
      )}
      {next && (
        <a class="button" href={page(next)} onClick={() => follow(page(next))}>
          Next page
        </a>
      )}
    </nav>
  );
}

/** Lets j and k move the focus between the rows' links. */
export function useRowKeys(noun: string) {
  const move = (step: number) => {
    const links = [...document.querySelectorAll<HTMLElement>("a.row-link")];
    const at = links.findIndex((link) => link === document.activeElement);
    links[at < 0 ? 0 : at + step]?.focus();
  };
  useShortcuts([
    { key: "j", does: `Next ${noun}; Enter opens it`, run: () => move(1), repeats: true },
    { key: "k", does: `Previous ${noun}`, run: () => move(-1), repeats: true },
  ]);
}
