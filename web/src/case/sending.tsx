// Sending what a moderator decided: once at a time, and saying truthfully what a failure means.
import { useRef, useState } from "preact/hooks";
import { type ApiError, asApiError } from "../api/client";
import { type Draft, longestNote } from "./draft";

/** `send` runs a call, and clears the draft only once it has succeeded. */
export function useSending(draft: Draft) {
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<ApiError>();
  const running = useRef(false);

  const send = async (call: () => Promise<unknown>): Promise<boolean> => {
    if (running.current || draft.excess > 0) return false;
    running.current = true;
    setBusy(true);
    setFailure(undefined);
    try {
      await call();
      draft.write("");
      return true;
    } catch (thrown) {
      setFailure(asApiError(thrown));
      return false;
    } finally {
      running.current = false;
      setBusy(false);
    }
  };
  return { busy, failure, send };
}

export function Trouble({ draft, failure }: { draft: Draft; failure?: ApiError }) {
  return (
    <>
      {draft.excess > 0 && (
        <p class="callout bad" role="alert">
          A note holds {longestNote} characters. This one has {draft.excess} too many.
        </p>
      )}
      {!draft.kept && draft.text && <p class="callout warn">This browser will not keep the note if you reload.</p>}
      {failure && (
        <p class="callout bad" role="alert">
          {failureText(failure)} {draft.text && "Your note is kept."}
        </p>
      )}
    </>
  );
}

/** Without a refusal from the API itself, the act may have been stored and only its answer lost. */
export function failureText({ status, message }: ApiError): string {
  return `${status >= 400 && status < 500 ? "This was not recorded." : "This may not have been recorded."} ${message}`;
}
