import "./appeals.css";
import { useEffect, useRef, useState } from "preact/hooks";
import { refusal } from "../ui/action";
import { TextArea } from "../ui/fields";
import { Confirm, type Entries } from "../ui/Form";
import { dateAndTime } from "../ui/format";
import { caseAddress } from "../ui/links";
import { Empty } from "../ui/states";
import { useTitle } from "../ui/title";
import { convictions, countRecall, overturnAll, type Recall, type Recalled } from "./recall";
import { RecallForm } from "./RecallForm";

export function BulkPage() {
  useTitle("Overturn in bulk");
  const [counted, setCounted] = useState<{ recall: Recall; found: Recalled; edition: number }>();
  // A count holds only for the form as it was, even if it arrives after an edit.
  const [edition, setEdition] = useState(0);
  const count = async (recall: Recall) => {
    setCounted(undefined);
    setCounted({ recall, found: await countRecall(recall), edition });
  };
  return (
    <div class="list-page bulk">
      <header>
        <h1>Overturn in bulk</h1>
        <p class="muted">For when a detector was wrong, or a reviewer cannot be trusted.</p>
      </header>
      <div class="bulk-steps">
        <section class="panel" aria-label="Which convictions" onInput={() => setEdition((n) => n + 1)}>
          <RecallForm onCount={count} />
        </section>
        <section class="panel" aria-label="The count" aria-live="polite">
          {counted?.edition === edition ? (
            <Count {...counted} />
          ) : (
            <Empty title="Count first">
              <p>Counting changes nothing. You see how many convictions would be lifted before you confirm.</p>
            </Empty>
          )}
        </section>
      </div>
    </div>
  );
}

function scopeOf({ reviewer, detector, version, sole_reason, game, since, until }: Recall): string {
  const cause = reviewer
    ? `In which ${reviewer} voted cheating`
    : `Resting ${sole_reason ? "only " : ""}on ${detector ?? ""} version ${version ?? ""}`;
  const bound = (word: string, time?: string) => (time ? `, ${word} ${dateAndTime(time)}` : "");
  return `${cause}, in ${game ?? "every game"}${bound("from", since)}${bound("until", until)}.`;
}

/** Cases listed for a spot check. */
const listed = 12;

function Count({ recall, found }: { recall: Recall; found: Recalled }) {
  const [{ remaining, barred }, setLeft] = useState(found);
  const [overturned, setOverturned] = useState(0);
  const [confirming, setConfirming] = useState(false);
  // Closing the dialog, or leaving the page, stops the work after the call that is under way.
  const wanted = useRef(false);
  useEffect(() => () => void (wanted.current = false), []);
  const close = () => {
    wanted.current = false;
    setConfirming(false);
  };

  const overturn = async ({ text }: Entries) => {
    if (!text("note").trim()) throw refusal("Say why they are overturned.");
    wanted.current = true;
    const onProgress = (left: Recalled) => {
      setLeft(left);
      setOverturned((n) => n + left.overturned);
      return wanted.current;
    };
    await overturnAll(recall, { note: text("note"), agreed: remaining, onProgress });
  };

  return (
    <div class="count">
      {overturned > 0 && <h2>Overturned {convictions(overturned)}</h2>}
      {remaining > 0 && <h2>{convictions(remaining)} would be overturned</h2>}
      {overturned + remaining === 0 && <h2>No conviction would be overturned</h2>}
      <p>{scopeOf(recall)}</p>
      {barred > 0 && (
        <p class="callout warn">
          You cannot overturn {convictions(barred)} that would fit: you voted and another senior must, or the player was
          erased.
        </p>
      )}
      {found.cases.length > 0 && (
        <ul class="sample" aria-label="The oldest of the cases">
          {found.cases.slice(0, listed).map((id) => (
            <li key={id}>
              <a href={caseAddress(id)} target="_blank" rel="noreferrer">
                Case {id.slice(0, 8)}
              </a>
            </li>
          ))}
          {found.remaining > listed && (
            <li class="muted">and {(found.remaining - listed).toLocaleString("en-GB")} more</li>
          )}
        </ul>
      )}
      {remaining > 0 && (
        <button class="button danger" onClick={() => setConfirming(true)}>
          Overturn {convictions(remaining)}…
        </button>
      )}
      {confirming && (
        <Confirm title={`Overturn ${convictions(remaining)}?`} submit="Overturn" onSubmit={overturn} onClose={close}>
          <p>{scopeOf(recall)}</p>
          <p>
            Each becomes inconclusive, and your ban service is told to lift it. This cannot be undone, and their matches
            can never open a case on these players again.
          </p>
          <TextArea label="Why" name="note" rows={3} maxLength={4000} required hint="Kept among each case's notes." />
          {overturned > 0 && <p role="status">Overturned {convictions(overturned)} so far. Cancel stops the rest.</p>}
        </Confirm>
      )}
    </div>
  );
}
