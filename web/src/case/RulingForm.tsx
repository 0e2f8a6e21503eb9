import "./ruling.css";
import { useRef, useState } from "preact/hooks";
import { api, type ApiError, asApiError, type CaseDetail, type Category, type Ruling } from "../api/client";
import { awaitsRuling } from "../queue/order";
import { useDesk } from "../shell/context";
import { playerName, rulingNames } from "../ui/labels";
import { useShortcuts } from "../ui/shortcuts";
import { ConfirmCheating } from "./ConfirmCheating";
import { useDraft } from "./draft";

/** Ballot.note's limit in the API, in characters. */
const longestNote = 4000;

const choices: { ruling: Ruling; key: string; effect: string }[] = [
  { ruling: "cheating", key: "1", effect: "Convicts the player" },
  { ruling: "legitimate", key: "2", effect: "Closes the case" },
  { ruling: "inconclusive", key: "3", effect: "Sends it to further review" },
];

interface Props {
  /** The case as the moderator sees it. The vote names its revision. */
  shown: CaseDetail;
  onRuled: () => void;
  /** The server holds a newer state of the case than the page does. */
  onConflict: () => void;
}

/** A key only chooses a ruling, and a second action sends it: a stray key press never rules. */
export function RulingForm({ shown, onRuled, onConflict }: Props) {
  const { announce } = useDesk();
  const draft = useDraft(shown.id);
  const [ruling, setRuling] = useState<Ruling>();
  const [step, setStep] = useState<"choosing" | "confirming" | "sending">("choosing");
  const [failure, setFailure] = useState<ApiError>();
  const noteField = useRef<HTMLTextAreaElement>(null);

  const excess = Array.from(draft.note).length - longestNote;
  const closed = !awaitsRuling(shown.state);
  const ready = ruling !== undefined && step === "choosing" && excess <= 0;

  const send = async (verdict: Ruling, categories?: Category[]) => {
    setStep("sending");
    setFailure(undefined);
    try {
      await api.vote(shown.id, { verdict, categories, note: draft.note, evidence_revision: shown.evidence_revision });
    } catch (thrown) {
      const error = asApiError(thrown);
      setFailure(error);
      setStep("choosing");
      if (error.status === 409) {
        setRuling(undefined);
        onConflict();
      }
      return;
    }
    draft.write("");
    announce(
      <>
        Ruled {verdict} on <bdi>{playerName(shown)}</bdi>.
      </>,
    );
    onRuled();
  };

  const submit = () => {
    if (!ready) return;
    if (ruling === "cheating") setStep("confirming");
    else void send(ruling);
  };

  useShortcuts(
    closed
      ? []
      : [
          ...choices.map((choice) => ({
            key: choice.key,
            does: `Choose ${choice.ruling}`,
            run: () => setRuling(choice.ruling),
          })),
          { key: "n", does: "Write a note; Escape leaves it", run: () => noteField.current?.focus() },
          { key: "Ctrl+Enter", does: "Submit the ruling and go to the next case", run: submit },
        ],
  );

  if (closed) {
    return (
      <div class="ruling">
        <h2 class="eyebrow">Ruling</h2>
        {failure && <Failure error={failure} hasNote={draft.note !== ""} />}
        {shown.state === "withdrawn" ? (
          <p>This case was withdrawn: newer evidence left no reason for it.</p>
        ) : (
          <p>
            This case is decided: <strong>{shown.verdict}</strong>.
          </p>
        )}
        {draft.note && (
          <>
            <h3>Your unsent note</h3>
            <p class="note muted" dir="auto">
              {draft.note}
            </p>
            <button class="button" onClick={() => draft.write("")}>
              Discard the note
            </button>
          </>
        )}
      </div>
    );
  }

  return (
    <>
      <form
        class="ruling"
        onSubmit={(event) => {
          event.preventDefault();
          submit();
        }}
      >
        <fieldset>
          <legend class="eyebrow">Your ruling</legend>
          {choices.map((choice) => (
            <label key={choice.ruling} class={`verdict ${choice.ruling}`}>
              <input
                type="radio"
                name="ruling"
                checked={ruling === choice.ruling}
                onChange={() => setRuling(choice.ruling)}
              />
              <span>
                <strong>{rulingNames[choice.ruling]}</strong> <span class="muted small">{choice.effect}</span>
              </span>
              <kbd aria-hidden="true">{choice.key}</kbd>
            </label>
          ))}
        </fieldset>
        <div>
          <label class="note-label" for="note">
            Note <kbd aria-hidden="true">n</kbd>
          </label>
          <textarea
            id="note"
            ref={noteField}
            rows={4}
            dir="auto"
            placeholder="Only moderators read this"
            value={draft.note}
            onInput={(event) => draft.write(event.currentTarget.value)}
            onKeyDown={(event) => event.key === "Escape" && event.currentTarget.blur()}
          />
        </div>
        {excess > 0 && (
          <p class="callout bad" role="alert">
            A note holds {longestNote} characters. This one has {excess} too many.
          </p>
        )}
        {!draft.kept && draft.note && <p class="callout warn">This browser will not keep the note if you reload.</p>}
        {failure && <Failure error={failure} hasNote={draft.note !== ""} />}
        <button class="button primary" disabled={!ready}>
          {step === "sending" ? "Sending…" : "Submit ruling"} <kbd aria-hidden="true">Ctrl+Enter</kbd>
        </button>
      </form>
      {step === "confirming" && (
        <ConfirmCheating
          shown={shown}
          onCancel={() => setStep("choosing")}
          onConfirm={(categories) => void send("cheating", categories)}
        />
      )}
    </>
  );
}

function Failure({ error, hasNote }: { error: ApiError; hasNote: boolean }) {
  // Without a refusal from the API itself, the vote may have been stored and only its answer lost.
  const refused = error.status >= 400 && error.status < 500;
  return (
    <p class="callout bad" role="alert">
      <strong>{refused ? "Your ruling was not recorded." : "Your ruling may not have been recorded."}</strong>{" "}
      {error.message} {!refused && "It is safe to send it again. "}
      {hasNote && "Your note is kept."}
    </p>
  );
}
