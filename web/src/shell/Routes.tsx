import type { ComponentType } from "preact";
import { Route, Router, useLocation } from "preact-iso/router";
import { useEffect } from "preact/hooks";
import { Empty } from "../ui/states";
import { useTitle } from "../ui/title";
import { useDesk } from "./context";
import { type Page, pages } from "./pages";

const routes = pages.map((page) => ({ path: page.path, component: guarded(page) }));

export function Routes() {
  return (
    <Router>
      {routes.map((route) => (
        <Route key={route.path} {...route} />
      ))}
      <Route default component={NotFound} />
    </Router>
  );
}

/** The server decides what anyone gets. This only spares them a page of refusals. */
function guarded({ path, component, needs = "reviewer" }: Page) {
  const Content = component as ComponentType;
  return function Guard(props: object) {
    const { may, games } = useDesk();
    if (may(needs)) return <Content {...props} />;
    if (path === "/") return <ToLive />;
    return (needs === "unblinded" || needs === "watcher") && !games ? <p class="loading">Loading…</p> : <Forbidden />;
  };
}

/** Where someone without a queue begins. */
function ToLive() {
  const { route } = useLocation();
  useEffect(() => route("/live", true), [route]);
  return null;
}

function Forbidden() {
  return <DeadEnd title="This page is not open to your role" text="An administrator can change your role." />;
}

function NotFound() {
  return <DeadEnd title="No such page" text="Check that the link is whole." />;
}

function DeadEnd({ title, text }: { title: string; text: string }) {
  useTitle(title);
  const { may } = useDesk();
  return (
    <Empty title={title}>
      <p>{text}</p>
      <a class="button" href="/">
        {may("reviewer") ? "Back to the queue" : "Back to the live matches"}
      </a>
    </Empty>
  );
}
