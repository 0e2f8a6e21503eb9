import { useLocation } from "preact-iso/router";
import { useState } from "preact/hooks";
import type { CaseDetail } from "../api/client";
import { review } from "../api/review";
import { WaitingAppeals } from "../appeals/WaitingAppeals";
import { useDesk } from "../shell/context";
import { Ago, playerName } from "../ui/labels";
import { caseAddress } from "../ui/links";
import { AppealBar } from "./AppealBar";
import { type Draft, useDraft } from "./draft";
import { UnsentNote } from "./NoteField";
import { TextDialog } from "./TextDialog";

/** How a case ended, and what a senior can still do about a conviction. */
export function ClosedBar({ detail, draft, onChange }: { detail: CaseDetail; draft: Draft; onChange: () => void }) {
  const { route } = useLocation();
  const { may, announce } = useDesk();
  const [dialog, setDialog] = useState<"appeal" | "overturn">();
  const statement = useDraft(detail.id, "statement");
  const reason = useDraft(detail.id, "overturn");
  const close = () => setDialog(undefined);

  const pending = detail.appeals?.find((appeal) => appeal.state === "pending");
  if (pending) return <AppealBar appeal={pending} onChange={onChange} />;

  const overturn = async () => {
    const { new_case } = await review.overturn(detail.id, reason.text);
    announce(`The conviction is overturned.${new_case ? " The matches that came after it are in this case." : ""}`);
    if (new_case) route(caseAddress(new_case));
    else onChange();
  };
  const convicted = detail.state === "decided" && detail.verdict === "cheating" && !detail.shadow;
  const name = <bdi>{playerName(detail)}</bdi>;

  return (
    <>
      <UnsentNote draft={draft} />
      <div class="bar-row">
        <p role="status">
          {ending(detail)} <span class="muted">{detail.decided_at && <Ago time={detail.decided_at} />}</span>
        </p>
        {may("senior") && <WaitingAppeals />}
        {convicted && may("senior") && (
          <>
            <button class="button" onClick={() => setDialog("appeal")}>
              File an appeal
            </button>
            <button class="button" onClick={() => setDialog("overturn")}>
              Overturn
            </button>
          </>
        )}
      </div>
      {dialog === "appeal" && (
        <TextDialog
          title={<>File an appeal for {name}</>}
          label="The player's statement"
          action="File the appeal"
          optional
          draft={statement}
          send={() => review.fileAppeal(detail.id, statement.text).then(onChange)}
          onClose={close}
        >
          It goes to a senior who did not vote on the case. The conviction stands until then.
        </TextDialog>
      )}
      {dialog === "overturn" && (
        <TextDialog
          title={<>Overturn the conviction of {name}?</>}
          label="Your reason"
          action="Overturn"
          draft={reason}
          send={overturn}
          onClose={close}
        >
          The ban service is told at once, and the matches that were ruled on never open a case on this player again.
        </TextDialog>
      )}
    </>
  );
}

function ending({ state, verdict, shadow }: CaseDetail): string {
  if (state === "withdrawn") return "This case was withdrawn: newer evidence left no reason for it.";
  if (state === "expired") return "This case expired without a verdict: it was weak, and no one reached it.";
  if (state === "overturned") return "This case's conviction was overturned.";
  if (!verdict) return "This case is decided.";
  return `This case is decided: ${verdict}.${shadow ? " It was in shadow, so no event was sent." : ""}`;
}
