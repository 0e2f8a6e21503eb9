import { useLocation } from "preact-iso/router";
import { useCallback, useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { asApiError, type Session } from "../api/client";
import { address } from "../ui/address";
import { Field } from "../ui/fields";
import { Form, Problem } from "../ui/Form";
import { useTitle } from "../ui/title";
import { useWays, withCode, withPassword, withPasted } from "./calls";
import { destination, isDoor, rememberDestination } from "./destination";
import { Door } from "./Door";
import { Welcome } from "./Welcome";

interface Props {
  onSignedIn: (session: Session) => void;
}

export function SignInPage({ onSignedIn }: Props) {
  const { path, route } = useLocation();
  const enter = useCallback(
    (session: Session) => {
      onSignedIn(session);
      if (isDoor(location.pathname)) route(destination(), true);
    },
    [onSignedIn, route],
  );
  return path === "/welcome" ? <Welcome onSignedIn={enter} /> : <SignIn onSignedIn={enter} />;
}

const providerErrors = new Map([
  ["denied", "Your account has no role in Hindsight, or is disabled. Ask an administrator."],
  ["refused", "The identity provider did not sign you in."],
  ["expired", "That sign-in took over ten minutes, or began in another browser. Try again."],
  ["unavailable", "The identity provider is not working just now. Try again later; the server's log has the cause."],
]);

/** Follows the sign-in link in the address, if there is one, and takes its code out of the browser's history. */
function useLink(onSignedIn: Props["onSignedIn"]) {
  const [link, setLink] = useState<{ busy?: boolean; problem?: string }>({});
  useEffect(() => {
    const follow = () => {
      const code = location.pathname === "/signin" && location.hash.slice(1);
      if (!code) return;
      history.replaceState(null, "", location.pathname);
      setLink({ busy: true });
      withCode(code).then(onSignedIn, (thrown: unknown) => setLink({ problem: asApiError(thrown).message }));
    };
    follow();
    // Pasting a link over this page changes only the fragment, and loads nothing.
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, [onSignedIn]);
  return link;
}

function SignIn({ onSignedIn }: Props) {
  useTitle("Sign in");
  const { path, query } = useLocation();
  const link = useLink(onSignedIn);
  const oidc = useWays().data?.oidc;
  const [pasting, setPasting] = useState(false);
  const forms = useRef<HTMLDivElement>(null);
  useLayoutEffect(
    () => forms.current?.querySelector<HTMLElement>(":not([hidden]) > form input")?.focus(),
    [pasting, link.busy],
  );

  if (link.busy) {
    return (
      <Door heading="Sign in to Hindsight">
        <p role="status">Signing in…</p>
      </Door>
    );
  }
  return (
    <Door heading="Sign in to Hindsight">
      <Problem>{link.problem ?? (path === "/signin" && providerErrors.get(query.error ?? ""))}</Problem>
      {oidc && (
        <>
          {/* With a target, the router leaves the link to the browser. */}
          <a
            class="button"
            target="_top"
            href={address(oidc.url, { next: destination() })}
            onClick={rememberDestination}
          >
            Sign in with {oidc.name}
          </a>
          <p class="or muted small">or</p>
        </>
      )}
      <div key="forms" ref={forms}>
        <div hidden={pasting}>
          <Form
            submit="Sign in"
            onSubmit={({ text }) => withPassword(text("username"), text("password")).then(onSignedIn)}
          >
            <Field
              label="Name"
              name="username"
              autocomplete="username"
              autocapitalize="none"
              spellcheck={false}
              required
            />
            <Field label="Password" name="password" type="password" autocomplete="current-password" required />
          </Form>
        </div>
        {pasting && (
          <div>
            <Form submit="Sign in" onSubmit={({ text }) => withPasted(text("token")).then(onSignedIn)}>
              <Field label="Personal token or sign-in link" name="token" type="password" autocomplete="off" required />
            </Form>
          </div>
        )}
      </div>
      <button class="button plain" onClick={() => setPasting(!pasting)}>
        {pasting ? "Use a password" : "Use a token or a link"}
      </button>
      <p class="hint">
        No password, or forgotten it? An administrator can send you a link. The first administrator's is printed by{" "}
        <code>hindsight up</code> and <code>reviewapi admin</code>.
      </p>
    </Door>
  );
}
