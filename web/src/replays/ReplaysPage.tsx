import "./replays.css";
import { useLocation } from "preact-iso/router";
import { useCallback, useState } from "preact/hooks";
import { api, asApiError, type Replay } from "../api/client";
import { useResource } from "../api/resource";
import { useDesk } from "../shell/context";
import { address } from "../ui/address";
import { bytes } from "../ui/format";
import { Ago } from "../ui/labels";
import { Pager, pageSize, Tabs } from "../ui/list";
import { Empty, Loaded } from "../ui/states";
import { useTitle } from "../ui/title";
import { FirstReplay } from "./FirstReplay";

const statuses = ["queued", "analysed", "rejected"] as const;

const looks: Record<Replay["status"], { label: string; tone: string }> = {
  queued: { label: "Queued", tone: "info" },
  analysed: { label: "Analysed", tone: "neutral" },
  rejected: { label: "Rejected", tone: "bad" },
};

export function ReplaysPage() {
  useTitle("Replays");
  const { query } = useLocation();
  const status = statuses.find((s) => s === query.status);
  const { cursor } = query;
  const replays = useResource(useCallback(() => api.replays({ status, cursor, limit: pageSize }), [status, cursor]));

  return (
    <div class="list-page">
      <header>
        <h1>Replays</h1>
        <Tabs
          label="Status"
          tabs={[undefined, ...statuses].map((s) => ({
            label: s ? looks[s].label : "All",
            href: address("/replays", { status: s }),
            current: s === status,
          }))}
        />
      </header>
      <div class="panel">
        <Loaded resource={replays} what="the replays">
          {({ items, next }) => (
            <>
              {items.length > 0 ? (
                <ReplayTable replays={items} onChange={replays.refresh} />
              ) : cursor ? (
                <Empty title="No more replays" />
              ) : status ? (
                <Empty title={`No replay is ${status}`} />
              ) : (
                <FirstReplay />
              )}
              <Pager next={next} />
            </>
          )}
        </Loaded>
      </div>
    </div>
  );
}

function ReplayTable({ replays, onChange }: { replays: Replay[]; onChange: () => void }) {
  return (
    <table class="replays">
      <thead>
        <tr>
          <th class="file">File</th>
          <th class="status">Status</th>
          <th>Result</th>
          <th class="size">Size</th>
          <th class="when">Received</th>
          <th class="action">
            <span class="unseen">Action</span>
          </th>
        </tr>
      </thead>
      <tbody>
        {replays.map((replay) => (
          <ReplayRow key={replay.sha256} replay={replay} onChange={onChange} />
        ))}
      </tbody>
    </table>
  );
}

function ReplayRow({ replay, onChange }: { replay: Replay; onChange: () => void }) {
  const { announce } = useDesk();
  const [busy, setBusy] = useState(false);
  const digest = replay.sha256.slice(0, 12);
  const name = replay.name || "Unnamed";

  const retry = async () => {
    setBusy(true);
    try {
      await api.retry(replay.sha256);
      announce(
        <>
          Queued <bdi>{replay.name || digest}</bdi> again.
        </>,
      );
    } catch (thrown) {
      announce(`Could not retry. ${asApiError(thrown).message}`);
    }
    setBusy(false);
    onChange();
  };

  return (
    <tr>
      <td>
        <div class="clip" title={name}>
          <bdi>{name}</bdi>
        </div>
        <code class="muted" title={`SHA-256 ${replay.sha256}`}>
          {digest}
        </code>
      </td>
      <td>
        <span class={`badge ${looks[replay.status].tone}`}>{looks[replay.status].label}</span>
      </td>
      <td>
        <Result replay={replay} />
      </td>
      <td class="size muted">{bytes(replay.size)}</td>
      <td class="muted">
        <Ago time={replay.received_at} />
      </td>
      <td>
        {replay.status === "rejected" && (
          <button class="button" disabled={busy} onClick={() => void retry()}>
            Retry
          </button>
        )}
      </td>
    </tr>
  );
}

function Result({ replay }: { replay: Replay }) {
  switch (replay.status) {
    case "queued":
      return <span class="muted">Waiting for an analyzer</span>;
    case "analysed":
      return (
        <>
          Match <bdi>{replay.match}</bdi> <span class="muted">· {replay.game}</span>
          {replay.warnings?.map((warning) => (
            <div key={warning} class="muted">
              Warning: <bdi>{warning}</bdi>
            </div>
          ))}
        </>
      );
    case "rejected":
      return <bdi>{replay.reason}</bdi>;
  }
}
