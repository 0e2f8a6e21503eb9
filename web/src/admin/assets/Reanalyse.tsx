import { useState } from "preact/hooks";
import { refusal } from "../../ui/action";
import { Dialog } from "../../ui/Dialog";
import { Choice, Choices, Field } from "../../ui/fields";
import { type Entries, Form, FormDialog } from "../../ui/Form";
import { count } from "../../ui/format";
import { reanalyses, type Reanalysis, type Selection } from "./calls";
import { GameField } from "./GameField";

/** Asks what to run again, and says how much that is before it starts. */
export function Reanalyse({ game, map, onClose }: { game?: string; map?: string; onClose: () => void }) {
  const [rejected, setRejected] = useState(false);
  const [planned, setPlanned] = useState<Reanalysis>();
  if (planned) {
    const { selection, waiting } = planned;
    return (
      <FormDialog
        title={`Reanalyse ${count(waiting, "replay")}?`}
        submit="Reanalyse"
        onSubmit={() => reanalyses.start(selection)}
        onClose={onClose}
      >
        <p>New replays go first. Undecided cases follow the new reports, and no verdict changes.</p>
      </FormDialog>
    );
  }

  const plan = async (entries: Entries) => {
    const counted = await reanalyses.count(selectionOf(entries));
    if (counted.waiting === 0) throw refusal("No stored replay fits.");
    setPlanned(counted);
  };
  return (
    <Dialog title="Reanalyse" onClose={onClose}>
      <Form submit="Count them" onSubmit={plan} onCancel={onClose}>
        <Choices legend="What">
          <Choice type="radio" name="what" label="Matches" checked={!rejected} onChange={() => setRejected(false)} />
          <Choice
            type="radio"
            name="what"
            value="rejected"
            label="Rejected replays"
            hint="Such as those that came before their game's profile or module."
            checked={rejected}
            onChange={() => setRejected(true)}
          />
        </Choices>
        {!rejected && <GameField initial={game} hint="With every field empty, everything runs again." />}
        {!rejected && <Field label="Map" name="map" autocomplete="off" defaultValue={map} />}
        <Field label="Since" name="from" type="date" />
      </Form>
    </Dialog>
  );
}

function selectionOf({ text }: Entries): Selection {
  const given = (name: string) => text(name).trim() || undefined;
  const day = given("from");
  const selection: Selection = {
    rejected: text("what") === "rejected" || undefined,
    game: given("game"),
    map: given("map"),
    from: day && new Date(`${day}T00:00`).toISOString(),
  };
  return Object.values(selection).some(Boolean) ? selection : { all: true };
}
