// Server-sent events, read from a response, because EventSource cannot send a link's secret.

export interface ServerEvent {
  /** Empty for a comment, which only shows that the connection is alive. */
  name: string;
  id: string;
  data: string;
}

/** Reads events as the review API writes them: lines end in a bare newline, and the data takes one. */
export async function* eventsOf({ body }: Response): AsyncGenerator<ServerEvent> {
  const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let got = await reader?.read(); got?.value !== undefined; got = await reader?.read()) {
    const blocks = (rest + got.value).split("\n\n");
    rest = blocks.pop() ?? "";
    for (const block of blocks) {
      const lines = block.split("\n");
      const field = (name: string) =>
        lines
          .find((line) => line.startsWith(name))
          ?.slice(name.length)
          .trim() ?? "";
      yield { name: field("event:"), id: field("id:"), data: field("data:") };
    }
  }
}

/** Reads the base64 of the gzip of some JSON. */
export async function unpack<T>(data: string): Promise<T> {
  const packed = new Blob([Uint8Array.from(atob(data), (letter) => letter.charCodeAt(0))]);
  return (await new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))).json()) as T;
}
