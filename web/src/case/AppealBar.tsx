import type { Appeal, Schemas } from "../api/client";
import { review } from "../api/review";
import { useDesk } from "../shell/context";
import { Ago } from "../ui/labels";
import { type Choice, Decision } from "./Decision";
import { useDraft } from "./draft";
import { Trouble, useSending } from "./sending";

type Answer = Schemas["AppealDecision"]["decision"];

const choices: Choice<Answer>[] = [
  { value: "upheld", label: "Keep the conviction", tone: "bad", effect: "Refuses the appeal. No event is sent" },
  { value: "granted", label: "Grant the appeal", tone: "good", effect: "Overturns the conviction at once" },
];

/** A pending appeal, to be read and decided with the evidence in view. */
export function AppealBar({ appeal, onChange }: { appeal: Appeal; onChange: () => void }) {
  const { announce } = useDesk();
  const draft = useDraft(appeal.case_id, "appeal");
  const { busy, failure, send } = useSending(draft);
  const decide = async (decision: Answer) => {
    await review.decideAppeal(appeal.id, { decision, note: draft.text });
    announce(
      decision === "granted" ? "The appeal is granted, and the conviction overturned." : "The conviction stands.",
    );
    onChange();
  };

  return (
    <>
      <div class="bar-row">
        <span class="badge warn">
          Appeal, filed <Ago time={appeal.filed_at} />
        </span>
        <p class="written quoted" dir="auto" tabIndex={0}>
          {appeal.statement || <span class="muted">The player gave no statement.</span>}
        </p>
      </div>
      <Trouble draft={draft} failure={failure} />
      {appeal.may_decide ? (
        <Decision
          choices={choices}
          draft={draft}
          needsNote
          blocked={busy}
          onSubmit={(decision) => void send(() => decide(decision))}
        />
      ) : (
        <p class="muted">You voted on this case, so its appeal waits for another senior.</p>
      )}
    </>
  );
}
