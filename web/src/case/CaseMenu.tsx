import { useCallback } from "preact/hooks";
import { knownAnswers } from "../admin/known/calls";
import { asApiError, type CaseDetail, type MatchEvidence } from "../api/client";
import { seldomMs, useResource } from "../api/resource";
import { useDesk } from "../shell/context";
import { address } from "../ui/address";
import { matchAddress, playerAddress } from "../ui/links";
import { Menu } from "../ui/Menu";

/** Where a case leads, for someone who may know whose it is. */
export function CaseMenu({ detail, match }: { detail: CaseDetail; match?: MatchEvidence }) {
  const { may } = useDesk();
  const { id, game, player_id = "", id_scope, state } = detail;
  return (
    <Menu label="More">
      <a href={playerAddress({ game, player_id, id_scope, match: match?.id })}>The player's page</a>
      {match?.id && <a href={matchAddress(game, match.id, player_id)}>The whole match</a>}
      {may("senior") && match?.replay_sha256 && (
        <a href={`/api/v1/replays/${match.replay_sha256}/file`} download="replay">
          Download the original file
        </a>
      )}
      {may("administrator") && <a href={address("/audit", { subject: id })}>This case in the audit log</a>}
      {may("administrator") && state === "decided" && <KnownAnswer id={id} />}
    </Menu>
  );
}

function KnownAnswer({ id }: { id: string }) {
  const { announce } = useDesk();
  const { data: known, refresh } = useResource(
    useCallback(() => knownAnswers.list().then(({ items }) => items.some(({ case_id }) => case_id === id)), [id]),
    seldomMs,
  );
  if (known === undefined) return null;
  const toggle = () =>
    void (known ? knownAnswers.remove : knownAnswers.add)(id).then(
      () => {
        announce(known ? "This case no longer tests reviewers." : "This case is now a known answer.");
        refresh();
      },
      (thrown: unknown) => announce(asApiError(thrown).message),
    );
  return <button onClick={toggle}>{known ? "Stop using as a known answer" : "Use as a known answer"}</button>;
}
