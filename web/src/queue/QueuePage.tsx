import "./queue.css";
import { useLocation } from "preact-iso/router";
import { useCallback, useLayoutEffect, useMemo } from "preact/hooks";
import { type CaseState } from "../api/client";
import { useResource } from "../api/resource";
import { type CaseFilter, review } from "../api/review";
import { WaitingAppeals } from "../appeals/WaitingAppeals";
import { listReplays } from "../replays/calls";
import { useDesk } from "../shell/context";
import { address } from "../ui/address";
import { stateNames } from "../ui/labels";
import { Pager, pageSize, useRowKeys } from "../ui/list";
import { Menu } from "../ui/Menu";
import { scoreCaption } from "../ui/Score";
import { useShortcuts } from "../ui/shortcuts";
import { Empty, Loaded } from "../ui/states";
import { useTitle } from "../ui/title";
import { CaseTable } from "./CaseTable";
import { Filters } from "./Filters";
import { FirstReplay } from "./FirstReplay";
import { awaitsRuling, startTour, useNextCase } from "./order";

const states = Object.keys(stateNames) as CaseState[];

async function loadQueue(filter: CaseFilter, cursor: string | undefined, senior: boolean) {
  const page = await review.cases({ ...filter, cursor, limit: pageSize });
  const newInstall = senior && page.items.length === 0 && (await listReplays()).items.length === 0;
  // The closed cases follow the waiting ones, and are shown only to someone who looks for them.
  const items = (filter.state ?? filter.q) ? page.items : page.items.filter((c) => awaitsRuling(c.state));
  return { items, next: items.length < page.items.length ? null : page.next, newInstall };
}

function useFilter(): CaseFilter {
  const { query } = useLocation();
  const given = (name: string) => (query[name] === "" ? undefined : query[name]);
  const [game, detector, q] = ["game", "detector", "q"].map(given);
  const state = states.find((s) => s === query.state);
  return useMemo(() => ({ state, game, detector, q }), [state, game, detector, q]);
}

export function QueuePage() {
  useTitle("Queue");
  useRowKeys("case");
  const { may, games } = useDesk();
  const senior = may("senior");
  const filter = useFilter();
  const { cursor } = useLocation().query;
  const queue = useResource(useCallback(() => loadQueue(filter, cursor, senior), [filter, cursor, senior]));

  const nextCase = useNextCase();
  useLayoutEffect(() => startTour(filter), [filter]);
  useShortcuts([{ key: "n", does: "Claim the next case", run: nextCase }]);
  const blind = !may("unblinded") && games?.some((game) => game.blind);

  return (
    <div class="list-page">
      <header class="queue-header">
        <h1>Queue</h1>
        <Filters filter={filter} flaggers={queue.data?.items.flatMap((c) => c.detectors) ?? []} />
        {senior && <WaitingAppeals />}
        {senior && <Exports filter={filter} />}
        <button class="button primary" onClick={() => nextCase()}>
          Next case <kbd aria-hidden="true">n</kbd>
        </button>
      </header>
      {blind && (
        <p class="muted">Review is blind: you see a case's evidence once you open it, and never who the player is.</p>
      )}
      <div class="panel">
        <Loaded resource={queue} what="the queue">
          {({ items, next, newInstall }) => (
            <>
              <CaseTable
                key={address("", { ...filter, cursor })}
                cases={items}
                whenEmpty={newInstall ? <FirstReplay /> : <NoCases filter={filter} later={Boolean(cursor)} />}
              />
              <Pager next={next} />
            </>
          )}
        </Loaded>
      </div>
      {queue.data?.items[0] && <p class="muted small">{scoreCaption}</p>}
    </div>
  );
}

function NoCases({ filter, later }: { filter: CaseFilter; later: boolean }) {
  if (later) return <Empty title="No more cases" />;
  if (Object.values(filter).some(Boolean)) {
    return (
      <Empty title="No case fits these filters">
        {filter.q && <p>A search finds a whole id of a player or a match, or the start of a name.</p>}
        <a class="button" href="/">
          Clear the filters
        </a>
      </Empty>
    );
  }
  return (
    <Empty title="No case is waiting">
      <p>A new one appears here by itself.</p>
    </Empty>
  );
}

function Exports({ filter: { game, state } }: { filter: CaseFilter }) {
  const link = (name: string, label: string, query: Record<string, string | undefined>) => (
    <a href={address(`/api/v1/exports/${name}.csv`, query)} download={`${name}.csv`}>
      {label}
    </a>
  );
  return (
    <Menu label="Export">
      <p class="muted small">
        CSV of {game ?? "every game"}, {state ? stateNames[state].toLowerCase() : "in any state"}
      </p>
      {link("cases", "Cases", { game, state })}
      {link("verdicts", "Verdicts", { game, state })}
      {game && link("labels", "All labels, for calibrate and eval", { game })}
    </Menu>
  );
}
