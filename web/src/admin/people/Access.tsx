import { useState } from "preact/hooks";
import type { Account } from "../../account/calls";
import { roleName, roles } from "../../account/words";
import { useDesk } from "../../shell/context";
import { Card, CardRow } from "../../ui/Card";
import { Confirm, type Entries, FormDialog } from "../../ui/Form";
import { accounts } from "./calls";
import { chosenRole, PasswordLink, RoleChoices } from "./parts";

type Step = "role" | "link" | "revoke" | "disable" | "enable";

/** What an administrator can do to an account. */
export function Access({ account, onChanged }: { account: Account; onChanged: () => void }) {
  const { name, role, issuer } = account;
  const own = useDesk().session.name === name;
  const [step, setStep] = useState<Step>();
  const [link, setLink] = useState<string>();
  const machine = role === "machine";
  const local = !machine && !issuer;
  const disabled = account.disabled_at !== null;

  const button = (to: Step, label: string) => (
    <button class="button" onClick={() => setStep(to)}>
      {label}
    </button>
  );
  const dialog = (work: (entries: Entries) => Promise<unknown>) => ({
    onSubmit: (entries: Entries) => work(entries).then(onChanged),
    onClose: () => setStep(undefined),
  });
  const changeRole = async (entries: Entries) => {
    const after = await accounts.change(name, { role: chosenRole(entries) });
    // The shell learns the role only when it loads.
    if (own && after.role !== role) location.assign("/");
  };
  const yours = own && <p class="callout warn">This is your own account.</p>;
  const secrets = machine ? "tokens" : "tokens, links and sessions";

  return (
    <Card title="Access">
      {!machine && (
        <CardRow
          title={`Role: ${roleName(role)}`}
          about={
            issuer
              ? `It comes from their groups at ${issuer}, at each sign-in.`
              : roles.find((r) => r.role === role)?.may
          }
        >
          {local && button("role", "Change role")}
        </CardRow>
      )}
      {local && !disabled && (
        <CardRow
          title={account.has_password ? "Password: set" : "Password: none"}
          about="A link lets them choose one, if they forgot it or lost their invitation."
        >
          {button("link", "New link")}
        </CardRow>
      )}
      {!disabled && (
        <CardRow
          title="Suspect a theft?"
          about={`Take away ${local ? "the password and " : ""}all ${secrets} at once.`}
        >
          {button("revoke", "Revoke everything")}
        </CardRow>
      )}
      {disabled ? (
        <CardRow title="Disabled" about="The account is refused everywhere.">
          {button("enable", "Enable")}
        </CardRow>
      ) : (
        <CardRow
          title={machine ? "No longer in use?" : "Have they left?"}
          about="A disabled account is refused everywhere. Its history stays."
        >
          {button("disable", "Disable")}
        </CardRow>
      )}

      {step === "role" && (
        <FormDialog title={`Change the role of ${name}`} submit="Save role" {...dialog(changeRole)}>
          <RoleChoices initial={role} />
          {yours}
        </FormDialog>
      )}
      {step === "link" && (
        <FormDialog
          title={`Make a new link for ${name}?`}
          submit="Create link"
          {...dialog(async () => setLink((await accounts.link(name)).link))}
        >
          <p>Earlier links stop working. Once this one is used, so do the old password and all sessions.</p>
        </FormDialog>
      )}
      {step === "revoke" && (
        <Confirm
          title={`Revoke everything of ${name}?`}
          submit="Revoke everything"
          {...dialog(() => accounts.revoke(name))}
        >
          <p>
            All {secrets} end for good.{local && " The password goes too, so they will need a new link."}
          </p>
          {yours}
        </Confirm>
      )}
      {step === "disable" && (
        <Confirm
          title={`Disable ${name}?`}
          submit="Disable account"
          {...dialog(() => accounts.change(name, { disabled: true }))}
        >
          <p>
            All {secrets} end for good.{!machine && " Their votes on undecided cases stop counting; verdicts stand."}
          </p>
          {yours}
        </Confirm>
      )}
      {step === "enable" && (
        <FormDialog
          title={`Enable ${name}?`}
          submit="Enable account"
          {...dialog(() => accounts.change(name, { disabled: false }))}
        >
          <p>
            {account.has_password && "Their password works again. "}The old {secrets} do not come back.
          </p>
        </FormDialog>
      )}
      {!step && link && <PasswordLink name={name} link={link} onClose={() => setLink(undefined)} />}
    </Card>
  );
}
