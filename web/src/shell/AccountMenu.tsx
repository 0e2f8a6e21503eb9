import { api, asApiError } from "../api/client";
import { Menu } from "../ui/Menu";
import { useDesk } from "./context";

export function AccountMenu({ onSignedOut }: { onSignedOut: () => void }) {
  const { session, announce } = useDesk();
  const signOut = () => {
    api.signOut().then(onSignedOut, (thrown: unknown) => announce(`Still signed in. ${asApiError(thrown).message}`));
  };
  return (
    <Menu
      class="plain who"
      label={
        <>
          <span class="unseen">Account: </span>
          <bdi class="clip">{session.name}</bdi>
        </>
      }
    >
      <p class="muted small">Signed in as {session.role}</p>
      <a href="/account">Your account</a>
      <button onClick={signOut}>Sign out</button>
    </Menu>
  );
}
