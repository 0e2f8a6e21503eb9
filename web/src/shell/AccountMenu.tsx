import { api, asApiError } from "../api/client";
import { forgetDrafts } from "../case/draft";
import { releaseAll } from "../case/lease";
import { Menu } from "../ui/Menu";
import { useDesk } from "./context";

export function AccountMenu({ onSignedOut }: { onSignedOut: () => void }) {
  const { session, announce } = useDesk();
  const signOut = async () => {
    try {
      await releaseAll();
      await api.signOut();
      forgetDrafts();
      onSignedOut();
    } catch (thrown) {
      announce(`Still signed in. ${asApiError(thrown).message}`);
    }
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
      <button onClick={() => void signOut()}>Sign out</button>
    </Menu>
  );
}
