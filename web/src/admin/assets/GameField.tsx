import { useId } from "preact/hooks";
import { useDesk } from "../../shell/context";
import { Field } from "../../ui/fields";

/** Suggests the games there are, and takes one that has yet to send a match. */
export function GameField({ hint, initial }: { hint?: string; initial?: string }) {
  const { games = [] } = useDesk();
  const list = useId();
  return (
    <>
      <Field label="Game" name="game" list={list} autocomplete="off" defaultValue={initial} hint={hint} />
      <datalist id={list}>
        {games.map(({ name }) => (
          <option key={name} value={name} />
        ))}
      </datalist>
    </>
  );
}
