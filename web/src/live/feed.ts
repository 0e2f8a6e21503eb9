// One spectator's connection to a streamed match. It mends itself, and holds only the newest windows.
import { type ApiError, asApiError, read } from "../api/client";
import { sourceAt } from "../viewer/apiSource";
import type { Overview, Source } from "../viewer/source";
import type { LiveMatch } from "./calls";
import { eventsOf, type ServerEvent, unpack } from "./events";

export interface News {
  match?: LiveMatch;
  overview?: Overview;
  /** Seconds by which the match usually grows at once. */
  step: number;
  /** The match is not live any more, if it ever was. */
  finished?: boolean;
  /** Its server has started it again, so all that came before is of another recording. */
  restarted?: boolean;
  /** The connection is good, but the match has stopped growing. */
  quiet?: boolean;
  /** Why there is no connection. Another is being tried. */
  trouble?: ApiError;
  /** Why there will be none. */
  refusal?: ApiError;
}

/** Older windows are fetched again when they are wanted. */
const windowsKept = 16;
/** The server writes at least every ten seconds, so a connection that says nothing for this long is dead. */
const deadMs = 25_000;
/** How late a step must be for the stream to count as quiet. */
const quietMs = 8000;
/** The pause before connecting again doubles from the first to the second. */
const [firstPauseMs, longestPauseMs] = [500, 8000];

export class Feed {
  readonly source: Source;
  readonly #path: string;
  readonly #pass?: RequestInit;
  /** Still packed, so that a tab in the background does no work for them. */
  readonly #windows = new Map<number, string>();
  #news: News = { step: 0 };
  #listener?: (news: News) => void;
  #lastStep = 0;
  #quietTimer?: ReturnType<typeof setTimeout>;

  constructor(path: string, pass?: RequestInit) {
    this.#path = path;
    this.#pass = pass;
    const stored = sourceAt(path, pass);
    this.source = {
      ...stored,
      window: (index) => {
        const packed = this.#windows.get(index);
        return packed ? unpack(packed) : stored.window(index);
      },
    };
  }

  /** Tells the listener of every change, until the match is finished, the server refuses, or the signal aborts. */
  async follow(listener: (news: News) => void, left: AbortSignal) {
    this.#listener = (news) => !left.aborted && listener(news);
    let pauseMs = firstPauseMs;
    while (!left.aborted && !this.#news.finished && !this.#news.refusal) {
      const error = await this.#listen(left).then(() => asApiError(undefined), asApiError);
      clearTimeout(this.#quietTimer);
      pauseMs = this.#news.trouble ? Math.min(2 * pauseMs, longestPauseMs) : firstPauseMs;
      if (error.status === 404) this.#tell({ finished: true });
      else if (error.status === 401 || error.status === 403) this.#tell({ refusal: error });
      else this.#tell({ trouble: error });
      // By chance, so that a restarted server does not get all its spectators back at once.
      await new Promise((resolve) => setTimeout(resolve, pauseMs * (0.5 + Math.random())));
    }
  }

  async #listen(left: AbortSignal) {
    const connection = new AbortController();
    const hangUp = () => connection.abort();
    let timer = setTimeout(hangUp, deadMs);
    left.addEventListener("abort", hangUp, { signal: connection.signal });
    try {
      const response = await read(`${this.#path}/stream`, { ...this.#pass, signal: connection.signal });
      this.#awaitStep();
      for await (const event of eventsOf(response)) {
        clearTimeout(timer);
        timer = setTimeout(hangUp, deadMs);
        await this.#take(event);
      }
    } finally {
      clearTimeout(timer);
      hangUp();
    }
  }

  async #take({ name, id, data }: ServerEvent) {
    if (this.#news.restarted) return;
    if (name === "state") {
      const match = JSON.parse(data) as LiveMatch;
      if (match.recording !== (this.#news.match ?? match).recording) this.#tell({ restarted: true });
      else this.#tell({ match, finished: match.state === "finished", trouble: undefined });
    }
    // Whoever comes after the finish is shown the finished match.
    if (name === "overview" && (this.#news.overview !== undefined || !this.#news.finished))
      this.#grow(await unpack(data));
    if (name === "window") {
      this.#windows.set(Number(id), data);
      for (const oldest of [...this.#windows.keys()].slice(0, -windowsKept)) this.#windows.delete(oldest);
    }
  }

  #grow(overview: Overview) {
    const before = this.#news.overview ?? overview;
    const grown = overview.end - before.end;
    this.#tell({
      // An equal copy of either would start the 3D view afresh.
      overview: { ...overview, body: before.body, mesh: before.mesh ?? overview.mesh },
      // One long step is a connection that was mended. Two in a row are the game server's way.
      step: Math.max(overview.window_seconds, Math.min(grown, this.#lastStep)),
      quiet: false,
    });
    this.#lastStep = grown;
    this.#awaitStep();
  }

  #awaitStep() {
    clearTimeout(this.#quietTimer);
    this.#quietTimer = setTimeout(() => this.#tell({ quiet: true }), 1000 * this.#news.step + quietMs);
  }

  #tell(change: Partial<News>) {
    this.#news = { ...this.#news, ...change };
    this.#listener?.(this.#news);
  }
}
