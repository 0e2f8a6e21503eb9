import { refusal } from "../ui/action";
import { Choice, Choices, Field, Select } from "../ui/fields";
import { type Entries, FormDialog } from "../ui/Form";
import type { Keyring, Token } from "./calls";
import { scopes } from "./words";

const dayMs = 86_400_000;

interface Props {
  keyring: Keyring;
  /** A machine's token has scopes; a person's has their role. */
  scoped: boolean;
  onCreated: (token: Token) => void;
  onClose: () => void;
}

export function NewToken({ keyring, scoped, onCreated, onClose }: Props) {
  const create = async ({ text, list }: Entries) => {
    const ticked = scopes.map(({ scope }) => scope).filter((scope) => list("scopes").includes(scope));
    if (scoped && ticked.length === 0) throw refusal("Tick at least one scope.");
    const days = Number(text("days"));
    const expires_at = days > 0 ? new Date(Date.now() + days * dayMs).toISOString() : null;
    onCreated(await keyring.createToken({ name: text("purpose").trim(), scopes: ticked, expires_at }));
  };
  return (
    <FormDialog title="New token" submit="Create token" onSubmit={create} onClose={onClose}>
      <Field label="What it is for" name="purpose" maxLength={100} autocomplete="off" required />
      {scoped && (
        <Choices legend="Scopes">
          {scopes.map(({ scope, may }) => (
            <Choice
              key={scope}
              type="checkbox"
              name="scopes"
              value={scope}
              label={
                <>
                  {may} <code class="muted">{scope}</code>
                </>
              }
            />
          ))}
        </Choices>
      )}
      <Select label="Expires" name="days">
        {scoped && <option value="0">Never</option>}
        <option value="30">In 30 days</option>
        <option value="90">In 90 days</option>
        <option value="365">In a year</option>
        {!scoped && <option value="0">Never</option>}
      </Select>
    </FormDialog>
  );
}
