// The parts of live spectating that need no browser.
import { mock } from "node:test";
import { setImmediate as breathe } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { expect, test } from "@playwright/test";
import { Feed, type News } from "../src/live/feed";
import { edgeOf, keepUp, type Playback } from "../src/viewer/model/playback";

const live: Playback = { time: 0, playing: true, speed: 1, looping: false, live: true };

test("the edge plays evenly although the match grows in steps, and some come late", () => {
  const frame = 1 / 60;
  for (const step of [1, 4]) {
    const arrivals = Array.from({ length: 60 }, (_, i) => (i + 1) * step + ((i * 7) % 10) / 11);
    let now = { ...live, time: edgeOf({ start: 0, end: 10 }, step) };
    const paces = Array.from({ length: (50 * step) / frame }, (_, i) => {
      const end = 10 + step * arrivals.filter((at) => at <= i * frame).length;
      const before = now.time;
      now = keepUp(now, frame, { start: 0, end }, step);
      return (now.time - before) / frame;
    });
    expect(Math.min(...paces)).toBeGreaterThan(0.99);
    expect(Math.max(...paces)).toBeLessThan(1.06);
  }
});

test("a live clock skips a long lag, waits at the end, and is reached by playing faster", () => {
  const after = (now: Partial<Playback>) => keepUp({ ...live, ...now }, 1, { start: 0, end: 100 }, 1);
  expect(after({ time: 10 })).toMatchObject({ time: 98, live: true });
  expect(after({ time: 10, live: false })).toMatchObject({ time: 11, live: false });
  expect(after({ time: 99.5 })).toMatchObject({ time: 100, playing: true });
  expect(after({ time: 98, speed: 0.5 })).toMatchObject({ time: 98.5, live: false });
  expect(after({ time: 98, speed: 4, live: false })).toMatchObject({ time: 99, speed: 1, live: true });
});

test("a feed holds few windows, tells of a quiet stream, and replaces a dead connection", async () => {
  const connections: ReadableStreamDefaultController<Uint8Array>[] = [];
  mock.method(globalThis, "fetch", (url: string, { signal }: RequestInit) => {
    if (!url.endsWith("/stream")) return Promise.resolve(Response.json("fetched"));
    const start = (connection: (typeof connections)[number]) => {
      connections.push(connection);
      signal?.addEventListener("abort", () => connection.error(signal.reason));
    };
    return Promise.resolve(new Response(new ReadableStream({ start })));
  });
  // Each event comes in two pieces.
  const send = (name: string, data: string, id = 0) =>
    [`event: ${name}\nid: ${id}\nda`, `ta: ${data}\n\n`].forEach((part) =>
      connections.at(-1)?.enqueue(Buffer.from(part)),
    );
  const pack = (value: unknown) => gzipSync(JSON.stringify(value)).toString("base64");
  const until = async (holds: () => unknown) => {
    const deadline = Date.now() + 20_000;
    while (!holds() && Date.now() < deadline) await breathe();
    expect(holds()).toBeTruthy();
  };

  mock.timers.enable({ apis: ["setTimeout"] });
  const left = new AbortController();
  try {
    const feed = new Feed("/live/arena/m");
    let news: News = { step: 0 };
    void feed.follow((latest) => (news = latest), left.signal);
    send("state", '{"state":"live"}');
    for (let i = 0; i < 100; i++) send("window", pack("held"), i);
    send("overview", pack({ end: 100, window_seconds: 1, body: {} }));
    await until(() => news.overview);
    const body = news.overview?.body;
    expect(await Promise.all([83, 84, 99].map(feed.source.window))).toEqual(["fetched", "held", "held"]);

    mock.timers.tick(9000);
    expect(news).toMatchObject({ quiet: true, trouble: undefined });
    mock.timers.tick(16_000);
    await until(() => news.trouble);
    mock.timers.tick(1000);
    await until(() => connections.length === 2);
    send("state", '{"state":"live"}');
    send("overview", pack({ end: 130, window_seconds: 1, body: {} }));
    await until(() => news.overview?.end === 130);
    expect(news).toMatchObject({ quiet: false, trouble: undefined, step: 1 });
    expect(news.overview?.body).toBe(body);

    send("state", '{"state":"finished"}');
    connections.at(-1)?.close();
    await until(() => news.finished);
  } finally {
    left.abort();
    mock.reset();
  }
});
