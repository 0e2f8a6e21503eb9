// A player's cases and verdicts, side by side.
import type { ComponentChildren } from "preact";
import { Entry } from "../ui/Entry";
import { count } from "../ui/format";
import { Ago, detectorName, originNames, RulingBadge, rulingNames, stateNames } from "../ui/labels";
import { caseAddress } from "../ui/links";
import { Score } from "../ui/Score";
import { type Column, Table } from "../ui/Table";
import type { CaseRecord, VerdictRecord } from "./calls";

const caseColumns: Column<CaseRecord>[] = [
  {
    head: "Case",
    cell: (c) => (
      <Entry
        href={caseAddress(c.id)}
        name={
          c.state === "decided" && c.verdict ? `Ruled ${c.verdict}${c.shadow ? " in shadow" : ""}` : stateNames[c.state]
        }
        details={[
          count(c.match_count, "match", "matches"),
          c.origin !== "detectors" && originNames[c.origin],
          c.detectors.map(detectorName).join(", "),
        ]}
      />
    ),
  },
  { head: "Score", width: 160, cell: (c) => <Score value={c.score} quiet={c.detectors.length === 0} /> },
  { head: "Opened", width: 124, cell: (c) => <Ago time={c.opened_at} /> },
];

const effects = { convict: "Conviction", overturn: "Conviction lifted", none: "No conviction" };

const verdictColumns: Column<VerdictRecord>[] = [
  {
    head: "Effect",
    cell: (v) => (
      <Entry
        href={caseAddress(v.case_id)}
        name={v.shadow ? "None: ruled in shadow" : effects[v.effect]}
        details={[v.stands ? v.effect === "convict" && "Stands" : "Superseded", v.categories.join(", ")]}
      />
    ),
  },
  {
    head: "Ruling",
    width: 130,
    cell: (v) => (v.stands ? <RulingBadge ruling={v.verdict} /> : <s class="muted">{rulingNames[v.verdict]}</s>),
  },
  { head: "Decided", width: 124, cell: (v) => <Ago time={v.decided_at} /> },
];

interface Page<T> {
  items: T[];
  next: string | null;
}

export function History({ cases, verdicts }: { cases: Page<CaseRecord>; verdicts: Page<VerdictRecord> }) {
  return (
    <div class="player-history">
      <Part title="Cases" page={cases} none="No case has been opened.">
        <Table label="Cases" rows={cases.items} rowKey={(c) => c.id} columns={caseColumns} />
      </Part>
      <Part title="Verdicts" page={verdicts} none="No one has ruled on this player.">
        <Table label="Verdicts" rows={verdicts.items} rowKey={(v) => v.id} columns={verdictColumns} />
      </Part>
    </div>
  );
}

interface PartProps {
  title: string;
  page: Page<unknown>;
  none: string;
  children: ComponentChildren;
}

function Part({ title, page: { items, next }, none, children }: PartProps) {
  return (
    <section class="panel" aria-label={title}>
      <header>
        <h2>{title}</h2>
        <span class="muted">{next ? `The latest ${items.length}` : items.length || none}</span>
      </header>
      {items.length > 0 && <div>{children}</div>}
    </section>
  );
}
