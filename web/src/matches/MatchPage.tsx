import "./matches.css";
import { useLocation } from "preact-iso/router";
import { useCallback, useMemo, useState } from "preact/hooks";
import { seldomMs, useResource } from "../api/resource";
import { Share } from "../links/Share";
import { OpenCase } from "../players/OpenCase";
import { removal } from "../replays/outcome";
import { useDesk } from "../shell/context";
import { Details } from "../ui/Entry";
import { clock, count } from "../ui/format";
import { Found } from "../ui/Found";
import { startText } from "../ui/labels";
import { caseAddress, playerAddress } from "../ui/links";
import { useShortcuts } from "../ui/shortcuts";
import { Empty } from "../ui/states";
import { useTitle } from "../ui/title";
import { matchSource } from "../viewer/apiSource";
import { Viewer } from "../viewer/Viewer";
import { type MatchReport, matchReport, type Seat } from "./calls";
import { MatchFacts, SeatFacts } from "./facts";
import { Roster } from "./Roster";

export function MatchPage({ game, id }: { game: string; id: string }) {
  useTitle(`Match ${id}`);
  const report = useResource(
    useCallback(() => matchReport(game, id), [game, id]),
    seldomMs,
  );
  const { player } = useLocation().query;
  return (
    <div class="match-page">
      <Found resource={report} noun="match" list="/matches">
        {(match) => {
          const picked = match.players.find(({ player_id }) => player_id === player);
          return (
            <>
              <Heading match={match} picked={picked} />
              <Roster match={match} picked={picked} />
              <Footage key={[picked?.score, picked?.player_id].join()} match={match} picked={picked} />
            </>
          );
        }}
      </Found>
    </div>
  );
}

interface Props {
  match: MatchReport;
  picked?: Seat;
}

function Heading({ match, picked }: Props) {
  const { may } = useDesk();
  const [opening, setOpening] = useState(false);
  const mayOpen = picked && may("senior") && !picked.erased && !picked.case;
  useShortcuts(mayOpen ? [{ key: "O", does: "Open a case on the player", run: () => setOpening(true) }] : []);
  return (
    <header>
      <h1 class="clip" title={match.id}>
        <bdi>{match.id}</bdi>
      </h1>
      <span class="muted clip">
        <Details parts={[match.game, match.map, clock(match.duration), startText(match)]} />
      </span>
      {match.warnings.length > 0 && (
        <span class="badge neutral" title={match.warnings.join("\n")}>
          {count(match.warnings.length, "warning")}
        </span>
      )}
      <div class="page-actions">
        {!picked && <span class="muted">Pick a player to see their moments and findings.</span>}
        {!match.removed && <Share game={match.game} match={match.id} />}
        {picked && (
          <a class="button" href={playerAddress({ ...picked, match: match.id })}>
            Player's page
          </a>
        )}
        {mayOpen && (
          <button class="button" onClick={() => setOpening(true)}>
            Open a case…
          </button>
        )}
        {picked?.case && (
          <a class="button primary" href={caseAddress(picked.case)}>
            Go to the case
          </a>
        )}
      </div>
      {opening && picked && <OpenCase player={picked} match={match.id} onClose={() => setOpening(false)} />}
    </header>
  );
}

function Footage({ match, picked }: Props) {
  const { game, id, removed } = match;
  const source = useMemo(() => matchSource(game, id), [game, id]);
  // Each refresh brings an equal copy of the findings, which must not disturb what is playing.
  const [findings] = useState(picked?.findings);
  const facts = (
    <>
      {picked && <SeatFacts seat={picked} />}
      <MatchFacts match={match} />
    </>
  );
  if (removed) {
    return (
      <div class="match-body removed">
        <Empty title="Nothing to watch">
          <p>
            {removal(removed)} The scores and findings stay.{" "}
            {match.sealed
              ? "The match is sealed, so sending it again changes nothing."
              : "Send the file again to watch it."}
          </p>
        </Empty>
        <section aria-label="Findings and replays" tabIndex={0}>
          {facts}
        </section>
      </div>
    );
  }
  return (
    <div class="match-body">
      <Viewer source={source} suspect={picked && match.players.indexOf(picked)} findings={findings}>
        {facts}
      </Viewer>
    </div>
  );
}
