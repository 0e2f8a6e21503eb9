// The way through the queue.
import { api, type CaseState } from "../api/client";
import { address } from "../ui/address";

/** How far down the queue a case is looked for. From further down, the next case is the first. */
const lookAhead = 200;

export function awaitsRuling(state: CaseState): boolean {
  return state === "open" || state === "further_review";
}

export function caseAddress(id: string): string {
  return `/cases/${encodeURIComponent(id)}`;
}

export function queueAddress(state: CaseState): string {
  return address("/", { state: state === "open" ? undefined : state });
}

/**
 * Where to go after a case: the one below it, or the top of the queue once it has left that queue.
 * With no such case, or no answer, it is the queue's page, which says which of the two it was.
 */
export async function nextAddress({ id, state }: { id: string; state: CaseState }): Promise<string> {
  const { items } = await api.cases({ state, limit: lookAhead }).catch(() => ({ items: [] }));
  const next = items[items.findIndex((c) => c.id === id) + 1];
  return next ? caseAddress(next.id) : queueAddress(state);
}
