import "./audit.css";
import { useCallback } from "preact/hooks";
import { accounts } from "../admin/people/calls";
import { webhooks } from "../admin/webhooks/calls";
import { answer, http } from "../api/client";
import { seldomMs, useResource } from "../api/resource";
import { address } from "../ui/address";
import { DateFilter, periodOf, SearchFilter, SelectFilter, useFilters } from "../ui/filters";
import { pageSize } from "../ui/list";
import { Empty } from "../ui/states";
import { Listing, Table } from "../ui/Table";
import { useTitle } from "../ui/title";
import { describe, type Entry, families } from "./actions";
import { type Directory, Subject } from "./Subject";

export function AuditPage() {
  useTitle("Audit log");
  const [query] = useFilters();
  const { actor, action, subject, cursor } = query;
  const { from, to } = periodOf(query);
  const filter = { actor, action, subject, from, to };
  const filtered = Object.values(filter).some(Boolean);

  const load = useCallback(
    () =>
      answer(http.GET("/audit", { params: { query: { actor, action, subject, from, to, cursor, limit: pageSize } } })),
    [actor, action, subject, from, to, cursor],
  );
  const entries = useResource(load, 10_000);
  const directory = {
    accounts: useResource(accounts.list, seldomMs).data?.items,
    webhooks: useResource(webhooks.list, seldomMs).data?.items,
  };
  const actors = directory.accounts?.map(({ name }) => ({ value: name, label: name })) ?? [];

  return (
    <div class="list-page audit">
      <header>
        <h1>Audit log</h1>
        <span class="muted">Who did what, and when. No line can be changed or deleted.</span>
        <a class="button" download href={address("/api/v1/exports/audit.csv", filter)}>
          Download CSV
        </a>
      </header>
      <div class="filters">
        <SelectFilter name="actor" label="Actor" options={[{ value: "", label: "Anyone" }, ...actors]} />
        <ActionFilter />
        <SearchFilter name="subject" label="Subject" placeholder="A whole case id, account or game" />
        <DateFilter name="from" label="From" />
        <DateFilter name="to" label="To" />
        {filtered && (
          <a class="button plain" href="/audit">
            Clear filters
          </a>
        )}
      </div>
      <Listing
        resource={entries}
        what="the audit log"
        empty={<Empty title={filtered ? "Nothing matches these filters" : "Nothing has happened yet"} />}
      >
        {(items) => <Entries entries={items} directory={directory} />}
      </Listing>
    </div>
  );
}

function ActionFilter() {
  const [{ action = "" }, change] = useFilters();
  const groups = Object.entries(families).map(([family, { label, actions }]) => {
    const each = Object.entries(actions).map(([name, [did]]) => ({ value: `${family}.${name}`, label: did }));
    return { label, options: each.length > 1 ? [{ value: `${family}.*`, label: `${label}: all` }, ...each] : each };
  });
  const offered = groups.some(({ options }) => options.some(({ value }) => value === action));
  return (
    <select aria-label="Action" value={action} onChange={(event) => change({ action: event.currentTarget.value })}>
      <option value="">Any action</option>
      {action && !offered && <option value={action}>{action}</option>}
      {groups.map(({ label, options }) => (
        <optgroup key={label} label={label}>
          {options.map((option) => (
            <option key={option.value} value={option.value}>
              {option.label}
            </option>
          ))}
        </optgroup>
      ))}
    </select>
  );
}

const times = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "medium" });

function Entries({ entries, directory }: { entries: Entry[]; directory: Directory }) {
  return (
    <Table
      label="Audit log"
      rows={entries.map((entry) => ({ entry, ...describe(entry) }))}
      rowKey={({ entry }) => entry.id}
      columns={[
        {
          head: "Time",
          width: 180,
          cell: ({ entry: { at } }) => (
            <time class="muted" dateTime={at} title={at}>
              {times.format(new Date(at))}
            </time>
          ),
        },
        {
          head: "Actor",
          width: 170,
          cell: ({ entry }) =>
            entry.actor ?? <span class="muted">{entry.action === "signin.failed" ? "Someone" : "Hindsight"}</span>,
        },
        {
          head: "Action",
          cell: ({ entry, did, more }) => (
            <>
              <span title={entry.action}>{did}</span> {more && <bdi class="muted">· {more}</bdi>}{" "}
              {entry.detail.alone === true && <span class="badge warn">On their own ruling: no one else could</span>}
            </>
          ),
        },
        {
          head: "Subject",
          width: 220,
          cell: ({ entry, subject }) => <Subject entry={entry} kind={subject} directory={directory} />,
        },
        {
          head: "History",
          unseen: true,
          numeric: true,
          width: 90,
          cell: ({ entry: { subject } }) =>
            subject && (
              <a class="muted" href={address("/audit", { subject })} title="Everything about this subject">
                History
              </a>
            ),
        },
      ]}
    />
  );
}
