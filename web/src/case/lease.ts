// The claim on the case that is on screen: taken on opening, renewed while someone is at work, released on leaving.
import { useEffect, useMemo } from "preact/hooks";
import { type ApiError, asApiError, type CaseDetail } from "../api/client";
import { useResource } from "../api/resource";
import { review } from "../api/review";
import { awaitsRuling } from "../queue/order";
import { useDesk } from "../shell/context";

const refreshMs = 5000;
const renewMs = 60_000;
/** After this long without a key or a move of the pointer, the claim is left to run out. */
const idleMs = 10 * 60_000;

const onScreen = new Set<Lease>();

/** For signing out, after which the claim could no longer be released. */
export async function releaseAll() {
  await Promise.all([...onScreen].map((lease) => lease.release()));
}

class Lease {
  held = false;
  /** Why the latest attempt to claim failed. */
  refusal?: ApiError;
  #opened = false;
  #left = false;
  #spent = false;
  readonly #id: string;
  readonly #senior: boolean;

  constructor(id: string, senior: boolean) {
    this.#id = id;
    this.#senior = senior;
  }

  /** Reads the case, and claims it the first time. A claim that is lost later is only taken again on request. */
  readonly read = async (): Promise<CaseDetail> => {
    let found = await review.case(this.#id);
    const first = !this.#opened;
    this.#opened = true;
    // An answer from before a vote must not revive its claim, which would then be renewed.
    this.held = !this.#spent && found.claim?.mine === true;
    if (found.claim) this.refusal = undefined;
    if (first && !this.#left && (this.held || (mayClaim(found, this.#senior) && !found.voted))) {
      await this.take();
      if (!found.claim) found = await review.case(this.#id);
    }
    return found;
  };

  async take(fromHolder = false) {
    try {
      if (fromHolder) await review.release(this.#id, true);
      await review.claim(this.#id);
      [this.held, this.refusal] = [true, undefined];
    } catch (thrown) {
      this.refusal = asApiError(thrown);
    }
    if (this.#left) await this.release();
  }

  spend() {
    [this.held, this.#spent] = [false, true];
  }

  async release() {
    if (!this.held) return;
    this.held = false;
    // A claim that cannot be released runs out.
    await review.release(this.#id).catch(() => undefined);
  }

  /** Renews the claim until the returned function is called, which releases it. */
  keep(): () => void {
    let active = Date.now();
    const stop = new AbortController();
    for (const type of ["keydown", "pointermove", "pointerdown"])
      addEventListener(type, () => (active = Date.now()), { signal: stop.signal });
    const timer = setInterval(() => this.held && Date.now() - active < idleMs && void this.take(), renewMs);
    onScreen.add(this);
    return () => {
      stop.abort();
      clearInterval(timer);
      onScreen.delete(this);
      this.#left = true;
      void this.release();
    };
  }
}

/** Whether the case is free, and in a state that the caller's role may rule on. */
export function mayClaim({ state, claim }: CaseDetail, senior: boolean): boolean {
  return awaitsRuling(state) && !claim && (senior || state !== "escalated");
}

export interface Holding {
  refusal?: ApiError;
  /** Claims the case. A senior may take it from its holder. */
  take: (fromHolder?: boolean) => void;
  release: () => Promise<void>;
  /** Says that a vote or an escalation has ended the claim. */
  spent: () => void;
  refresh: () => void;
}

export function useHeldCase(id: string) {
  const senior = useDesk().may("senior");
  const lease = useMemo(() => new Lease(id, senior), [id, senior]);
  const resource = useResource(lease.read, refreshMs);
  useEffect(() => lease.keep(), [lease]);

  const holding: Holding = {
    refusal: lease.refusal,
    take: (fromHolder) => void lease.take(fromHolder).then(resource.refresh),
    release: () => lease.release(),
    spent: () => lease.spend(),
    refresh: resource.refresh,
  };
  return { resource, holding };
}
