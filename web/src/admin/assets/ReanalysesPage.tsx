import { useLocation } from "preact-iso/router";
import { useCallback, useState } from "preact/hooks";
import { useResource } from "../../api/resource";
import { useAction } from "../../ui/action";
import { Card } from "../../ui/Card";
import { Details } from "../../ui/Entry";
import { Problem } from "../../ui/Form";
import { count, dateAndTime } from "../../ui/format";
import { Ago } from "../../ui/labels";
import { Empty } from "../../ui/states";
import { type Column, Listing, Table } from "../../ui/Table";
import { AddButton, AdminPage } from "../AdminPage";
import { reanalyses, type Reanalysis } from "./calls";
import { Reanalyse } from "./Reanalyse";

const facts: Column<Reanalysis>[] = [
  {
    head: "Of",
    width: "30%",
    cell: ({ selection: { all, rejected, game, map, match, from, to } }) => (
      <Details
        parts={[
          all && "Everything",
          rejected && "Rejected replays",
          game,
          map && `map ${map}`,
          match && `match ${match}`,
          from && `from ${dateAndTime(from)}`,
          to && `before ${dateAndTime(to)}`,
        ]}
      />
    ),
  },
  {
    head: "Status",
    width: 160,
    cell: ({ waiting, total }) =>
      waiting > 0 ? (
        <span class="badge info">
          {total - waiting} of {total}
        </span>
      ) : (
        <span class="badge neutral">Done</span>
      ),
  },
  { head: "Result", cell: result },
  {
    head: "Requested",
    width: 130,
    cell: ({ requested_at, requested_by }) => (
      <>
        <Ago time={requested_at} />
        <div class="clip muted small">{requested_by}</div>
      </>
    ),
  },
];

function result(reanalysis: Reanalysis) {
  const outcomes = ["changed", "unchanged", "failed", "skipped"] as const;
  return (
    <>
      <Details parts={outcomes.map((outcome) => reanalysis[outcome] > 0 && `${reanalysis[outcome]} ${outcome}`)} />
      {reanalysis.failures.length > 0 && (
        <details class="attempts">
          <summary>{count(reanalysis.failures.length, "reason")}</summary>
          <ol>
            {reanalysis.failures.map(({ subject, reason }, i) => (
              <li key={i}>
                <Details parts={[subject, reason]} />
              </li>
            ))}
          </ol>
        </details>
      )}
    </>
  );
}

/** A game in the address, with or without a map, opens the dialog for it. */
export function ReanalysesPage() {
  const { query, route } = useLocation();
  const { cursor, game, map } = query;
  const list = useResource(useCallback(() => reanalyses.list(cursor), [cursor]));
  const [asking, setAsking] = useState(game !== undefined);
  const close = () => {
    setAsking(false);
    route("/admin/reanalyses", true);
    list.refresh();
  };
  const actions: Column<Reanalysis> = {
    head: "Actions",
    unseen: true,
    width: 110,
    numeric: true,
    cell: ({ id, waiting }) => waiting > 0 && <Stop id={id} onStopped={list.refresh} />,
  };
  return (
    <AdminPage title="Reanalyses">
      <Card
        title="Reanalyses"
        about="Run stored replays again after a map arrives or a detector changes. Past verdicts stand."
        actions={<AddButton label="Reanalyse" onClick={() => setAsking(true)} />}
      >
        <Listing resource={list} what="the reanalyses" empty={<Empty title="Nothing has been reanalysed" />}>
          {(items) => <Table label="Reanalyses" rows={items} rowKey={({ id }) => id} columns={[...facts, actions]} />}
        </Listing>
      </Card>
      {asking && <Reanalyse game={game} map={map} onClose={close} />}
    </AdminPage>
  );
}

function Stop({ id, onStopped }: { id: number; onStopped: () => void }) {
  const { run, busy, problem } = useAction(() => reanalyses.cancel(id).then(onStopped));
  return (
    <>
      <Problem>{problem}</Problem>
      <button class="button" aria-disabled={busy} onClick={() => run()}>
        Stop
      </button>
    </>
  );
}
