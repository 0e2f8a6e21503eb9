import "./queue.css";
import { useLocation } from "preact-iso/router";
import { useCallback } from "preact/hooks";
import { api, type Case, type CaseState } from "../api/client";
import { useResource } from "../api/resource";
import { FirstReplay } from "../replays/FirstReplay";
import { count } from "../ui/format";
import { Ago, detectorName, playerName, RulingBadge, stateNames } from "../ui/labels";
import { Pager, pageSize, Tabs, useRowKeys } from "../ui/list";
import { Score, scoreCaption } from "../ui/Score";
import { Empty, Loaded } from "../ui/states";
import { useTitle } from "../ui/title";
import { awaitsRuling, caseAddress, queueAddress } from "./order";

const states = ["open", "further_review", "decided", "withdrawn"] as const;

const whenEmpty: Record<(typeof states)[number], { title: string; text: string }> = {
  open: { title: "No open cases", text: "A case appears here as soon as a replay gives reason for one." },
  further_review: {
    title: "Nothing needs further review",
    text: "A case that is ruled inconclusive waits here for a second look.",
  },
  decided: { title: "No decided cases", text: "A case that is ruled cheating or legitimate is kept here." },
  withdrawn: { title: "No withdrawn cases", text: "A case comes here when newer evidence leaves no reason for it." },
};

async function loadQueue(state: CaseState, cursor?: string) {
  const page = await api.cases({ state, cursor, limit: pageSize });
  const newInstall = page.items.length === 0 && (await api.replays({ limit: 1 })).items.length === 0;
  return { ...page, newInstall };
}

export function QueuePage() {
  useTitle("Queue");
  useRowKeys("case");
  const { query } = useLocation();
  const state = states.find((s) => s === query.state) ?? "open";
  const { cursor } = query;
  const queue = useResource(useCallback(() => loadQueue(state, cursor), [state, cursor]));
  const first = awaitsRuling(state) ? queue.data?.items[0] : undefined;

  return (
    <div class="list-page">
      <header>
        <h1>Queue</h1>
        <Tabs
          label="State"
          tabs={states.map((s) => ({ label: stateNames[s], href: queueAddress(s), current: s === state }))}
        />
        {first && (
          <a class="button primary" href={caseAddress(first.id)}>
            Start reviewing
          </a>
        )}
      </header>
      <div class="panel">
        <Loaded resource={queue} what="the queue">
          {({ items, next, newInstall }) => (
            <>
              {items.length > 0 ? (
                <CaseTable cases={items} state={state} />
              ) : newInstall ? (
                <FirstReplay />
              ) : cursor ? (
                <Empty title="No more cases" />
              ) : (
                <Empty title={whenEmpty[state].title}>
                  <p>{whenEmpty[state].text}</p>
                </Empty>
              )}
              <Pager next={next} />
            </>
          )}
        </Loaded>
      </div>
      {queue.data?.items[0] && <p class="muted small">{scoreCaption}</p>}
    </div>
  );
}

function CaseTable({ cases, state }: { cases: Case[]; state: CaseState }) {
  return (
    <table class="queue">
      <thead>
        <tr>
          <th>Player</th>
          <th class="suspicion">Score</th>
          <th>Flagged by</th>
          <th class="where">Evidence</th>
          {state === "decided" && <th class="when">Ruling</th>}
          <th class="when">{state === "decided" ? "Decided" : "Opened"}</th>
        </tr>
      </thead>
      <tbody>
        {cases.map((c) => (
          <tr key={c.id}>
            <td>
              <div class="clip">
                <a class="row-link" href={caseAddress(c.id)}>
                  <bdi>{playerName(c)}</bdi>
                </a>
              </div>
              <div class="clip muted small">
                {c.game}
                {playerName(c) !== c.player_id && (
                  <>
                    {" "}
                    · <bdi>{c.player_id}</bdi>
                  </>
                )}
              </div>
            </td>
            <td>
              <Score value={c.score} />
            </td>
            <td>
              <div class="badges">
                {c.detectors.map((name) => (
                  <span key={name} class="badge neutral">
                    {detectorName(name)}
                  </span>
                ))}
              </div>
            </td>
            <td>
              {count(c.matches?.length ?? 0, "match", "matches")}
              {c.sum && ", added up"}
              <div class="clip muted small">
                {[...new Set(c.matches?.map((m) => m.map).filter(Boolean))].join(", ")}
              </div>
            </td>
            {state === "decided" && <td>{c.verdict && <RulingBadge ruling={c.verdict} />}</td>}
            <td class="muted">
              <Ago time={c.decided_at ?? c.opened_at ?? ""} />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
