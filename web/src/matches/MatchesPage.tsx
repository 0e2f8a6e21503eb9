import { useCallback } from "preact/hooks";
import { useResource } from "../api/resource";
import { notClean } from "../players/marks";
import { useGameScope } from "../players/scope";
import { Entry } from "../ui/Entry";
import { DateFilter, GameFilter, periodOf, SearchFilter, SelectFilter, useFilters } from "../ui/filters";
import { clock, count } from "../ui/format";
import { Started } from "../ui/labels";
import { matchAddress } from "../ui/links";
import { useRowKeys } from "../ui/list";
import { Score } from "../ui/Score";
import { Empty } from "../ui/states";
import { type Column, Listing, Table } from "../ui/Table";
import { useTitle } from "../ui/title";
import { listMatches, type MatchSummary } from "./calls";

const columns: Column<MatchSummary>[] = [
  { head: "Match", cell: (m) => <Entry href={matchAddress(m.game, m.id)} name={m.id} details={[m.game, m.map]} /> },
  { head: "Highest score", width: 170, cell: (m) => <Score value={m.top_score} quiet={m.flagged_players === 0} /> },
  {
    head: "Flagged",
    width: 150,
    cell: ({ flagged_players: flagged, player_count: players }) => (
      <span class={flagged > 0 ? "badge warn" : "muted"}>
        {flagged} of {count(players, "player")}
      </span>
    ),
  },
  {
    head: "Data",
    width: "20%",
    cell: ({ warnings, removed }) => (
      <span class="badges">
        {warnings.length > 0 && <span class="badge neutral">{count(warnings.length, "warning")}</span>}
        {removed && <span class="badge neutral">Replay removed</span>}
      </span>
    ),
  },
  { head: "Length", width: 90, numeric: true, cell: (m) => clock(m.duration) },
  { head: "Started", width: 124, cell: (m) => <Started match={m} /> },
];

const flags = [
  { value: "", label: "Flagged or not" },
  { value: "true", label: "Flagged only" },
];

export function MatchesPage() {
  useTitle("Matches");
  useRowKeys("match");
  const [{ q, map, flagged, from, to, cursor }] = useFilters();
  const { game, games, one } = useGameScope();
  const matches = useResource(
    useCallback(
      () => listMatches({ game, q, map, flagged: flagged === "true", ...periodOf({ from, to }), cursor }),
      [game, q, map, flagged, from, to, cursor],
    ),
  );

  const empty = [q, map, flagged, from, to].some(Boolean) ? (
    <Empty title="No match fits">
      <p>The search takes the start of a match's id, and a map's whole name.</p>
      <a class="button" href="/matches">
        Clear the filters
      </a>
    </Empty>
  ) : (
    <Empty title="No matches yet">
      <p>Every analysed match can be watched here, whether or not it opened a case.</p>
      {!one && (
        <a class="button" href="/replays">
          Upload a replay
        </a>
      )}
    </Empty>
  );
  return (
    <div class="list-page">
      <header>
        <h1>Matches</h1>
        <div class="filters">
          <SearchFilter name="q" label="Search the matches" placeholder="Start of a match's id" />
          <SearchFilter name="map" label="Map" secondary />
          <GameFilter games={games} one={one} />
          <SelectFilter name="flagged" label="Flagged" options={flags} />
          <DateFilter name="from" label="From" />
          <DateFilter name="to" label="To" />
        </div>
      </header>
      <Listing resource={matches} what="the matches" empty={empty}>
        {(items) => <Table label="Matches" rows={items} rowKey={(m) => matchAddress(m.game, m.id)} columns={columns} />}
      </Listing>
      {matches.data?.items[0] && <p class="muted small">The latest to arrive comes first. {notClean}</p>}
    </div>
  );
}
