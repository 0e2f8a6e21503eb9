import { useState } from "preact/hooks";
import type { Account } from "../../account/calls";
import { roleName } from "../../account/words";
import { seldomMs, useResource } from "../../api/resource";
import { useDesk } from "../../shell/context";
import { Card } from "../../ui/Card";
import { SearchFilter, useFilters } from "../../ui/filters";
import { type Entries, FormDialog } from "../../ui/Form";
import { Ago } from "../../ui/labels";
import { useRowKeys } from "../../ui/list";
import { Empty } from "../../ui/states";
import { Listing, Table } from "../../ui/Table";
import { AddButton, AdminPage } from "../AdminPage";
import { accountAddress, accounts } from "./calls";
import { AccuracyText, chosenRole, NameField, PasswordLink, RoleChoices, Standing } from "./parts";

export function PeoplePage() {
  useRowKeys("person");
  const { session } = useDesk();
  const [{ q = "" }] = useFilters();
  const all = useResource(accounts.list, 10_000);
  const [inviting, setInviting] = useState(false);
  const [invited, setInvited] = useState<{ name: string; link: string }>();

  const me = all.data?.items.find(({ name }) => name === session.name);
  const wanted = ({ name, role }: Account) => role !== "machine" && name.toLowerCase().includes(q.toLowerCase());
  const people = { ...all, data: all.data && { items: all.data.items.filter(wanted) } };
  const invite = async (entries: Entries) => {
    const { account, link } = await accounts.create({
      name: entries.text("account").trim(),
      role: chosenRole(entries),
    });
    if (link) setInvited({ name: account.name, link });
    all.refresh();
  };

  return (
    <AdminPage title="People">
      {me && !me.has_password && !me.issuer && (
        <p class="callout info">
          You have no password yet. <a href="/account">Set one</a> before this session ends.
        </p>
      )}
      <Card
        title="People"
        about="Accounts are disabled, never deleted, because votes name them."
        actions={
          <div class="filters">
            <SearchFilter name="q" label="Find a person" />
            <AddButton label="Invite" onClick={() => setInviting(true)} />
          </div>
        }
      >
        <Listing resource={people} what="the people" empty={<Empty title="No one has such a name" />}>
          {(items) => <PeopleTable people={items} />}
        </Listing>
      </Card>
      {inviting && (
        <FormDialog title="Invite a person" submit="Create link" onSubmit={invite} onClose={() => setInviting(false)}>
          <NameField />
          <RoleChoices initial="reviewer" />
        </FormDialog>
      )}
      {!inviting && invited && <PasswordLink {...invited} onClose={() => setInvited(undefined)} />}
    </AdminPage>
  );
}

function PeopleTable({ people }: { people: Account[] }) {
  const { session } = useDesk();
  const accuracy = useResource(accounts.accuracy, seldomMs);
  const tested = new Map(accuracy.data?.items.map((one) => [one.reviewer, one]));
  const knownAnswers = ({ name, role }: Account) => {
    if (role !== "reviewer") return null;
    return accuracy.data ? <AccuracyText of={tested.get(name)} /> : accuracy.error?.message;
  };
  return (
    <Table
      label="People"
      rows={people}
      rowKey={(p) => p.name}
      columns={[
        {
          head: "Name",
          width: "32%",
          cell: (p) => (
            <>
              <a class="row-link" href={accountAddress(p)}>
                {p.name}
              </a>
              {p.name === session.name && <span class="muted"> (you)</span>}
              {p.issuer && <span class="muted"> · single sign-on</span>}
            </>
          ),
        },
        { head: "Role", width: 130, cell: (p) => roleName(p.role) },
        { head: "Status", width: 110, cell: (p) => <Standing account={p} /> },
        { head: "Known answers", cell: knownAnswers },
        { head: "Last sign-in", width: 130, cell: (p) => (p.signed_in_at ? <Ago time={p.signed_in_at} /> : "Never") },
      ]}
    />
  );
}
