import type { CaseDetail } from "../api/client";
import { useDesk } from "../shell/context";
import type { Draft } from "./draft";
import { type Holding, mayClaim } from "./lease";
import { UnsentNote } from "./NoteField";

/** An undecided case that the caller does not hold: why not, and how to get it. */
export function WaitingBar({ detail, draft, holding }: { detail: CaseDetail; draft: Draft; holding: Holding }) {
  const senior = useDesk().may("senior");
  const { claim, state, voted } = detail;
  const free = mayClaim(detail, senior) && !(voted && state === "open");

  const reason = () => {
    if (claim)
      return [<bdi key="holder">{claim.holder ?? "Someone else"}</bdi>, " holds this case, so you cannot rule on it."];
    if (state === "escalated" && !senior) return "This case was escalated, and waits for a senior.";
    if (holding.refusal) return holding.refusal.message;
    if (voted) return "You have voted on this evidence. The case waits for someone else.";
    return "You do not hold this case. A claim ends when it is left idle, or when a senior releases it.";
  };
  return (
    <>
      <UnsentNote draft={draft} />
      <div class="bar-row">
        <p role="alert">{reason()}</p>
        {free && (
          <button class="button primary" onClick={() => holding.take()}>
            Claim the case
          </button>
        )}
        {claim && senior && !voted && (
          <button class="button" onClick={() => holding.take(true)}>
            Take it over
          </button>
        )}
      </div>
    </>
  );
}
