import { answer, api, asApiError, http, type Session } from "../api/client";
import { seldomMs, useResource } from "../api/resource";
import { refusal } from "../ui/action";
import { count } from "../ui/format";

const ways = () => answer(http.GET("/signin"));

/** The ways to sign in, which change only when the server restarts. */
export function useWays() {
  return useResource(ways, seldomMs);
}

/** Rewords the refusals that a person at the door should understand at once. */
export function reword(whenDenied: string): (thrown: unknown) => never {
  return (thrown) => {
    const error = asApiError(thrown);
    if (error.status === 401) throw refusal(whenDenied);
    if (error.status !== 429) throw error;
    const seconds = error.retryAfter;
    const wait = seconds > 90 ? count(Math.ceil(seconds / 60), "minute") : count(Math.max(seconds, 1), "second");
    throw refusal(`Too many attempts. Try again in ${wait}, or ask an administrator for a new link.`);
  };
}

export function withPassword(name: string, password: string): Promise<Session> {
  return api.signIn({ name: name.trim(), password }).catch(reword("The name or the password is wrong."));
}

/** A link that is opened a second time is spent, but the session from the first time may still stand. */
export function withCode(code: string): Promise<Session> {
  return api
    .signIn({ code })
    .catch((thrown: unknown) => api.session().catch(() => Promise.reject(asApiError(thrown))))
    .catch(reword("This sign-in link has been used or has expired."));
}

/** Takes a token or a whole sign-in link, with the quotes that copying out of JSON brings along. */
export function withPasted(text: string): Promise<Session> {
  const secret = text.trim().replace(/^"|",?$/g, "");
  const code = /hsc_[\w-]+$/.exec(secret)?.[0];
  if (code && !secret.startsWith("hst_")) return withCode(code);
  return api.signIn({ token: secret }).catch(reword("That token is not known here. Check that you copied all of it."));
}

export function acceptInvitation(code: string, password: string): Promise<Session> {
  return answer(http.POST("/password", { body: { code, password } })).catch(
    reword("This link has been used, replaced or has expired. Ask an administrator for a new one."),
  );
}
