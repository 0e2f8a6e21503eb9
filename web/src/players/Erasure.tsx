// Erasing a player: the question before, and the receipt after. docs/records.md has the full account.
import { Choice } from "../ui/fields";
import { Confirm } from "../ui/Form";
import { count, dateAndTime } from "../ui/format";
import { playerName } from "../ui/labels";
import { caseAddress } from "../ui/links";
import { erasePlayer, type Erasure, type Standing } from "./calls";

const consequences = {
  "Goes at once": [
    "Their id and name. A random stand-in takes their place.",
    "The text of notes, appeals and reports about them, and mentions of them in other text.",
    "The replays of their matches, which no one can then watch or analyse again.",
  ],
  Stays: [
    "Scores, findings, cases, votes and verdicts, under the stand-in; and their matches' ids, maps and times.",
    "A replay that another player's case holds, with their id and name inside, until that hold ends.",
    "An older name or a description in text about someone else, which Hindsight cannot recognise.",
    "Verdict events, with their id, until 30 days after the ruling.",
    "Backups, exports and whatever a ban service has received. Erasure lifts no ban.",
  ],
};

interface Props {
  standing: Standing;
  onErased: (erasure: Erasure) => void;
  onClose: () => void;
}

export function ErasePlayer({ standing, onErased, onClose }: Props) {
  const losses = [
    standing.open_case && "Their undecided case will be withdrawn.",
    standing.convicted &&
      "Any pending appeal is dropped, and their conviction can never be appealed or overturned. If it is wrong, overturn it first.",
  ].filter(Boolean);
  const title = (
    <>
      Erase <bdi>{playerName(standing)}</bdi> for good?
    </>
  );
  return (
    <Confirm
      title={title}
      submit="Erase the player"
      onSubmit={(entries) => erasePlayer(standing, entries.text("force") !== "").then(onErased)}
      onClose={onClose}
    >
      {Object.entries(consequences).map(([heading, items]) => (
        <div key={heading} class="consequences">
          <h3>{heading}</h3>
          <ul>
            {items.map((item) => (
              <li key={item}>{item}</li>
            ))}
          </ul>
        </div>
      ))}
      {losses.length > 0 && (
        <div class="callout warn">
          <p>{losses.join(" ")}</p>
          <Choice type="checkbox" name="force" required label={<strong>Erase them all the same</strong>} />
        </div>
      )}
    </Confirm>
  );
}

export function ErasureReceipt({ erasure: { matches, held_by, events_until } }: { erasure: Erasure }) {
  return (
    <p class="callout info" role="status">
      The player is erased, and their record goes on under this stand-in. Sealed: {count(matches, "match", "matches")}.
      {events_until && ` Their last verdict event goes after ${dateAndTime(events_until)}.`}
      {held_by.length > 0 && " Some replays stay while these hold them: "}
      {held_by.map((id, i) => [
        i > 0 && ", ",
        <a key={id} href={caseAddress(id)}>
          case {id.slice(0, 8)}
        </a>,
      ])}
    </p>
  );
}
