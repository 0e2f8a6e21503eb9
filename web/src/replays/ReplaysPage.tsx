import "./replays.css";
import { useLocation } from "preact-iso/router";
import { useCallback } from "preact/hooks";
import type { Replay } from "../api/client";
import { useResource } from "../api/resource";
import { useDesk } from "../shell/context";
import { useAction } from "../ui/action";
import { address } from "../ui/address";
import { Problem } from "../ui/Form";
import { bytes } from "../ui/format";
import { Ago } from "../ui/labels";
import { Tabs } from "../ui/list";
import { Empty } from "../ui/states";
import { type Column, Listing, Table } from "../ui/Table";
import { useTitle } from "../ui/title";
import { listReplays, retryReplay } from "./calls";
import { DropZone } from "./DropZone";
import { Download, Outcome, StatusBadge, statusNames } from "./outcome";
import { UploadList } from "./UploadList";
import { learn } from "./uploads";

const statuses = ["queued", "analysed", "rejected"] as const;

const facts: Column<Replay>[] = [
  {
    head: "File",
    width: "22%",
    cell: ({ name, sha256 }) => (
      <>
        <div class="clip" title={name}>
          <bdi>{name || "Unnamed"}</bdi>
        </div>
        <code class="muted" title={`SHA-256 ${sha256}`}>
          {sha256.slice(0, 12)}
        </code>
      </>
    ),
  },
  { head: "Status", width: 110, cell: ({ status }) => <StatusBadge status={status} /> },
  { head: "Result", cell: (replay) => <Outcome replay={replay} /> },
  { head: "Size", width: 100, numeric: true, cell: ({ size }) => <span class="muted">{bytes(size)}</span> },
  { head: "Received", width: 124, cell: ({ received_at }) => <Ago time={received_at} /> },
];

export function ReplaysPage() {
  useTitle("Replays");
  const { query } = useLocation();
  const status = statuses.find((s) => s === query.status);
  const { cursor } = query;
  const replays = useResource(useCallback(() => listReplays(status, cursor), [status, cursor]));

  const actions: Column<Replay> = {
    head: "Actions",
    unseen: true,
    width: 176,
    numeric: true,
    cell: (replay) => (
      <>
        {replay.status === "rejected" && !replay.removed && <Retry replay={replay} onQueued={replays.refresh} />}{" "}
        <Download replay={replay} />
      </>
    ),
  };
  return (
    <div class="list-page">
      <header>
        <h1>Replays</h1>
        <Tabs
          label="Status"
          tabs={[undefined, ...statuses].map((s) => ({
            label: s ? statusNames[s] : "All",
            href: address("/replays", { status: s }),
            current: s === status,
          }))}
        />
        <DropZone />
      </header>
      <UploadList />
      <Listing resource={replays} what="the replays" empty={status ? <Empty title={`No replay is ${status}`} /> : none}>
        {(items) => <Table label="Replays" rows={items} rowKey={(r) => r.sha256} columns={[...facts, actions]} />}
      </Listing>
    </div>
  );
}

const none = (
  <Empty title="No replay has arrived yet">
    <p>Drop a match's file on this page. Or, on the machine that runs Hindsight, publish one:</p>
    <pre>hindsight publish match.zip</pre>
    <p>
      A game backend posts the same file to <code>/api/v1/replays</code>, or sends it over NATS.
    </p>
  </Empty>
);

function Retry({ replay, onQueued }: { replay: Replay; onQueued: () => void }) {
  const { announce } = useDesk();
  const { run, busy, problem } = useAction(async () => {
    learn(await retryReplay(replay.sha256));
    announce(
      <>
        Queued <bdi>{replay.name || replay.sha256.slice(0, 12)}</bdi> again.
      </>,
    );
    onQueued();
  });
  return (
    <>
      <Problem>{problem}</Problem>
      <button class="button" aria-disabled={busy} onClick={() => run()}>
        Retry
      </button>
    </>
  );
}
