import { LocationProvider, useLocation } from "preact-iso/router";
import { useCallback, useEffect, useErrorBoundary, useState } from "preact/hooks";
import { api, type ApiError, asApiError, onSignedOut, type Session } from "../api/client";
import { GuestPage } from "../links/GuestPage";
import { isDoor } from "../signin/destination";
import { SignInPage } from "../signin/SignInPage";
import { Empty, Loaded } from "../ui/states";
import { Routes } from "./Routes";
import { Shell } from "./Shell";

export function App() {
  const crash: unknown = useErrorBoundary((error) => console.error(error))[0];
  if (crash) {
    return (
      <Empty title="The dashboard could not show this page">
        <p>Your notes are kept. The browser's console has the details.</p>
        <a class="button" href="/">
          Back to the start
        </a>
      </Empty>
    );
  }
  if (location.pathname === "/watch") return <GuestPage />;
  return (
    <LocationProvider>
      <Gate />
    </LocationProvider>
  );
}

/** Asks for a sign-in without leaving the address, so that a link to a case still leads there. */
function Gate() {
  const { path } = useLocation();
  // Undefined until the server has said; null for nobody.
  const [session, setSession] = useState<Session | null>();
  const [error, setError] = useState<ApiError>();
  const atSignIn = isDoor(path);

  const identify = useCallback(() => {
    api.session().then(setSession, (thrown: unknown) => setError(asApiError(thrown)));
  }, []);
  useEffect(() => onSignedOut(() => setSession(null)), []);
  useEffect(() => {
    if (!atSignIn && session === undefined) identify();
  }, [atSignIn, session, identify]);

  if (atSignIn || session === null) return <SignInPage onSignedIn={setSession} />;
  return (
    <Loaded resource={{ data: session, error: session ? undefined : error, refresh: identify }} what="the dashboard">
      {(known) => (
        <Shell session={known} onSignedOut={() => setSession(null)}>
          <Routes />
        </Shell>
      )}
    </Loaded>
  );
}
