import type { ComponentType } from "preact";
import { Route, Router } from "preact-iso/router";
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
function guarded({ component, needs = "reviewer" }: Page) {
  const Content = component as ComponentType;
  return function Guard(props: object) {
    const { may, games } = useDesk();
    if (may(needs)) return <Content {...props} />;
    return needs === "unblinded" && !games ? <p class="loading">Loading…</p> : <Forbidden />;
  };
}

function Forbidden() {
  return <DeadEnd title="This page is not open to your role" text="An administrator can change your role." />;
}

function NotFound() {
  return <DeadEnd title="No such page" text="Check that the link is whole." />;
}

function DeadEnd({ title, text }: { title: string; text: string }) {
  useTitle(title);
  return (
    <Empty title={title}>
      <p>{text}</p>
      <a class="button" href="/">
        Back to the queue
      </a>
    </Empty>
  );
}
