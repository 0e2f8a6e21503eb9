import { useLocation } from "preact-iso/router";
import { useState } from "preact/hooks";
import { useResource } from "../../api/resource";
import { Card } from "../../ui/Card";
import { Confirm } from "../../ui/Form";
import { count } from "../../ui/format";
import { Ago, RulingBadge } from "../../ui/labels";
import { caseAddress } from "../../ui/links";
import { useRowKeys } from "../../ui/list";
import { Empty } from "../../ui/states";
import { Listing, Table } from "../../ui/Table";
import { AddButton, AdminPage } from "../AdminPage";
import { type KnownAnswer, knownAnswers } from "./calls";

export function KnownAnswersPage() {
  useRowKeys("case");
  const { route } = useLocation();
  const known = useResource(knownAnswers.list, 10_000);
  const [removing, setRemoving] = useState<KnownAnswer>();
  const items = known.data?.items ?? [];
  const cheating = items.filter(({ verdict }) => verdict === "cheating").length;

  return (
    <AdminPage title="Known answers">
      <Card
        title={
          items.length > 0
            ? `Known answers: ${cheating} cheating, ${items.length - cheating} legitimate`
            : "Known answers"
        }
        about={
          <>
            Decided cases that test reviewers. Copies are dealt in <a href="/admin/games">games</a> with a known-answer
            share, and ban no one.
          </>
        }
        actions={<AddButton label="Pick cases" onClick={() => route("/admin/known-answers/pick")} />}
      >
        <Listing
          resource={known}
          what="the known answers"
          empty={<Empty title="No case is in use as a known answer" />}
        >
          {(rows) => (
            <Table
              label="Known answers"
              rows={rows}
              rowKey={(k) => k.case_id}
              columns={[
                {
                  head: "Case",
                  width: 130,
                  cell: (k) => (
                    <a class="row-link" href={caseAddress(k.case_id)}>
                      <code>{k.case_id.slice(0, 8)}</code>
                    </a>
                  ),
                },
                { head: "Game", cell: (k) => <bdi>{k.game}</bdi> },
                { head: "Answer", width: 130, cell: (k) => <RulingBadge ruling={k.verdict} /> },
                { head: "Reviewers who agreed", cell: (k) => <Agreement known={k} /> },
                { head: "Added", width: 130, cell: (k) => <Ago time={k.added_at} /> },
                {
                  head: "Action",
                  unseen: true,
                  numeric: true,
                  width: 110,
                  cell: (k) => (
                    <button class="button" onClick={() => setRemoving(k)}>
                      Remove
                    </button>
                  ),
                },
              ]}
            />
          )}
        </Listing>
      </Card>
      {removing && (
        <Confirm
          title="Stop testing on this case?"
          submit="Stop using it"
          onSubmit={() => knownAnswers.remove(removing.case_id).finally(known.refresh)}
          onClose={() => setRemoving(undefined)}
        >
          <p>
            {removing.answers > 0 &&
              `Reviewers' accuracy is counted again without its ${count(removing.answers, "answer")}. `}
            The case and its verdict stay, but it no longer keeps its replays from being deleted.
          </p>
        </Confirm>
      )}
    </AdminPage>
  );
}

/** Fewer answers than this say little about a case. */
const enough = 3;

function Agreement({ known: { answers, correct } }: { known: KnownAnswer }) {
  if (answers === 0) return <span class="muted">Not answered yet</span>;
  return (
    <>
      {correct} of {answers}{" "}
      {answers >= enough && correct < answers / 2 && <span class="badge warn">Most disagree</span>}
    </>
  );
}
