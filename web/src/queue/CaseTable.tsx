import type { ComponentChildren } from "preact";
import type { Case } from "../api/client";
import { count } from "../ui/format";
import { Ago, CaseBadge, caseName, detectorName } from "../ui/labels";
import { caseAddress } from "../ui/links";
import { Score } from "../ui/Score";
import { useShortcuts } from "../ui/shortcuts";
import { Marks } from "./Marks";
import { awaitsRuling } from "./order";
import { type Row, useSteadyRows } from "./steady";

/** More would not fit a row. */
const mostDetectors = 3;

export function CaseTable({ cases, whenEmpty }: { cases: Case[]; whenEmpty: ComponentChildren }) {
  const { rows, arrivals, catchUp, holders } = useSteadyRows(cases);
  useShortcuts([{ key: "u", does: "Put the list in its latest order", run: catchUp }]);
  const sighted = rows.some(({ item }) => !item.blind);
  if (rows.length === 0 && arrivals === 0) return <>{whenEmpty}</>;

  return (
    <div class="queue">
      <p class="arrivals" role="status">
        {arrivals > 0 && (
          <button class="badge info" onClick={catchUp}>
            Show {count(arrivals, "new case")} <kbd aria-hidden="true">u</kbd>
          </button>
        )}
      </p>
      <table>
        <thead>
          <tr>
            <th class={sighted ? undefined : "which"}>{sighted ? "Player" : "Case"}</th>
            <th class="suspicion">Score</th>
            <th class={sighted ? "grounds" : undefined}>Raised by</th>
            {sighted && <th class="where">Evidence</th>}
            <th class="status">Status</th>
            {sighted && <th class="when">Opened</th>}
          </tr>
        </thead>
        <tbody {...holders}>
          {rows.map((row) => (
            <CaseRow key={row.item.id} {...row} sighted={sighted} />
          ))}
        </tbody>
      </table>
    </div>
  );
}

function CaseRow({ item, gone, sighted }: Row & { sighted: boolean }) {
  const { id, game, detectors, matches, player_id } = item;
  const name = caseName(item);
  const more = detectors.slice(mostDetectors);
  return (
    <tr class={gone ? "muted" : undefined}>
      <td>
        <div class="clip">
          <a id={id} class="row-link" href={caseAddress(id)}>
            <bdi>{name}</bdi>
          </a>
        </div>
        <div class="clip muted small">
          {game}
          {player_id && player_id !== name && [" · ", <bdi key="id">{player_id}</bdi>]}
        </div>
      </td>
      <td>
        <Score value={item.score} quiet={gone || detectors.length === 0} />
      </td>
      <td>
        <div class="badges">
          <Marks of={item} />
          {detectors.slice(0, mostDetectors).map((detector) => (
            <span key={detector} class="badge neutral">
              {detectorName(detector)}
            </span>
          ))}
          {more.length > 0 && <span class="badge neutral">{more.length} more</span>}
        </div>
      </td>
      {sighted && (
        <td>
          <div class="clip">
            {matches && count(matches.length, "match", "matches")}
            {item.sum && ", added up"}
          </div>
          <div class="clip muted small">{[...new Set(matches?.map((m) => m.map).filter(Boolean))].join(", ")}</div>
        </td>
      )}
      <td>{gone ? "No longer in this list" : <Status item={item} />}</td>
      {sighted && <td class="clip muted">{item.opened_at && <Ago time={item.opened_at} />}</td>}
    </tr>
  );
}

function Status({ item }: { item: Case }) {
  const { claim, voted, state, decided_at } = item;
  return (
    <>
      <CaseBadge of={item} />
      <div class="clip muted small">
        {claim && ["Held by ", <bdi key="holder">{claim.mine ? "you" : (claim.holder ?? "someone else")}</bdi>]}
        {!claim && voted && awaitsRuling(state) && "You have voted"}
        {decided_at && <Ago time={decided_at} />}
      </div>
    </>
  );
}
