import { useCallback, useState } from "preact/hooks";
import type { Case } from "../../api/client";
import { seldomMs, useResource } from "../../api/resource";
import { review } from "../../api/review";
import { useDesk } from "../../shell/context";
import { useAction } from "../../ui/action";
import { Card } from "../../ui/Card";
import { GameFilter, SearchFilter, useFilters } from "../../ui/filters";
import { Problem } from "../../ui/Form";
import { Ago, detectorName, playerName, RulingBadge } from "../../ui/labels";
import { caseAddress } from "../../ui/links";
import { pageSize, useRowKeys } from "../../ui/list";
import { Score } from "../../ui/Score";
import { Empty } from "../../ui/states";
import { Listing, Table } from "../../ui/Table";
import { AdminPage } from "../AdminPage";
import { knownAnswers } from "./calls";

/** The decided cases, from which known answers are picked. */
export function PickPage() {
  useRowKeys("case");
  const { games = [] } = useDesk();
  const [{ q, game, cursor }] = useFilters();
  const load = useCallback(
    () => review.cases({ state: "decided", q, game, cursor, limit: pageSize }),
    [q, game, cursor],
  );
  const cases = useResource(load, seldomMs);
  const known = useResource(knownAnswers.list, seldomMs);
  const inUse = new Set(known.data?.items.map(({ case_id }) => case_id));

  return (
    <AdminPage title="Pick known answers">
      <Card
        title="Pick known answers"
        about="Pick clear cases of both rulings, in about the proportion of the real queue."
        actions={
          <div class="filters">
            <SearchFilter name="q" label="Find a player or a match" />
            {games.length > 1 && <GameFilter games={games} />}
            <a class="button" href="/admin/known-answers">
              Done
            </a>
          </div>
        }
      >
        <Listing
          resource={cases}
          what="the decided cases"
          empty={<Empty title={(q ?? game) ? "No decided case matches" : "No case has been decided yet"} />}
        >
          {(rows) => (
            <Table
              label="Decided cases"
              rows={rows}
              rowKey={(c) => c.id}
              columns={[
                {
                  head: "Player",
                  cell: (c) => (
                    <div class="clip">
                      <a class="row-link" href={caseAddress(c.id)}>
                        <bdi>{playerName(c)}</bdi>
                      </a>{" "}
                      <bdi class="muted">{c.game}</bdi>
                    </div>
                  ),
                },
                { head: "Verdict", width: 120, cell: (c) => c.verdict && <RulingBadge ruling={c.verdict} /> },
                { head: "Score", width: 160, cell: (c) => <Score value={c.score} /> },
                { head: "Flagged by", width: 180, cell: (c) => c.detectors.map(detectorName).join(", ") },
                { head: "Decided", width: 120, cell: (c) => c.decided_at && <Ago time={c.decided_at} /> },
                {
                  head: "Action",
                  unseen: true,
                  numeric: true,
                  width: 200,
                  cell: (c) => <Use of={c} inUse={inUse.has(c.id)} />,
                },
              ]}
            />
          )}
        </Listing>
      </Card>
    </AdminPage>
  );
}

function Use({ of, inUse }: { of: Case; inUse: boolean }) {
  const [added, setAdded] = useState(false);
  const { run, busy, problem } = useAction(() => knownAnswers.add(of.id).then(() => setAdded(true)));
  if (inUse || added) return <span class="badge good">In use</span>;
  return (
    <>
      <button class="button" aria-disabled={busy} onClick={() => run()}>
        Use as known answer
      </button>
      <Problem>{problem}</Problem>
    </>
  );
}
