// The windows of frames near the playhead.
import type { FrameWindow, Overview, Source } from "../source";
import type { Span } from "./playback";
import { clamp } from "./space";

/** About two minutes of a match, and some tens of megabytes at the most. */
const capacity = 32;
/** A drag along the timeline passes hundreds of windows, and must not ask for them all. */
const mostAtOnce = 3;

export function windowAt({ start, window_seconds, windows }: Overview, time: number): number {
  return clamp(Math.floor((time - start) / window_seconds), 0, windows - 1);
}

export function windowsOver(overview: Overview, { start, end }: Span): number[] {
  const first = windowAt(overview, start);
  return Array.from({ length: windowAt(overview, end) - first + 1 }, (_, i) => first + i);
}

export class Windows {
  /** The one wanted longest ago comes first. */
  readonly #loaded = new Map<number, FrameWindow>();
  readonly #failed = new Map<number, Error>();
  readonly #loading = new Set<number>();
  readonly #source: Pick<Source, "window" | "holds">;
  readonly #changed: () => void;
  #wanted: number[] = [];

  constructor(source: Pick<Source, "window" | "holds">, changed: () => void) {
    this.#source = source;
    this.#changed = changed;
  }

  get(index: number): FrameWindow | undefined {
    return this.#loaded.get(index);
  }

  failure(index: number): Error | undefined {
    return this.#failed.get(index);
  }

  exists(index: number): boolean {
    return this.#source.holds?.includes(index) ?? true;
  }

  /** Loads these, the most urgent first, in place of whatever was wanted before. */
  want(indices: number[]) {
    this.#wanted = [...new Set(indices)].filter((index) => this.exists(index)).slice(0, capacity / 2);
    for (const index of this.#wanted) {
      const window = this.#loaded.get(index);
      if (window && this.#loaded.delete(index)) this.#loaded.set(index, window);
    }
    this.#fetch();
  }

  retry() {
    this.#failed.clear();
    this.#fetch();
    this.#changed();
  }

  #fetch() {
    for (const index of this.#wanted) {
      if (this.#loading.size >= mostAtOnce) return;
      if (!this.#loaded.has(index) && !this.#failed.has(index) && !this.#loading.has(index)) void this.#load(index);
    }
  }

  async #load(index: number) {
    this.#loading.add(index);
    try {
      this.#loaded.set(index, await this.#source.window(index));
    } catch (thrown) {
      this.#failed.set(index, thrown instanceof Error ? thrown : new Error(String(thrown)));
    }
    this.#loading.delete(index);
    for (const stalest of [...this.#loaded.keys()].slice(0, -capacity)) this.#loaded.delete(stalest);
    this.#fetch();
    this.#changed();
  }
}
