import "./statistics.css";
import { useCallback } from "preact/hooks";
import { answer, http, type Schemas } from "../api/client";
import { seldomMs, useResource } from "../api/resource";
import { useDesk } from "../shell/context";
import { address } from "../ui/address";
import { DateFilter, GameFilter, periodOf, useFilters } from "../ui/filters";
import { count, dateAndTime } from "../ui/format";
import { Tabs } from "../ui/list";
import { Loaded } from "../ui/states";
import { useTitle } from "../ui/title";
import { Exports } from "./Exports";
import { Backlog, Rulings } from "./figures";
import { Tallies } from "./Tallies";

/** The API's own period, when none is asked for. */
const usualDays = 30;
const spans = [7, usualDays, 90, 365];

/** The first of the last `days` days, today among them, as a date field writes it. */
function firstOf(days: number): string {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() - days + 1)).toISOString().slice(0, 10);
}

export function StatisticsPage() {
  useTitle("Statistics");
  const { games = [] } = useDesk();
  const [{ game, from, to }] = useFilters();
  const statistics = useResource(
    useCallback(
      () => answer(http.GET("/statistics", { params: { query: { game, ...periodOf({ from, to }) } } })),
      [game, from, to],
    ),
    seldomMs,
  );
  const tabs = spans.map((days) => {
    const start = days === usualDays ? undefined : firstOf(days);
    return {
      label: `${days} days`,
      href: address("/statistics", { game, from: start }),
      current: !to && from === start,
    };
  });

  return (
    <div class="list-page statistics">
      <header>
        <h1>Statistics</h1>
        <Tabs label="Period" tabs={tabs} />
        <div class="filters">
          <DateFilter name="from" label="From" />
          <DateFilter name="to" label="To" />
          <GameFilter games={games} />
        </div>
      </header>
      <Loaded resource={statistics} what="the statistics">
        {(figures) => (
          <>
            <Backlog backlog={figures.backlog} game={game} />
            <Period figures={figures} game={game} />
            <Exports game={game} games={games} from={figures.from} to={to && figures.to} />
          </>
        )}
      </Loaded>
    </div>
  );
}

function Period({ figures, game }: { figures: Schemas["Statistics"]; game?: string }) {
  const { from, to, opened, expired, withdrawn, live, shadow } = figures;
  return (
    <>
      <section aria-label="Rulings">
        <header>
          <h2>Rulings</h2>
          <p class="muted">
            {dateAndTime(from)} to {dateAndTime(to)}: {count(opened, "case")} opened, {expired.toLocaleString("en-GB")}{" "}
            expired, {withdrawn.toLocaleString("en-GB")} withdrawn
          </p>
        </header>
        <Rulings rulings={live} />
        <Tallies rulings={live} game={game} />
      </section>
      {shadow.origins.length > 0 && (
        <section aria-label="Rulings in shadow">
          <header>
            <h2>Rulings in shadow</h2>
            <p class="muted">Labels only. They convicted no one, and are no part of the figures above.</p>
          </header>
          <Rulings rulings={shadow} shadow />
          <Tallies rulings={shadow} shadow />
        </section>
      )}
    </>
  );
}
