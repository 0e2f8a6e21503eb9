import "./players.css";
import { useLocation } from "preact-iso/router";
import { useCallback, useState } from "preact/hooks";
import { seldomMs, useResource } from "../api/resource";
import { useDesk } from "../shell/context";
import { Details } from "../ui/Entry";
import { count } from "../ui/format";
import { Found } from "../ui/Found";
import { playerName } from "../ui/labels";
import { caseAddress, playerAddress } from "../ui/links";
import { useRowKeys } from "../ui/list";
import { useShortcuts } from "../ui/shortcuts";
import { useTitle } from "../ui/title";
import { type Erasure, playerRecord, type Standing } from "./calls";
import { ErasePlayer, ErasureReceipt } from "./Erasure";
import { History } from "./History";
import { StandingBadges } from "./marks";
import { OpenCase } from "./OpenCase";
import { PlayedMatches } from "./PlayedMatches";

export function PlayerPage({ game, id }: { game: string; id: string }) {
  const { query, route } = useLocation();
  const [player_id, match] = [(id === "-" ? query.id : undefined) ?? id, query.match];
  const record = useResource(
    useCallback(() => playerRecord({ game, player_id, match }), [game, player_id, match]),
    seldomMs,
  );
  useTitle(record.data ? playerName(record.data.standing) : "Player");
  useRowKeys("row");

  const [erasure, setErasure] = useState<Erasure>();
  const erased = (receipt: Erasure) => {
    setErasure(receipt);
    route(playerAddress({ game, player_id: receipt.stand_in, match }), true);
  };
  return (
    <Found resource={record} noun="player" list="/players">
      {({ standing, cases, verdicts }) => (
        <div class="list-page player">
          <Heading standing={standing} onErased={erased} />
          {erasure?.stand_in === standing.player_id && <ErasureReceipt erasure={erasure} />}
          <History cases={cases} verdicts={verdicts} />
          <PlayedMatches player={standing} />
        </div>
      )}
    </Found>
  );
}

function Heading({ standing, onErased }: { standing: Standing; onErased: (erasure: Erasure) => void }) {
  const { may } = useDesk();
  const { game, player_id, match, open_case, erased_at } = standing;
  const [dialog, setDialog] = useState<"case" | "erasure">();
  const close = () => setDialog(undefined);
  const mayOpen = may("senior") && !open_case && !erased_at;
  useShortcuts(mayOpen ? [{ key: "O", does: "Open a case", run: () => setDialog("case") }] : []);

  return (
    <>
      <header>
        <div class="player-name">
          <h1 class="clip" title={playerName(standing)}>
            <bdi>{playerName(standing)}</bdi>
          </h1>
          <p class="muted">
            <Details
              parts={[
                game,
                playerName(standing) !== player_id && player_id,
                match ? `this id holds in match ${match} only` : count(standing.matches, "match", "matches"),
              ]}
            />
          </p>
        </div>
        <StandingBadges standing={standing} />
        <div class="page-actions">
          {may("administrator") && !erased_at && (
            <button class="button plain" onClick={() => setDialog("erasure")}>
              Erase…
            </button>
          )}
          {may("senior") && (
            <a class="button" href={`/api/v1${playerAddress(standing, "/matches.csv")}`} download="matches.csv">
              Matches as CSV
            </a>
          )}
          {mayOpen && (
            <button class="button" onClick={() => setDialog("case")}>
              Open a case…
            </button>
          )}
          {open_case && (
            <a class="button primary" href={caseAddress(open_case)}>
              Go to the case
            </a>
          )}
        </div>
      </header>
      {dialog === "case" && <OpenCase player={standing} match={match} onClose={close} />}
      {dialog === "erasure" && <ErasePlayer standing={standing} onErased={onErased} onClose={close} />}
    </>
  );
}
