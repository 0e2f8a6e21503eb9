import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";

/** Serves HTTP on a free loopback port. */
export async function listen(handle: (request: IncomingMessage, body: string, response: ServerResponse) => void) {
  const server = createServer(
    (request, response) => void text(request).then((body) => handle(request, body, response)),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = async () => {
    server.close().closeAllConnections();
    await once(server, "close");
  };
  return { port: (server.address() as AddressInfo).port, close };
}
