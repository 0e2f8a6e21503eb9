// What a moderator has written and not yet sent. It outlasts a reload, a lost claim and an expired session.
import { useState } from "preact/hooks";
import { useDesk } from "../shell/context";
import { recall, remember, remembered } from "../ui/storage";

/** The API's limit on any note, in characters. */
export const longestNote = 4000;

export interface Draft {
  text: string;
  /** Characters past the limit. */
  excess: number;
  /** False when the browser refuses to store it. */
  kept: boolean;
  write: (text: string) => void;
}

/** `purpose` tells one case's drafts apart. Key the component by case. */
export function useDraft(caseId: string, purpose: string): Draft {
  const key = `draft:${useDesk().session.name}:${caseId}:${purpose}`;
  const [draft, setDraft] = useState(() => ({ text: recall(key), kept: true }));
  return {
    ...draft,
    excess: Math.max(0, Array.from(draft.text).length - longestNote),
    write: (text) => setDraft({ text, kept: remember(key, text) }),
  };
}

/** Removes every draft from this browser, except those of one account. */
export function forgetDrafts(except = "") {
  for (const key of remembered("draft:")) if (!key.startsWith(`draft:${except}:`)) remember(key, "");
}
