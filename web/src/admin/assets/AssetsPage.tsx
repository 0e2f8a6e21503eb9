import { useLocation } from "preact-iso/router";
import { useCallback, useState } from "preact/hooks";
import { useResource } from "../../api/resource";
import { address } from "../../ui/address";
import { Card } from "../../ui/Card";
import { Details } from "../../ui/Entry";
import { Confirm } from "../../ui/Form";
import { bytes } from "../../ui/format";
import { Ago } from "../../ui/labels";
import { Tabs } from "../../ui/list";
import { Menu } from "../../ui/Menu";
import { Empty } from "../../ui/states";
import { type Column, Listing, Table } from "../../ui/Table";
import { AddButton, AdminPage } from "../AdminPage";
import { type Asset, assets, kindNames } from "./calls";
import { UploadAssets } from "./UploadAssets";

const facts: Column<Asset>[] = [
  {
    head: "Asset",
    width: "26%",
    cell: ({ kind, name, game, file }) => (
      <>
        <div class="clip">
          {kindNames[kind]} <bdi>{name}</bdi>
        </div>
        <div class="clip muted small" title={file}>
          <Details parts={[game, file]} />
        </div>
      </>
    ),
  },
  { head: "Status", width: 120, cell: status },
  {
    head: "Contents",
    cell: ({ reason, summary }) => <bdi class={reason ? undefined : "muted"}>{reason ?? summary}</bdi>,
  },
  {
    head: "Version",
    width: 130,
    cell: ({ sha256, size }) => (
      <>
        <code title={`SHA-256 ${sha256}`}>{sha256.slice(0, 12)}</code>
        <div class="muted small">{bytes(size)}</div>
      </>
    ),
  },
  {
    head: "Uploaded",
    width: 130,
    cell: ({ uploaded_at, uploaded_by }) => (
      <>
        <Ago time={uploaded_at} />
        <div class="clip muted small">{uploaded_by}</div>
      </>
    ),
  },
];

function status({ state, current }: Asset) {
  if (state === "checking") return <span class="badge info">Checking</span>;
  if (state === "refused") return <span class="badge bad">Refused</span>;
  return current ? <span class="badge good">In use</span> : <span class="badge neutral">Not in use</span>;
}

export function AssetsPage() {
  const { query, route } = useLocation();
  const { cursor } = query;
  const current = query.show === "current" || undefined;
  const list = useResource(useCallback(() => assets.list({ current, cursor }), [current, cursor]));
  const [uploading, setUploading] = useState(false);
  const [switching, setSwitching] = useState<Asset>();

  const sent = () => {
    route("/admin/assets"); // where it shows while it is being checked
    list.refresh();
  };
  const actions: Column<Asset> = {
    head: "Actions",
    unseen: true,
    width: 124,
    numeric: true,
    cell: (asset) => <Actions asset={asset} onSwitch={() => setSwitching(asset)} />,
  };
  return (
    <AdminPage title="Assets">
      <Card
        title="Assets"
        about="A game's profile, maps, baseline and modules. Every analyzer uses a new version from its next replay."
        actions={
          <div class="page-actions">
            <Tabs
              label="Versions"
              tabs={[
                { label: "All versions", href: "/admin/assets", current: !current },
                { label: "In use", href: "/admin/assets?show=current", current: !!current },
              ]}
            />
            <AddButton label="Upload assets" onClick={() => setUploading(true)} />
          </div>
        }
      >
        <Listing resource={list} what="the assets" empty={current ? <Empty title="None is in use" /> : none}>
          {(items) => <Table label="Assets" rows={items} rowKey={({ id }) => id} columns={[...facts, actions]} />}
        </Listing>
      </Card>
      {uploading && <UploadAssets onSent={sent} onClose={() => setUploading(false)} />}
      {switching && <Switch asset={switching} onDone={list.refresh} onClose={() => setSwitching(undefined)} />}
    </AdminPage>
  );
}

const none = (
  <Empty title="Nothing has been uploaded">
    <p>A game that is not built in needs a profile first. This writes one:</p>
    <pre>hindsight game init mygame --engine unity</pre>
  </Empty>
);

function Actions({ asset, onSwitch }: { asset: Asset; onSwitch: () => void }) {
  const { id, kind, game, name, file, state, current } = asset;
  const map = kind === "map" ? name : undefined;
  return (
    <Menu label="Actions">
      {current && <a href={address("/admin/reanalyses", { game, map })}>Reanalyse its matches…</a>}
      <a href={`/api/v1/assets/${id}/file`} download={file}>
        Download
      </a>
      {state === "ready" && <button onClick={onSwitch}>{current ? "Stop using…" : "Use this version…"}</button>}
    </Menu>
  );
}

function Switch({ asset, onDone, onClose }: { asset: Asset; onDone: () => void; onClose: () => void }) {
  const { id, kind, file, current } = asset;
  return (
    <Confirm
      title={
        <>
          {current ? "Stop using" : "Go back to"} <bdi>{file}</bdi>?
        </>
      }
      submit={current ? "Stop using" : "Use this version"}
      danger={current}
      onSubmit={() => (current ? assets.withdraw : assets.restore)(id).then(onDone)}
      onClose={onClose}
    >
      <p>
        {current
          ? `No older version takes its place. New replays get the ${kind} that is built in or given by a flag, if any.`
          : `New replays get this ${kind}.`}{" "}
        Reports stay as they are until you reanalyse.
      </p>
    </Confirm>
  );
}
