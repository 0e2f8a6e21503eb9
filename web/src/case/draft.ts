import { useState } from "preact/hooks";
import { useDesk } from "../shell/context";
import { recall, remember } from "../ui/storage";

/** A moderator's unsent note on a case. It outlasts a reload, a refused vote and an ended session. */
export function useDraft(caseId: string) {
  const key = `note:${caseId}:${useDesk().session.name}`;
  const [draft, setDraft] = useState(() => ({ note: recall(key), kept: true }));
  return { ...draft, write: (note: string) => setDraft({ note, kept: remember(key, note) }) };
}
