import "../account/account.css";
import "./admin.css";
import type { ComponentChildren } from "preact";
import { useLocation } from "preact-iso/router";
import { Tabs } from "../ui/list";
import { useShortcuts } from "../ui/shortcuts";
import { useTitle } from "../ui/title";

const parts = [
  { label: "People", href: "/admin/people" },
  { label: "Machines", href: "/admin/machines" },
  { label: "Games", href: "/admin/games" },
  { label: "Known answers", href: "/admin/known-answers" },
  { label: "Webhooks", href: "/admin/webhooks" },
  { label: "Assets", href: "/admin/assets" },
  { label: "Reanalyses", href: "/admin/reanalyses" },
  { label: "Links", href: "/admin/links" },
];

/** The frame of every administration page. */
export function AdminPage({ title, children }: { title: string; children: ComponentChildren }) {
  useTitle(title);
  const { path, route } = useLocation();
  useShortcuts(
    parts.map(({ label, href }, i) => ({ key: `${i + 1}`, does: `Go to ${label}`, run: () => route(href) })),
  );
  return (
    <div class="list-page managing">
      <header>
        <h1>Administration</h1>
        <Tabs label="Administration" tabs={parts.map((part) => ({ ...part, current: path.startsWith(part.href) }))} />
      </header>
      {children}
    </div>
  );
}

interface AddProps {
  label: string;
  onClick: () => void;
}

/** The button that adds to a page's list, with its key. */
export function AddButton({ label, onClick }: AddProps) {
  useShortcuts([{ key: "a", does: label, run: onClick }]);
  return (
    <button class="button primary" onClick={onClick}>
      {label} <kbd aria-hidden="true">a</kbd>
    </button>
  );
}
