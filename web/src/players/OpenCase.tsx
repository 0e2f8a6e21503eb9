import "./players.css";
import { useLocation } from "preact-iso/router";
import { useCallback } from "preact/hooks";
import { seldomMs, useResource } from "../api/resource";
import { refusal } from "../ui/action";
import { Details } from "../ui/Entry";
import { Choice, Choices, TextArea } from "../ui/fields";
import { type Entries, FormDialog } from "../ui/Form";
import { scoreDigits } from "../ui/format";
import { playerName, startText } from "../ui/labels";
import type { PlayerRef } from "../ui/links";
import { caseAddress } from "../ui/links";
import { Loaded } from "../ui/states";
import { openCase, playedMatches } from "./calls";

interface Props {
  player: PlayerRef & { player_name: string };
  /** The one match to open it on. Without it, the moderator picks among the player's. */
  match?: string;
  onClose: () => void;
}

/** Opens a case by hand, and goes to it. */
export function OpenCase({ player, match, onClose }: Props) {
  const { route } = useLocation();
  const open = async (entries: Entries) => {
    const note = entries.text("note");
    if (!note.trim()) throw refusal("Say why the case should be opened.");
    const matches = match ? [match] : entries.list("matches");
    const { id } = await openCase({ game: player.game, player_id: player.player_id, matches, note });
    route(caseAddress(id));
  };
  const title = (
    <>
      Open a case on <bdi>{playerName(player)}</bdi>
    </>
  );
  return (
    <FormDialog title={title} submit="Open the case" onSubmit={open} onClose={onClose}>
      <p class="muted">It joins the queue, marked as opened by hand. Only a ruling can convict the player.</p>
      <TextArea label="Why" name="note" rows={3} maxLength={4000} required hint="Kept among the case's notes." />
      {match ? (
        <p>
          The evidence is match <bdi>{match}</bdi>.
        </p>
      ) : (
        <MatchChoices {...player} />
      )}
    </FormDialog>
  );
}

function MatchChoices({ game, player_id }: PlayerRef) {
  const { cursor } = useLocation().query;
  const matches = useResource(
    useCallback(() => playedMatches({ game, player_id }, cursor), [game, player_id, cursor]),
    seldomMs,
  );
  return (
    <Choices legend="Matches">
      <p class="hint">Up to ten that no ruling covers. With none ticked, it takes the latest three of those.</p>
      <div class="match-choices">
        <Loaded resource={matches} what="the matches">
          {({ items }) =>
            items.map(({ id, started_at, undated, score, case: held, removed }) => (
              <Choice
                key={id}
                type="checkbox"
                name="matches"
                value={id}
                label={<bdi>{id}</bdi>}
                hint={
                  <Details
                    parts={[
                      startText({ started_at, undated }),
                      `score ${scoreDigits(score)}`,
                      held !== null && "in a case",
                      removed && "nothing to watch",
                    ]}
                  />
                }
              />
            ))
          }
        </Loaded>
      </div>
    </Choices>
  );
}
