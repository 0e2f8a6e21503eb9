import { useCallback, useMemo, useState } from "preact/hooks";
import { type Account, keyringOf } from "../../account/calls";
import { Sessions } from "../../account/Sessions";
import { Tokens } from "../../account/Tokens";
import { roleName } from "../../account/words";
import { seldomMs, useResource } from "../../api/resource";
import { useDesk } from "../../shell/context";
import { address } from "../../ui/address";
import { Card } from "../../ui/Card";
import { Found } from "../../ui/Found";
import { AdminPage } from "../AdminPage";
import { Access } from "./Access";
import { accounts } from "./calls";
import { AccuracyText, Standing } from "./parts";

/** One person or machine. */
export function ProfilePage({ name }: { name: string }) {
  const { session } = useDesk();
  const resource = useResource(
    useCallback(() => accounts.get(name), [name]),
    10_000,
  );
  const keyring = useMemo(() => keyringOf(name), [name]);
  // A change of access may end sessions and tokens, so their lists start afresh.
  const [changes, setChanges] = useState(0);
  const changed = () => {
    resource.refresh();
    setChanges(changes + 1);
  };
  return (
    <AdminPage title={name}>
      <Found resource={resource} noun="account" list="/admin/people">
        {(account) => {
          const machine = account.role === "machine";
          const mayCreate = !account.disabled_at && (machine || account.name === session.name);
          const tokens = <Tokens key={`t${changes}`} keyring={keyring} scoped={machine} mayCreate={mayCreate} />;
          return (
            <>
              <div class="subject">
                <h2>{account.name}</h2>
                <Standing account={account} />
                <span class="muted">{roleName(account.role)}</span>
                <a href={address("/audit", { actor: account.name })}>What they did</a>
                <a href={address("/audit", { subject: account.name })}>The account's history</a>
              </div>
              {machine && tokens}
              <Access account={account} onChanged={changed} />
              {account.role === "reviewer" && <KnownAnswers account={account} />}
              {!machine && <Sessions key={`s${changes}`} keyring={keyring} />}
              {!machine && tokens}
            </>
          );
        }}
      </Found>
    </AdminPage>
  );
}

function KnownAnswers({ account: { name } }: { account: Account }) {
  const { data, error } = useResource(accounts.accuracy, seldomMs);
  const accuracy = data?.items.find(({ reviewer }) => reviewer === name);
  return (
    <Card
      title="Accuracy on their latest 50 known answers"
      about={data ? <AccuracyText of={accuracy} /> : (error?.message ?? "Loading…")}
      actions={
        <a class="button" href={address("/appeals/bulk", { reviewer: name })}>
          Overturn their convictions…
        </a>
      }
    />
  );
}
