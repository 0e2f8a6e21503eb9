import { useLocation } from "preact-iso/router";
import { useCallback } from "preact/hooks";
import { seldomMs, useResource } from "../api/resource";
import { Entry } from "../ui/Entry";
import { clock } from "../ui/format";
import { Started } from "../ui/labels";
import { caseAddress, matchAddress, type PlayerRef } from "../ui/links";
import { Score } from "../ui/Score";
import { Empty } from "../ui/states";
import { type Column, Listing, Table } from "../ui/Table";
import { type PlayedMatch, playedMatches } from "./calls";
import { Flags } from "./marks";
import { ScoreChart } from "./ScoreChart";

const figures: Column<PlayedMatch>[] = [
  { head: "Score", width: 170, cell: (m) => <Score value={m.score} quiet={!m.flagged} /> },
  { head: "Flagged by", cell: (m) => <Flags play={m} /> },
  { head: "Kills / deaths", width: 112, numeric: true, cell: (m) => `${m.kills} / ${m.deaths}` },
  { head: "Hits / shots", width: 112, numeric: true, cell: (m) => `${m.hits} / ${m.shots}` },
  { head: "Case", width: 90, cell: (m) => m.case && <a href={caseAddress(m.case)}>In a case</a> },
  { head: "Started", width: 124, cell: (m) => <Started match={m} /> },
];

/** One page of a player's matches, as a chart and as a table. */
export function PlayedMatches({ player: { game, player_id, match } }: { player: PlayerRef }) {
  const { cursor } = useLocation().query;
  const matches = useResource(
    useCallback(() => playedMatches({ game, player_id, match }, cursor), [game, player_id, match, cursor]),
    seldomMs,
  );
  const watch = ({ id }: PlayedMatch) => matchAddress(game, id, player_id);
  const named: Column<PlayedMatch> = {
    head: "Match",
    cell: (m) => (
      <Entry
        href={watch(m)}
        name={m.id}
        details={[m.map, clock(m.duration), m.bot && "as a bot", m.removed && "replay removed"]}
      />
    ),
  };
  const empty = (
    <Empty title="No matches">
      <p>The current report of no match has this player.</p>
    </Empty>
  );
  return (
    <>
      {matches.data?.items[0] && <ScoreChart matches={matches.data.items} watch={watch} />}
      <Listing resource={matches} what="the player's matches" empty={empty}>
        {(items) => <Table label="Matches" rows={items} rowKey={(m) => m.id} columns={[named, ...figures]} />}
      </Listing>
    </>
  );
}
