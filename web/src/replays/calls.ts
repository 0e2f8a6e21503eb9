import { answer, http, type Replay } from "../api/client";
import { address } from "../ui/address";
import { pageSize } from "../ui/list";

export const listReplays = (status?: Replay["status"], cursor?: string) =>
  answer(http.GET("/replays", { params: { query: { status, cursor, limit: pageSize } } }));

export const getReplay = (sha256: string) => answer(http.GET("/replays/{sha256}", { params: { path: { sha256 } } }));

export const retryReplay = (sha256: string) =>
  answer(http.POST("/replays/{sha256}/retry", { params: { path: { sha256 } } }));

/** It takes as long as it needs, and tells how many bytes have left, which fetch cannot. */
export async function uploadReplay(file: File, signal: AbortSignal, onProgress: (sent: number) => void) {
  const request = new XMLHttpRequest();
  request.open("POST", address("/api/v1/replays", { name: file.name }));
  request.setRequestHeader("Content-Type", "application/octet-stream");
  request.responseType = "json";
  request.upload.onprogress = ({ loaded }) => onProgress(loaded);
  signal.addEventListener("abort", () => request.abort());
  const ended = new Promise((resolve, reject) => {
    request.onload = resolve;
    request.onerror = request.onabort = reject;
  });
  request.send(file);

  const read = () => {
    const body = (request.response ?? undefined) as (Replay & { detail?: string }) | undefined;
    // A proxy's own page is no receipt, whatever its status.
    const status = request.status < 300 && !body?.sha256 ? 502 : request.status;
    return { data: body, error: body, response: new Response(null, { status }) };
  };
  return answer<Replay>(ended.then(read));
}
