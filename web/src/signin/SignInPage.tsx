import "./signin.css";
import { useEffect, useState } from "preact/hooks";
import { api, asApiError, type Session } from "../api/client";
import logo from "../shell/logo.svg";
import { useTitle } from "../ui/title";

/** Takes the code out of a sign-in link, and out of the browser's history. */
function takeCode(): string {
  if (location.pathname !== "/signin") return "";
  const code = location.hash.slice(1);
  history.replaceState(null, "", location.pathname);
  return code;
}

/** A link that is opened a second time is spent, but the session from the first time may still stand. */
async function redeem(code: string): Promise<Session> {
  try {
    return await api.signIn({ code });
  } catch (refusal) {
    return api.session().catch(() => Promise.reject(asApiError(refusal)));
  }
}

function explain(thrown: unknown, whenRefused: string): string {
  const error = asApiError(thrown);
  return error.status === 401 ? whenRefused : error.message;
}

export function SignInPage({ onSignedIn }: { onSignedIn: (session: Session) => void }) {
  useTitle("Sign in");
  const [token, setToken] = useState("");
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState("");

  useEffect(() => {
    const followLink = () => {
      const code = takeCode();
      if (!code) return;
      setBusy(true);
      redeem(code).then(onSignedIn, (thrown: unknown) => {
        setBusy(false);
        setProblem(explain(thrown, "This sign-in link has been used or has expired. Sign in with your token instead."));
      });
    };
    followLink();
    // Pasting a link over this page changes only the fragment, and loads nothing.
    addEventListener("hashchange", followLink);
    return () => removeEventListener("hashchange", followLink);
  }, [onSignedIn]);

  const submit = (event: Event) => {
    event.preventDefault();
    setBusy(true);
    setProblem("");
    // A token copied out of JSON often brings its quotes along.
    api.signIn({ token: token.trim().replace(/^"|",?$/g, "") }).then(onSignedIn, (thrown: unknown) => {
      setBusy(false);
      setProblem(explain(thrown, "That token is not known here. Check that you copied all of it."));
    });
  };

  return (
    <main class="signin">
      <form class="panel" onSubmit={submit}>
        <img src={logo} alt="" width="36" height="36" />
        <h1>Sign in to Hindsight</h1>
        {problem && (
          <p class="callout bad" role="alert">
            {problem}
          </p>
        )}
        <label>
          Personal token
          <input
            type="password"
            autocomplete="current-password"
            required
            autofocus
            value={token}
            onInput={(event) => setToken(event.currentTarget.value)}
          />
        </label>
        <button class="button primary" disabled={busy}>
          {busy ? "Signing in…" : "Sign in"}
        </button>
        <p class="muted small">
          Or open the link that <code>hindsight up</code> prints when it starts. The first administrator's token is in{" "}
          <code>endpoints.json</code>, in the data folder.
        </p>
      </form>
    </main>
  );
}
