import { useCallback } from "preact/hooks";
import { useResource } from "../api/resource";
import { Entry } from "../ui/Entry";
import { GameFilter, SearchFilter, useFilters } from "../ui/filters";
import { playerName } from "../ui/labels";
import { playerAddress } from "../ui/links";
import { useRowKeys } from "../ui/list";
import { Empty } from "../ui/states";
import { type Column, Listing, Table } from "../ui/Table";
import { useTitle } from "../ui/title";
import { findPlayers, type Standing } from "./calls";
import { StandingBadges } from "./marks";
import { useGameScope } from "./scope";

const columns: Column<Standing>[] = [
  {
    head: "Player",
    cell: (p) => (
      <Entry
        href={playerAddress(p)}
        name={playerName(p)}
        details={[playerName(p) !== p.player_id && p.player_id, p.match && `in match ${p.match} only`]}
      />
    ),
  },
  { head: "Game", width: "16%", cell: (p) => <bdi>{p.game}</bdi> },
  { head: "Standing", width: "28%", cell: (p) => <StandingBadges standing={p} /> },
  { head: "Matches", width: 110, numeric: true, cell: (p) => p.matches.toLocaleString("en-GB") },
];

export function PlayersPage() {
  useTitle("Players");
  useRowKeys("player");
  const [{ q, cursor }] = useFilters();
  const { game, games, one } = useGameScope();
  const players = useResource(useCallback(() => findPlayers({ game, q, cursor }), [game, q, cursor]));

  const empty = q ? (
    <Empty title="No such player">
      <p>
        No id or latest name starts with “<bdi>{q}</bdi>”. Erased players cannot be found.
      </p>
    </Empty>
  ) : (
    <Empty title="No players yet">
      <p>Everyone who plays in an analysed match is listed here.</p>
    </Empty>
  );
  return (
    <div class="list-page">
      <header>
        <h1>Players</h1>
        <div class="filters">
          <SearchFilter name="q" label="Search the players" placeholder="Start of a name or id" />
          <GameFilter games={games} one={one} />
        </div>
      </header>
      <Listing resource={players} what="the players" empty={empty}>
        {(items) => <Table label="Players" rows={items} rowKey={(p) => playerAddress(p)} columns={columns} />}
      </Listing>
    </div>
  );
}
