import { useEffect, useState } from "preact/hooks";
import type { Session } from "../api/client";
import { Field } from "../ui/fields";
import { Form, Problem } from "../ui/Form";
import { useTitle } from "../ui/title";
import { acceptInvitation } from "./calls";
import { Door } from "./Door";
import { chosenPassword, NewPassword } from "./NewPassword";

/** Where an invitation leads. Its code stays in the address until it is spent, so that a reload loses nothing. */
export function Welcome({ onSignedIn }: { onSignedIn: (session: Session) => void }) {
  useTitle("Choose a password");
  const [fragment, setFragment] = useState(location.hash);
  useEffect(() => {
    const follow = () => setFragment(location.hash);
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  const link = new URLSearchParams(fragment.slice(1));
  const [code, name] = [link.get("code"), link.get("name")];

  return (
    <Door heading="Choose your password">
      {code ? (
        <Form
          key={code}
          submit="Set password and sign in"
          onSubmit={(entries) => acceptInvitation(code, chosenPassword(entries)).then(onSignedIn)}
        >
          {name && <Field label="Name" name="username" autocomplete="username" value={name} readOnly />}
          <NewPassword autofocus />
        </Form>
      ) : (
        <Problem>This link is incomplete. Copy all of it, with the part after the #.</Problem>
      )}
      <a class="button plain" href="/signin">
        I already have a password
      </a>
    </Door>
  );
}
