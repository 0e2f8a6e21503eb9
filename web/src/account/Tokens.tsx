import { useState } from "preact/hooks";
import { useResource } from "../api/resource";
import { Card } from "../ui/Card";
import { Confirm } from "../ui/Form";
import { dateAndTime } from "../ui/format";
import { Ago } from "../ui/labels";
import { Secret } from "../ui/Secret";
import { Empty } from "../ui/states";
import { Listing, Table } from "../ui/Table";
import type { Keyring, Token } from "./calls";
import { NewToken } from "./NewToken";

interface Props {
  keyring: Keyring;
  scoped?: boolean;
  mayCreate: boolean;
}

export function Tokens({ keyring, scoped = false, mayCreate }: Props) {
  const tokens = useResource(keyring.tokens, 10_000);
  const [creating, setCreating] = useState(false);
  const [created, setCreated] = useState<Token>();
  const [revoking, setRevoking] = useState<Token>();
  const show = (token: Token) => {
    setCreated(token);
    tokens.refresh();
  };

  return (
    <Card
      title={scoped ? "Tokens" : "Personal tokens"}
      about={scoped ? "Each can do only what its scopes allow." : "For scripts. Each can do all that its owner can."}
      actions={
        mayCreate && (
          <button class="button" onClick={() => setCreating(true)}>
            New token
          </button>
        )
      }
    >
      <Listing resource={tokens} what="the tokens" empty={<Empty title="No tokens" />}>
        {(items) => <TokenTable tokens={items} scoped={scoped} onRevoke={setRevoking} />}
      </Listing>
      {creating && <NewToken keyring={keyring} scoped={scoped} onCreated={show} onClose={() => setCreating(false)} />}
      {!creating && created?.secret && (
        <Secret title="Copy the token" label="Token" secret={created.secret} onClose={() => setCreated(undefined)}>
          Send it as <code>Authorization: Bearer TOKEN</code>, and keep it as you would a password.
        </Secret>
      )}
      {revoking && (
        <Confirm
          title={
            <>
              Revoke <bdi>{revoking.name}</bdi>?
            </>
          }
          submit="Revoke token"
          onSubmit={() => keyring.revokeToken(revoking.id).finally(tokens.refresh)}
          onClose={() => setRevoking(undefined)}
        >
          <p>Whatever uses it is refused from its next request{scoped ? "" : ", and sessions that it began end"}.</p>
        </Confirm>
      )}
    </Card>
  );
}

function TokenTable({ tokens, scoped, onRevoke }: { tokens: Token[]; scoped: boolean; onRevoke: (t: Token) => void }) {
  return (
    <Table
      label="Tokens"
      rows={tokens}
      rowKey={(t) => t.id}
      columns={[
        { head: "For", cell: (t) => <bdi>{t.name}</bdi> },
        scoped && { head: "Scopes", cell: (t) => <code>{t.scopes.join(", ")}</code> },
        { head: "Expires", width: scoped ? 170 : 220, cell: (t) => <Expiry time={t.expires_at} /> },
        { head: "Created", width: 130, cell: (t) => <Ago time={t.created_at} /> },
        { head: "Last used", width: 130, cell: (t) => (t.last_used_at ? <Ago time={t.last_used_at} /> : "Never") },
        {
          head: "Action",
          unseen: true,
          numeric: true,
          width: 110,
          cell: (t) => (
            <button class="button" aria-label={`Revoke ${t.name}`} onClick={() => onRevoke(t)}>
              Revoke
            </button>
          ),
        },
      ]}
    />
  );
}

function Expiry({ time }: { time: string | null }) {
  if (!time) return <>Never</>;
  const date = new Date(time);
  return date < new Date() ? <span class="badge warn">Expired</span> : <time dateTime={time}>{dateAndTime(time)}</time>;
}
