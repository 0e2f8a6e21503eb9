import { useEffect, useRef } from "preact/hooks";
import type { CaseDetail } from "../api/client";
import { Marks } from "../queue/Marks";
import { queueAddress, useNextCase } from "../queue/order";
import { useDesk } from "../shell/context";
import { Ago, CaseBadge, caseName } from "../ui/labels";
import { Score } from "../ui/Score";
import { useShortcuts } from "../ui/shortcuts";
import { CaseMenu } from "./CaseMenu";
import type { Shown } from "./evidence";
import { entriesOf } from "./History";
import type { SheetName } from "./Sheet";

interface Props {
  detail: CaseDetail;
  shown: Shown;
  sheet?: SheetName;
  onSheet: (name: SheetName) => void;
}

export function CaseHeader({ detail, shown, sheet, onSheet }: Props) {
  const { may } = useDesk();
  const nextCase = useNextCase();
  const skip = () => nextCase({ skip: detail.id });
  useShortcuts([{ key: "n", does: "Leave this case for the next", run: skip }]);

  // A screen reader then says whose case has opened.
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);

  const { game, player_id, id_scope, opened_at } = detail;
  const name = caseName(detail);
  const entries = entriesOf(detail).length;
  return (
    <header class="case-header" data-shortcuts>
      <a class="button plain" href={queueAddress()} aria-label="Back to the queue" title="Back to the queue">
        <svg width="16" height="16" aria-hidden="true">
          <path d="M10 3 5 8l5 5" fill="none" stroke="currentColor" stroke-width="1.8" />
        </svg>
      </a>
      <h1 class="clip" ref={heading} tabIndex={-1} title={name}>
        <bdi>{name}</bdi>
      </h1>
      <CaseBadge of={detail} />
      <Marks of={detail} />
      <p class="case-facts clip muted small">
        {game}
        {detail.blind && " · blind review"}
        {player_id && player_id !== name && [" · ", <bdi key="id">{player_id}</bdi>]}
        {id_scope === "match" && " · known in this match only"}
        {opened_at && [" · opened ", <Ago key="opened" time={opened_at} />]}
      </p>
      <div class="case-score">
        <Score value={detail.score} quiet={detail.detectors.length === 0} />
        <span class="muted">not the chance of cheating</span>
      </div>
      <button class="button" aria-expanded={sheet === "Findings"} onClick={() => onSheet("Findings")}>
        Findings <kbd aria-hidden="true">i</kbd>
      </button>
      <button class="button" aria-expanded={sheet === "History"} onClick={() => onSheet("History")}>
        History {entries > 0 && <span class="badge info">{entries}</span>}
        <kbd aria-hidden="true">h</kbd>
      </button>
      {!detail.blind && may("unblinded") && <CaseMenu detail={detail} match={shown.match} />}
      <button class="button" onClick={skip}>
        {detail.claim?.mine ? "Skip" : "Next case"} <kbd aria-hidden="true">n</kbd>
      </button>
    </header>
  );
}
