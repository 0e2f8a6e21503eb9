// The files being sent. They are kept outside the page, so that they go on while the moderator is on another.
import { useEffect, useState } from "preact/hooks";
import { asApiError, type Replay } from "../api/client";
import { useResource } from "../api/resource";
import { refusal } from "../ui/action";
import { bytes } from "../ui/format";
import { getReplay, uploadReplay } from "./calls";

/** The API's limit in bytes. A browser hears of a refusal only after it has sent the whole file, if at all. */
const limit = 2 ** 30;
/** More would take the connections that the rest of the dashboard needs. */
const atOnce = 2;
const [followMs, followedAtOnce] = [1000, 10];

type Progress =
  | { stage: "waiting" | "cancelled" }
  | { stage: "sending"; sent: number; abort: () => void }
  | { stage: "failed"; problem: string; final: boolean }
  | { stage: "received"; replay: Replay };

export type Upload = { id: number; file: File } & Progress;

let uploads: Upload[] = [];
let lastID = 0;
const watchers = new Set<(uploads: Upload[]) => void>();

export const underWay = ({ stage }: Upload) => stage === "waiting" || stage === "sending";

export function useUploads(): Upload[] {
  const [seen, see] = useState(uploads);
  useEffect(() => {
    watchers.add(see);
    see(uploads);
    return () => void watchers.delete(see);
  }, []);
  return seen;
}

/** Asks after the uploads that wait for an analyzer, a few at a time, for as long as the component is on the page. */
export function useFollowing() {
  useResource(follow, followMs);
}

async function follow() {
  const queued = uploads.flatMap((u) =>
    u.stage === "received" && u.replay.status === "queued" ? u.replay.sha256 : [],
  );
  // A failure is left for the next round, so that one cannot end the following of the rest.
  await Promise.allSettled(queued.slice(0, followedAtOnce).map((sha256) => getReplay(sha256).then(learn)));
}

/** Takes in news of a replay, which may be among the uploads. */
export function learn(replay: Replay) {
  replace(uploads.map((u) => (u.stage === "received" && u.replay.sha256 === replay.sha256 ? { ...u, replay } : u)));
}

export function addUploads(files: Iterable<File>) {
  replace([...uploads, ...[...files].map((file): Upload => ({ id: ++lastID, file, stage: "waiting" }))]);
}

export function cancel(upload: Upload) {
  if (upload.stage === "sending") upload.abort();
  else advance(upload, { stage: "cancelled" });
}

export const sendAgain = (upload: Upload) => advance(upload, { stage: "waiting" });

export const clearFinished = () => replace(uploads.filter(underWay));

function advance({ id, file }: Upload, progress: Progress) {
  replace(uploads.map((upload) => (upload.id === id ? { id, file, ...progress } : upload)));
}

const askBeforeLeaving = (event: Event) => event.preventDefault();

function replace(next: Upload[]) {
  uploads = next;
  watchers.forEach((watcher) => watcher(next));
  if (next.some(underWay)) addEventListener("beforeunload", askBeforeLeaving);
  else removeEventListener("beforeunload", askBeforeLeaving);

  const waiting = next.find(({ stage }) => stage === "waiting");
  if (waiting && next.filter(({ stage }) => stage === "sending").length < atOnce) void send(waiting);
}

async function send(upload: Upload) {
  const control = new AbortController();
  const report = (sent: number) => advance(upload, { stage: "sending", sent, abort: () => control.abort() });
  report(0);
  try {
    await check(upload.file);
    control.signal.throwIfAborted();
    advance(upload, { stage: "received", replay: await uploadReplay(upload.file, control.signal, report) });
  } catch (thrown) {
    const { message, status } = asApiError(thrown);
    const final = status === 413 || status === 422;
    advance(upload, control.signal.aborted ? { stage: "cancelled" } : { stage: "failed", problem: message, final });
  }
}

async function check(file: File) {
  if (file.size > limit) throw refusal(`At ${bytes(file.size)}, the file is over the limit of 1 GiB.`);
  const unreadable = () => Promise.reject(refusal("It could not be read. If it is a folder, zip it first."));
  const first = await file.slice(0, 1).arrayBuffer().catch(unreadable);
  if (first.byteLength === 0) throw refusal("The file is empty. If it is a folder, zip it first.");
}
