// Overturning in bulk, which the API does a hundred convictions at a time.
import { answer, http, type Schemas } from "../api/client";
import { refusal } from "../ui/action";
import { count } from "../ui/format";

/** Picks standing convictions. */
export type Recall = Omit<Schemas["Recall"], "dry_run" | "note">;
export type Recalled = Schemas["Recalled"];

export const convictions = (n: number) => count(n, "conviction");

export const countRecall = (recall: Recall) => answer(http.POST("/overturns", { body: { ...recall, dry_run: true } }));

interface Run {
  note: string;
  /** How many the moderator agreed to. */
  agreed: number;
  /** Told how many were just overturned, and what is left. It returns whether to go on. */
  onProgress: (left: Recalled) => boolean;
}

/** Refuses to start on more than was agreed to, as when further convictions have come since the count. */
export async function overturnAll(recall: Recall, { note, agreed, onProgress }: Run) {
  const now = await countRecall(recall);
  if (now.remaining > agreed) {
    onProgress(now);
    throw refusal(`The count has risen to ${convictions(now.remaining)}, and none was overturned. Confirm again.`);
  }
  for (let more = true; more;) {
    const step = await answer(http.POST("/overturns", { body: { ...recall, note, dry_run: false } }));
    more = onProgress(step) && step.overturned > 0 && step.remaining > 0;
  }
}
