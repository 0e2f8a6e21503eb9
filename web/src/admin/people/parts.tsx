// What the list of accounts and an account's own page both show.
import type { Account } from "../../account/calls";
import { roles } from "../../account/words";
import type { Role } from "../../api/client";
import { Choice, Choices, Field } from "../../ui/fields";
import type { Entries } from "../../ui/Form";
import { count, percent } from "../../ui/format";
import { Secret } from "../../ui/Secret";
import type { Accuracy } from "./calls";

export function Standing({ account }: { account: Account }) {
  if (account.disabled_at) return <span class="badge neutral">Disabled</span>;
  const invited = account.role !== "machine" && !account.signed_in_at;
  return invited ? <span class="badge info">Invited</span> : <span class="badge good">Active</span>;
}

export function AccuracyText({ of }: { of?: Accuracy }) {
  if (!of || of.correct + of.wrong + of.inconclusive === 0) return <span class="muted">No answers yet</span>;
  return (
    <>
      {of.accuracy !== null && <strong>{percent(of.accuracy)} </strong>}
      <span class="muted">
        {of.correct} of {of.correct + of.wrong} right
        {of.inconclusive > 0 && `, ${of.inconclusive} inconclusive`}
        {of.accuracy === null && ", too few to rate"}
      </span>{" "}
      {of.wrongly_convicted > 0 && <span class="badge bad">{count(of.wrongly_convicted, "wrong conviction")}</span>}
    </>
  );
}

export function NameField() {
  return (
    <Field
      label="Name"
      name="account"
      maxLength={64}
      autocomplete="off"
      autocapitalize="none"
      spellcheck={false}
      required
      hint="Letters, digits and . _ @ + - with no spaces. It can never be changed."
    />
  );
}

/** chosenRole reads it. */
export function RoleChoices({ initial }: { initial: string }) {
  return (
    <Choices legend="Role">
      {roles.map(({ role, label, may }) => (
        <Choice
          key={role}
          type="radio"
          name="role"
          value={role}
          defaultChecked={role === initial}
          label={label}
          hint={may}
        />
      ))}
    </Choices>
  );
}

export function chosenRole({ text }: Entries): Role {
  return roles.find(({ role }) => role === text("role"))?.role ?? "reviewer";
}

export function PasswordLink({ name, link, onClose }: { name: string; link: string; onClose: () => void }) {
  // Without --public-url, the server gives only a path.
  const whole = new URL(link, location.origin).href;
  return (
    <Secret title={`Send this link to ${name}`} label="Link" secret={whole} onClose={onClose}>
      Whoever opens it chooses the account's password, so send it privately. It works once, within 72 hours.
    </Secret>
  );
}
