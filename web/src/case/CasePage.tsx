import "./case.css";
import { useLocation } from "preact-iso/router";
import { useCallback, useEffect, useRef, useState } from "preact/hooks";
import { api, type CaseDetail } from "../api/client";
import { useResource } from "../api/resource";
import { awaitsRuling, nextAddress, queueAddress } from "../queue/order";
import { Ago, playerName, RulingBadge, stateNames } from "../ui/labels";
import { Score } from "../ui/Score";
import { useShortcuts } from "../ui/shortcuts";
import { Empty, Loaded } from "../ui/states";
import { useTitle } from "../ui/title";
import { useDescribe } from "./docs";
import { Findings, SumPanel } from "./Findings";
import { MatchFacts, MatchPicker } from "./Match";
import { MomentList } from "./MomentList";
import { useSelection } from "./moments";
import { RulingForm } from "./RulingForm";
import { Stage } from "./Stage";
import { Votes } from "./Votes";

export function CasePage({ id }: { id: string }) {
  const resource = useResource(useCallback(() => api.case(id), [id]));
  useTitle(resource.data ? playerName(resource.data) : "Case");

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
        {(latest) => <Review key={latest.id} latest={latest} refresh={resource.refresh} />}
      </Loaded>
    </div>
  );
}

function Review({ latest, refresh }: { latest: CaseDetail; refresh: () => void }) {
  // A vote vouches for the evidence on screen, so newer evidence waits until the moderator asks for it.
  const [seen, setSeen] = useState(latest);
  const behind = latest.evidence_revision !== seen.evidence_revision && awaitsRuling(latest.state);
  const shown = behind ? { ...seen, state: latest.state, votes: latest.votes } : latest;
  const selection = useSelection(shown);
  const describe = useDescribe();

  const { route } = useLocation();
  const [queue] = useState(latest.state);
  const moveOn = () => {
    const from = location.pathname;
    void nextAddress({ id: latest.id, state: queue }).then((next) => location.pathname === from && route(next));
  };
  useShortcuts([{ key: "s", does: "Skip to the next case", run: moveOn }]);

  return (
    <>
      <CaseHeader shown={shown} onSkip={moveOn} />
      <div class="case-columns">
        {selection ? (
          <>
            <section class="case-moments" aria-label="Moments">
              <MatchPicker matches={shown.matches ?? []} selection={selection} />
              <MomentList selection={selection} />
            </section>
            <section class="case-evidence" aria-label="Evidence" tabIndex={0}>
              {shown.sum && <SumPanel sum={shown.sum} flaggedAlone={shown.matches?.some((m) => m.flagged) ?? false} />}
              <MatchFacts match={selection.match} />
              <Stage selection={selection} />
              <Findings selection={selection} describe={describe} />
            </section>
          </>
        ) : (
          <Empty title="This case holds no match" />
        )}
        <section class="case-ruling" aria-label="Ruling">
          {behind && (
            <div class="callout info new-evidence" role="status">
              The evidence has changed since you opened this case.
              <button class="button" onClick={() => setSeen(latest)}>
                Show the new evidence
              </button>
            </div>
          )}
          <RulingForm shown={shown} onRuled={moveOn} onConflict={refresh} />
          <Votes votes={shown.votes} revision={shown.evidence_revision} />
        </section>
      </div>
    </>
  );
}

function CaseHeader({ shown, onSkip }: { shown: CaseDetail; onSkip: () => void }) {
  // A screen reader then says whose case has opened.
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);

  return (
    <header class="case-header">
      <a class="button plain" href={queueAddress(shown.state)} aria-label="Back to the queue" title="Back to the queue">
        <svg width="16" height="16" aria-hidden="true">
          <path d="M10 3 5 8l5 5" fill="none" stroke="currentColor" stroke-width="1.8" />
        </svg>
      </a>
      <div class="suspect">
        <div>
          <h1 class="clip" ref={heading} tabIndex={-1} title={playerName(shown)}>
            <bdi>{playerName(shown)}</bdi>
          </h1>
          {shown.state === "decided" && shown.verdict ? (
            <RulingBadge ruling={shown.verdict} />
          ) : (
            <span class="badge info">{stateNames[shown.state]}</span>
          )}
        </div>
        <p class="muted small">
          {shown.game} · {shown.id_scope === "match" ? "known in this match only, as" : "account"}{" "}
          <bdi>{shown.player_id}</bdi> · opened <Ago time={shown.opened_at ?? ""} />
        </p>
      </div>
      <div class="case-score">
        <Score value={shown.score} />
        <p class="muted small">Suspicion from 0 to 1, not the chance of cheating</p>
      </div>
      <button class="button" onClick={onSkip}>
        Next case <kbd aria-hidden="true">s</kbd>
      </button>
    </header>
  );
}
