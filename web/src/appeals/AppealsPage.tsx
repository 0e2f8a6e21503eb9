import "./appeals.css";
import { useLocation } from "preact-iso/router";
import { useCallback } from "preact/hooks";
import type { Appeal } from "../api/client";
import { useResource } from "../api/resource";
import { review } from "../api/review";
import { address } from "../ui/address";
import { Entry } from "../ui/Entry";
import { Ago, playerName } from "../ui/labels";
import { caseAddress } from "../ui/links";
import { pageSize, Tabs, useRowKeys } from "../ui/list";
import { Empty } from "../ui/states";
import { type Column, Listing, Table } from "../ui/Table";
import { useTitle } from "../ui/title";

const states = ["pending", "granted", "upheld"] as const;

const words: Record<Appeal["state"], { tab: string; none: string; about: string }> = {
  pending: {
    tab: "Pending",
    none: "No appeal is waiting",
    about: "A game backend files a player's appeal through the API, or a senior does on the case's page.",
  },
  granted: { tab: "Granted", none: "No appeal has been granted", about: "Granting one lifts the conviction." },
  upheld: {
    tab: "Conviction upheld",
    none: "No conviction has been upheld",
    about: "An appeal that fails is kept here.",
  },
};

const columns: Column<Appeal>[] = [
  {
    head: "Player",
    width: "24%",
    cell: (a) => (
      <Entry
        href={caseAddress(a.case_id)}
        name={playerName(a)}
        details={[a.game, playerName(a) !== a.player_id && a.player_id]}
      />
    ),
  },
  {
    head: "Their statement",
    cell: ({ statement }) =>
      statement.trim() ? <bdi class="statement">{statement}</bdi> : <span class="muted">They gave none.</span>,
  },
  { head: "Filed", width: 124, cell: (a) => <Ago time={a.filed_at} /> },
];

const decided: Column<Appeal> = {
  head: "Decided",
  width: 124,
  cell: (a) => a.decided_at && <Ago time={a.decided_at} />,
};

const decider: Column<Appeal> = {
  head: "Who may decide",
  width: 220,
  cell: (a) =>
    a.may_decide ? <span class="badge info">You may</span> : <span class="muted">Another senior: you voted</span>,
};

export function AppealsPage() {
  useTitle("Appeals");
  useRowKeys("appeal");
  const { query } = useLocation();
  const state = states.find((s) => s === query.state) ?? "pending";
  const { cursor } = query;
  const appeals = useResource(useCallback(() => review.appeals({ state, cursor, limit: pageSize }), [state, cursor]));
  const tabs = states.map((s) => ({
    label: words[s].tab,
    href: address("/appeals", { state: s === "pending" ? undefined : s }),
    current: s === state,
  }));
  const empty = (
    <Empty title={words[state].none}>
      <p>{words[state].about}</p>
    </Empty>
  );

  return (
    <div class="list-page">
      <header>
        <h1>Appeals</h1>
        <Tabs label="State" tabs={tabs} />
        <a class="button" href="/appeals/bulk">
          Overturn in bulk…
        </a>
      </header>
      <Listing resource={appeals} what="the appeals" empty={empty}>
        {(items) => (
          <Table
            label="Appeals"
            rows={items}
            rowKey={({ id }) => id}
            columns={[...columns, state === "pending" ? decider : decided]}
          />
        )}
      </Listing>
      {appeals.data?.items[0] && (
        <p class="muted small">The oldest comes first. An appeal is decided on its case's page.</p>
      )}
    </div>
  );
}
