import { bytes } from "../ui/format";
import { type Column, Table } from "../ui/Table";
import { Outcome, StatusBadge } from "./outcome";
import { cancel, clearFinished, sendAgain, underWay, type Upload, useFollowing, useUploads } from "./uploads";

const columns: Column<Upload>[] = [
  {
    head: "File",
    width: "22%",
    cell: ({ file }) => (
      <div class="clip" title={file.name}>
        <bdi>{file.name}</bdi>
      </div>
    ),
  },
  { head: "Status", width: 110, cell: status },
  { head: "Result", cell: result },
  { head: "Size", width: 100, numeric: true, cell: ({ file }) => <span class="muted">{bytes(file.size)}</span> },
  { head: "Action", unseen: true, width: 300, numeric: true, cell: action },
];

/** This tab's uploads, each followed until it is analysed or rejected. */
export function UploadList() {
  const uploads = useUploads();
  useFollowing();
  if (uploads.length === 0) return null;
  const received = uploads.filter(({ stage }) => stage === "received").length;
  return (
    <section class="panel uploads" aria-labelledby="uploads">
      <header>
        <h2 id="uploads">Your uploads</h2>
        <span class="muted" role="status">
          {received} of {uploads.length} sent
        </span>
        <div class="page-actions">
          {uploads.filter(underWay).length > 1 && (
            <button class="button plain" onClick={() => uploads.filter(underWay).reverse().forEach(cancel)}>
              Cancel all
            </button>
          )}
          {!uploads.every(underWay) && (
            <button class="button plain" onClick={clearFinished}>
              Clear finished
            </button>
          )}
        </div>
      </header>
      <Table label="Your uploads" rows={uploads} rowKey={({ id }) => id} columns={columns} />
    </section>
  );
}

function status(upload: Upload) {
  if (upload.stage === "received") return <StatusBadge status={upload.replay.status} />;
  const looks = {
    waiting: ["Waiting", "neutral"],
    sending: ["Sending", "info"],
    cancelled: ["Cancelled", "neutral"],
    failed: ["Not sent", "bad"],
  } as const;
  const [name, tone] = looks[upload.stage];
  return <span class={`badge ${tone}`}>{name}</span>;
}

function result(upload: Upload) {
  if (upload.stage === "received") return <Outcome replay={upload.replay} />;
  if (upload.stage === "failed") return <span role="alert">{upload.problem}</span>;
  if (upload.stage !== "sending") return null;
  const { file, sent } = upload;
  return (
    <div class="sending">
      <progress aria-label={`Sending ${file.name}`} value={sent} max={file.size} />
      <span class="muted">{sent < file.size ? bytes(sent) : "Storing…"}</span>
    </div>
  );
}

function action(upload: Upload) {
  // Once the server has every byte, it is too late to cancel.
  const stoppable = upload.stage === "waiting" || (upload.stage === "sending" && upload.sent < upload.file.size);
  if (!stoppable && upload.stage !== "cancelled" && (upload.stage !== "failed" || upload.final)) return null;
  return (
    <button class="button" onClick={() => (stoppable ? cancel : sendAgain)(upload)}>
      {stoppable ? "Cancel" : "Send again"}
    </button>
  );
}
