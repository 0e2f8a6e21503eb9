// The way through the queue.
import type { ComponentChildren } from "preact";
import { useLocation } from "preact-iso/router";
import { useRef } from "preact/hooks";
import { asApiError, type CaseState } from "../api/client";
import { type CaseFilter, review } from "../api/review";
import { useDesk } from "../shell/context";
import { address } from "../ui/address";
import { caseAddress } from "../ui/links";

/** As many as the API passes over. */
const mostSkipped = 100;

/** The filters that the queue last showed, and the cases passed over since then. */
let tour: { filter: CaseFilter; skipped: string[] } = { filter: {}, skipped: [] };

export function startTour(filter: CaseFilter) {
  tour = { filter, skipped: [] };
}

export function awaitsRuling(state: CaseState): boolean {
  return state === "escalated" || state === "open" || state === "further_review";
}

/** The queue as it was left. */
export function queueAddress(): string {
  return address("/", { ...tour.filter });
}

/** Gives a way to claim the next case and open it. With none free, it goes to the queue and says so. */
export function useNextCase() {
  const { route } = useLocation();
  const { announce } = useDesk();
  const busy = useRef(false);
  const from = location.pathname;

  const go = async (done?: ComponentChildren) => {
    const { game, detector } = tour.filter;
    let [to, news] = [queueAddress(), ""];
    try {
      const next = (await review.next({ game, detector, skip: tour.skipped })).case;
      if (next) to = caseAddress(next.id);
      else
        news = `No ${from === "/" ? "" : "other "}case is free for you${(game ?? detector) ? " under these filters" : ""}.`;
    } catch (thrown) {
      news = `Could not get the next case. ${asApiError(thrown).message}`;
    }
    if (news) announce([done, " ", news]);
    if (location.pathname === from) route(to);
  };

  /** `skip` is a case to pass over. `done` says what became of the case that is left. */
  return ({ skip, done }: { skip?: string; done?: ComponentChildren } = {}) => {
    if (done) announce(done);
    // A slow answer to a vote must not pull its voter off the page that they have since gone to.
    if (busy.current || location.pathname !== from) return;
    busy.current = true;
    if (skip) tour.skipped = [...tour.skipped, skip].slice(-mostSkipped);
    void go(done).finally(() => (busy.current = false));
  };
}
