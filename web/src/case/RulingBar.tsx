import { useLocation } from "preact-iso/router";
import { useState } from "preact/hooks";
import { asApiError, type CaseDetail, type Category, type Outcome, type Ruling } from "../api/client";
import { review } from "../api/review";
import { queueAddress, useNextCase } from "../queue/order";
import { useDesk } from "../shell/context";
import { caseName } from "../ui/labels";
import { useShortcuts } from "../ui/shortcuts";
import { ConfirmCheating } from "./ConfirmCheating";
import { type Choice, Decision } from "./Decision";
import type { Draft } from "./draft";
import type { Shown } from "./evidence";
import type { Holding } from "./lease";
import { failureText, Trouble, useSending } from "./sending";
import { TextDialog } from "./TextDialog";

const choices: Choice<Ruling>[] = [
  { value: "cheating", label: "Cheating", tone: "bad", effect: "Votes to convict the player" },
  { value: "legitimate", label: "Legitimate", tone: "good", effect: "Votes to clear the player of these matches" },
  { value: "inconclusive", label: "Inconclusive", tone: "info", effect: "Votes for a look by someone else" },
];

interface Props {
  detail: CaseDetail;
  shown: Shown;
  draft: Draft;
  holding: Holding;
}

/** What the holder of a case can do with it. */
export function RulingBar({ detail, shown, draft, holding }: Props) {
  const { route } = useLocation();
  const { announce } = useDesk();
  const nextCase = useNextCase();
  const { busy, failure, send } = useSending(draft);
  const [dialog, setDialog] = useState<"confirm" | "escalate">();
  const [done, setDone] = useState(false);
  const close = () => setDialog(undefined);

  const named = (news: string) => [<bdi key="name">{caseName(detail)}</bdi>, `: ${news}`];
  const moveOn = (news: string) => {
    setDone(true);
    holding.spent();
    // Someone who is alone at the desk would otherwise be given the same case back.
    nextCase({ skip: detail.id, done: named(news) });
  };
  const vote = (verdict: Ruling, categories?: Category[]) => {
    close();
    const page = location.pathname;
    void send(async () => {
      try {
        const ballot = { verdict, categories, note: draft.text, evidence_revision: shown.revision };
        const outcome = await review.vote(detail.id, ballot);
        moveOn(outcomeText(verdict, outcome, detail));
      } catch (thrown) {
        // This bar cannot tell of it once the voter has left, or when the refresh replaces it.
        const error = asApiError(thrown);
        if (error.status === 409 || location.pathname !== page) announce(named(failureText(error)));
        holding.refresh();
        throw thrown;
      }
    });
  };
  const escalate = async () => {
    await review.escalate(detail.id, draft.text);
    moveOn("escalated to a senior.");
  };
  const release = () => void holding.release().then(() => route(queueAddress()));

  const mayEscalate = detail.state !== "escalated";
  useShortcuts([
    ...(mayEscalate ? [{ key: "E", does: "Escalate to a senior", run: () => setDialog("escalate") }] : []),
    { key: "R", does: "Release the case and go to the queue", run: release },
  ]);

  return (
    <>
      <Trouble draft={draft} failure={failure?.status === 409 ? undefined : failure} />
      <Decision
        choices={choices}
        draft={draft}
        blocked={busy || done || shown.behind}
        onSubmit={(verdict) => (verdict === "cheating" ? setDialog("confirm") : vote(verdict))}
      >
        {mayEscalate && (
          <button class="button plain" title="Hand it to a senior (Shift+E)" onClick={() => setDialog("escalate")}>
            Escalate
          </button>
        )}
        <button class="button plain" title="Put it back in the queue (Shift+R)" onClick={release}>
          Release
        </button>
      </Decision>
      {dialog === "confirm" && !shown.behind && (
        <ConfirmCheating
          detail={detail}
          matches={shown.matches}
          onCancel={close}
          onConfirm={(categories) => vote("cheating", categories)}
        />
      )}
      {dialog === "escalate" && (
        <TextDialog
          title="Escalate to a senior"
          label="What should they look at?"
          action="Escalate"
          draft={draft}
          send={escalate}
          onClose={close}
        >
          The case goes to the top of the seniors' queue, and you cast no vote.
        </TextDialog>
      )}
    </>
  );
}

/** It says no more than the caller knows: a blinded reviewer is not told whether an event left. */
function outcomeText(vote: Ruling, { state, verdict, shadow, event_id }: Outcome, detail: CaseDetail): string {
  if (!verdict && state === "escalated") return `you voted ${vote}. The votes differ, so it goes to a senior.`;
  if (!verdict) return `you voted ${vote}. It needs more votes before there is a verdict.`;
  if (shadow ?? (!event_id && detail.shadow))
    return `ruled ${verdict} in shadow. That is only a label: no event is sent.`;
  if (verdict === "inconclusive") return "ruled inconclusive. It goes to further review.";
  return `ruled ${verdict}.${event_id && verdict === "cheating" ? " The verdict is on its way to the ban service." : ""}`;
}
