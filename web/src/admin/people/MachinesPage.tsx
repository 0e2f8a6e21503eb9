import { useLocation } from "preact-iso/router";
import { useState } from "preact/hooks";
import { useResource } from "../../api/resource";
import { Card } from "../../ui/Card";
import { type Entries, FormDialog } from "../../ui/Form";
import { Ago } from "../../ui/labels";
import { useRowKeys } from "../../ui/list";
import { Empty } from "../../ui/states";
import { Listing, Table } from "../../ui/Table";
import { AddButton, AdminPage } from "../AdminPage";
import { accountAddress, accounts } from "./calls";
import { NameField, Standing } from "./parts";

async function listMachines() {
  return { items: (await accounts.list()).items.filter(({ role }) => role === "machine") };
}

export function MachinesPage() {
  useRowKeys("machine");
  const { route } = useLocation();
  const machines = useResource(listMachines, 10_000);
  const [adding, setAdding] = useState(false);
  const add = async ({ text }: Entries) => {
    const { account } = await accounts.create({ name: text("account").trim(), role: "machine" });
    route(accountAddress(account));
  };
  return (
    <AdminPage title="Machines">
      <Card
        title="Machines"
        about="Services that call the API with scoped tokens. No scope can vote or manage accounts."
        actions={<AddButton label="Add a machine" onClick={() => setAdding(true)} />}
      >
        <Listing
          resource={machines}
          what="the machines"
          empty={<Empty title="No machines yet. Add one for your game's backend, and one for your ban service." />}
        >
          {(items) => (
            <Table
              label="Machines"
              rows={items}
              rowKey={(m) => m.name}
              columns={[
                {
                  head: "Name",
                  cell: (m) => (
                    <a class="row-link" href={accountAddress(m)}>
                      {m.name}
                    </a>
                  ),
                },
                { head: "Status", width: 110, cell: (m) => <Standing account={m} /> },
                { head: "Added", width: 130, cell: (m) => <Ago time={m.created_at} /> },
              ]}
            />
          )}
        </Listing>
      </Card>
      {adding && (
        <FormDialog title="Add a machine" submit="Add machine" onSubmit={add} onClose={() => setAdding(false)}>
          <NameField />
        </FormDialog>
      )}
    </AdminPage>
  );
}
