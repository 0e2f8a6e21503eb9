import "./account.css";
import { useState } from "preact/hooks";
import { seldomMs, useResource } from "../api/resource";
import { useDesk } from "../shell/context";
import { reword } from "../signin/calls";
import { chosenPassword, NewPassword } from "../signin/NewPassword";
import { Card } from "../ui/Card";
import { Field } from "../ui/fields";
import { type Entries, FormDialog } from "../ui/Form";
import { Loaded } from "../ui/states";
import { useTitle } from "../ui/title";
import { type Account, changePassword, myAccount, myKeyring } from "./calls";
import { Sessions } from "./Sessions";
import { Tokens } from "./Tokens";
import { roleName } from "./words";

export function AccountPage() {
  useTitle("My account");
  const { session } = useDesk();
  const account = useResource(myAccount, seldomMs);
  // A new password ends the other sessions, so their list starts afresh.
  const [changes, setChanges] = useState(0);
  const changed = () => {
    account.refresh();
    setChanges(changes + 1);
  };
  return (
    <div class="list-page managing">
      <header>
        <h1>My account</h1>
        <span class="muted">
          {session.name} · {roleName(session.role)}
        </span>
      </header>
      <Loaded resource={account} what="your account">
        {(me) => (
          <>
            <Password account={me} onChanged={changed} />
            <Sessions key={changes} keyring={myKeyring} />
            <Tokens keyring={myKeyring} mayCreate />
          </>
        )}
      </Loaded>
    </div>
  );
}

function Password({ account, onChanged }: { account: Account; onChanged: () => void }) {
  const { announce } = useDesk();
  const [choosing, setChoosing] = useState(false);
  if (account.issuer) {
    return <Card title="Password" about={`You sign in through ${account.issuer}, and have no password here.`} />;
  }
  const verb = account.has_password ? "Change password" : "Set password";
  const save = async (entries: Entries) => {
    const change = { current: entries.text("current"), password: chosenPassword(entries) };
    await changePassword(change).catch(reword("Your session has ended."));
    announce("Your password is saved.");
    onChanged();
  };
  return (
    <Card
      title="Password"
      about={
        account.has_password
          ? "You sign in with your name and a password."
          : "You have no password yet. Until you set one, you need a link or a token each time you sign in."
      }
      actions={
        <button class={account.has_password ? "button" : "button primary"} onClick={() => setChoosing(true)}>
          {verb}
        </button>
      }
    >
      {choosing && (
        <FormDialog title={verb} submit="Save password" onSubmit={save} onClose={() => setChoosing(false)}>
          <Field label="Name" name="username" autocomplete="username" value={account.name} readOnly />
          {account.has_password && (
            <Field
              label="Current password"
              name="current"
              type="password"
              autocomplete="current-password"
              required
              autofocus
            />
          )}
          <NewPassword autofocus={!account.has_password} />
          <p class="muted">Your other sessions end. Your tokens go on working.</p>
        </FormDialog>
      )}
    </Card>
  );
}
