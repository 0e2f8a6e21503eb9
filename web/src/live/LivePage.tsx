// The matches that can be watched with no suspicions: those in progress, and those that are over.
import "./live.css";
import type { ComponentChildren } from "preact";
import { useLocation } from "preact-iso/router";
import { useCallback } from "preact/hooks";
import { useResource } from "../api/resource";
import { useDesk } from "../shell/context";
import { Entry } from "../ui/Entry";
import { GameFilter, SearchFilter, useFilters } from "../ui/filters";
import { clock } from "../ui/format";
import { Started } from "../ui/labels";
import { matchPath } from "../ui/links";
import { Tabs, useRowKeys } from "../ui/list";
import { Empty } from "../ui/states";
import { type Column, Listing, Table } from "../ui/Table";
import { useTitle } from "../ui/title";
import { type FinishedMatch, listFinished, listLive, type LiveMatch } from "./calls";

const addressOf = ({ game, match }: { game: string; match: string }) => matchPath("/live", game, match);

export function LivePage() {
  const { may } = useDesk();
  const [{ game, q = "", cursor }] = useFilters();
  const matches = useResource(useCallback(() => listLive({ game, q, cursor }), [game, q, cursor]));
  const empty = q ? (
    <Empty title="No live match fits">
      <p>
        The search takes part of a player's name. A player is found only once the delay has passed since they joined.
      </p>
    </Empty>
  ) : (
    <Empty title="No match is live">
      <p>A match appears here as soon as a game server streams it.</p>
      {may("administrator") && (
        <>
          <p>To stream a match of bots, run:</p>
          <pre>hindsight simulate --live</pre>
        </>
      )}
    </Empty>
  );
  return (
    <Frame search="Player's name">
      <Listing resource={matches} what="the live matches" empty={empty}>
        {(items) => <Table label="Live matches" rows={items} rowKey={addressOf} columns={liveColumns(q)} />}
      </Listing>
    </Frame>
  );
}

/** A match that was found by a player's name opens on that player. */
function liveColumns(q: string): Column<LiveMatch>[] {
  const sought = (name: string) => q !== "" && name.toLowerCase().includes(q.toLowerCase());
  const entry = (m: LiveMatch) => {
    const seat = m.players.findIndex(sought);
    return <Entry href={addressOf(m) + (seat < 0 ? "" : `#seat=${seat}`)} name={m.match} details={[m.game, m.map]} />;
  };
  const names = ({ players }: LiveMatch) => (
    <div class="live-players">
      {players.map((name, seat) => [
        seat > 0 && ", ",
        <bdi key={seat}>{sought(name) ? <mark>{name}</mark> : name}</bdi>,
      ])}
    </div>
  );
  return [
    { head: "Match", width: "28%", cell: entry },
    { head: "Players", cell: names },
    { head: "State", width: 160, cell: ({ state }) => states[state] },
    { head: "Clock", width: 90, numeric: true, cell: ({ edge }) => edge !== null && clock(edge) },
    { head: "Delay", width: 90, numeric: true, cell: ({ delay }) => `${delay} s` },
  ];
}

const ended = <span class="badge neutral">Ended</span>;
const states = {
  waiting: <span class="badge info">Inside the delay</span>,
  live: <span class="badge good">Live</span>,
  ended,
  finished: ended,
};

const finishedColumns: Column<FinishedMatch>[] = [
  { head: "Match", cell: (m) => <Entry href={addressOf(m)} name={m.match} details={[m.game, m.map]} /> },
  { head: "Length", width: 90, numeric: true, cell: (m) => clock(m.duration) },
  { head: "Started", width: 124, cell: (m) => <Started match={m} /> },
];

export function FinishedPage() {
  const [{ game, q, cursor }] = useFilters();
  const matches = useResource(useCallback(() => listFinished({ game, q, cursor }), [game, q, cursor]));
  const empty = <Empty title={q ? "No match fits" : "No match has finished yet"} />;
  return (
    <Frame search="Start of a match's id">
      <Listing resource={matches} what="the finished matches" empty={empty}>
        {(items) => <Table label="Finished matches" rows={items} rowKey={addressOf} columns={finishedColumns} />}
      </Listing>
    </Frame>
  );
}

const tabs = [
  { label: "In progress", href: "/live" },
  { label: "Finished", href: "/live/finished" },
];

function Frame({ search, children }: { search: string; children: ComponentChildren }) {
  useTitle("Live");
  useRowKeys("match");
  const { path } = useLocation();
  const { may, games = [] } = useDesk();
  const open = games.filter(({ blind }) => !blind || may("senior"));
  return (
    <div class="list-page">
      <header>
        <h1>Live</h1>
        {/* Everyone else finds finished matches under Matches. */}
        {!may("reviewer") && (
          <Tabs label="Matches" tabs={tabs.map((tab) => ({ ...tab, current: tab.href === path }))} />
        )}
        <div class="filters">
          <SearchFilter name="q" label="Search the matches" placeholder={search} />
          {open.length > 0 && <GameFilter games={open} />}
        </div>
      </header>
      {children}
    </div>
  );
}
