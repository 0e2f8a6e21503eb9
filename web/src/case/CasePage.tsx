import "./case.css";
import { useState } from "preact/hooks";
import type { CaseDetail } from "../api/client";
import { awaitsRuling } from "../queue/order";
import { caseName } from "../ui/labels";
import { useShortcuts } from "../ui/shortcuts";
import { Empty, Loaded } from "../ui/states";
import { useTitle } from "../ui/title";
import { CaseHeader } from "./CaseHeader";
import { ClosedBar } from "./ClosedBar";
import { useDraft } from "./draft";
import { useShown } from "./evidence";
import { Findings } from "./Findings";
import { Footage } from "./Footage";
import { History } from "./History";
import { type Holding, useHeldCase } from "./lease";
import { RulingBar } from "./RulingBar";
import { Sheet, type SheetName } from "./Sheet";
import { WaitingBar } from "./WaitingBar";

export function CasePage({ id }: { id: string }) {
  const { resource, holding } = useHeldCase(id);
  useTitle(resource.data ? caseName(resource.data) : "Case");

  if (resource.error?.status === 404 || resource.error?.status === 400) {
    return (
      <Empty title="No such case">
        <p>Check that the link is whole.</p>
        <a class="button" href="/">
          Back to the queue
        </a>
      </Empty>
    );
  }
  return (
    <div class="case">
      <Loaded resource={resource} what="the case">
        {(latest) => <Review key={latest.id} detail={latest} holding={holding} />}
      </Loaded>
    </div>
  );
}

function Review({ detail, holding }: { detail: CaseDetail; holding: Holding }) {
  const shown = useShown(detail);
  const draft = useDraft(detail.id, "ruling");
  // Someone had a reason to pass the case on or to open it by hand, and the reader should start with that.
  const explained =
    !detail.blind && awaitsRuling(detail.state) && (detail.state !== "open" || detail.origin === "manual");
  const [sheet, setSheet] = useState<SheetName | undefined>(explained ? "History" : undefined);
  const toggle = (name: SheetName) => setSheet(sheet === name ? undefined : name);
  useShortcuts([
    { key: "i", does: "Show or hide the findings", run: () => toggle("Findings") },
    { key: "h", does: "Show or hide the history and notes", run: () => toggle("History") },
  ]);

  return (
    <>
      <CaseHeader detail={detail} shown={shown} sheet={sheet} onSheet={toggle} />
      <div class="case-body">
        {shown.match ? (
          <Footage
            key={[shown.match.handle, shown.revision].join()}
            detail={detail}
            shown={shown}
            match={shown.match}
            onChange={holding.refresh}
            onFindings={() => setSheet("Findings")}
          />
        ) : detail.blind ? (
          <Empty title="The evidence is hidden">
            <p>Under blind review you see a case's evidence only while you hold the case.</p>
          </Empty>
        ) : (
          <Empty title="This case holds no match" />
        )}
        {sheet && (
          <Sheet name={sheet} onClose={() => setSheet(undefined)}>
            {sheet === "Findings" ? (
              <Findings shown={shown} />
            ) : (
              <History detail={detail} shown={shown} onChange={holding.refresh} />
            )}
          </Sheet>
        )}
      </div>
      <section class="case-ruling" aria-label="Ruling" data-shortcuts>
        {shown.behind && <NewEvidence onShow={shown.showLatest} />}
        {!awaitsRuling(detail.state) ? (
          <ClosedBar detail={detail} draft={draft} onChange={holding.refresh} />
        ) : detail.claim?.mine ? (
          <RulingBar key={shown.revision} detail={detail} shown={shown} draft={draft} holding={holding} />
        ) : (
          <WaitingBar detail={detail} draft={draft} holding={holding} />
        )}
      </section>
    </>
  );
}

function NewEvidence({ onShow }: { onShow: () => void }) {
  useShortcuts([{ key: "u", does: "Show the new evidence", run: onShow }]);
  return (
    <div class="bar-row callout info" role="alert">
      <p>The evidence has changed since you opened this case. Look at it before you rule.</p>
      <button class="button" onClick={onShow}>
        Show the new evidence <kbd aria-hidden="true">u</kbd>
      </button>
    </div>
  );
}
