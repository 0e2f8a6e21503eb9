import { answer } from "./client";

/** Posts a file. It takes as long as it needs, and tells how many bytes have left, which fetch cannot. */
export async function upload<Receipt extends { sha256: string }>(
  url: string,
  file: File,
  signal: AbortSignal,
  onProgress: (sent: number) => void,
) {
  const request = new XMLHttpRequest();
  request.open("POST", url);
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
    const body = (request.response ?? undefined) as (Receipt & { detail?: string }) | undefined;
    // A proxy's own page is no receipt, whatever its status.
    const status = request.status < 300 && !body?.sha256 ? 502 : request.status;
    return { data: body, error: body, response: new Response(null, { status }) };
  };
  return answer<Receipt>(ended.then(read));
}
