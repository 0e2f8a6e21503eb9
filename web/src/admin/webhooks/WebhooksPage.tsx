import { useLocation } from "preact-iso/router";
import { useState } from "preact/hooks";
import { useResource } from "../../api/resource";
import { useDesk } from "../../shell/context";
import { Card } from "../../ui/Card";
import { Choice, Choices, Field, Select } from "../../ui/fields";
import { type Entries, FormDialog } from "../../ui/Form";
import { useRowKeys } from "../../ui/list";
import { Empty } from "../../ui/states";
import { Listing, Table } from "../../ui/Table";
import { AddButton, AdminPage } from "../AdminPage";
import { type Webhook, webhooks } from "./calls";
import { Sends, SigningSecret, Status } from "./parts";

export function WebhooksPage() {
  useRowKeys("webhook");
  const { route } = useLocation();
  const all = useResource(webhooks.list);
  const [adding, setAdding] = useState(false);
  const [added, setAdded] = useState<Webhook>();
  const open = ({ id }: Webhook) => route(`/admin/webhooks/${id}`);

  return (
    <AdminPage title="Webhooks">
      <Card
        title="Webhooks"
        about="Post each verdict to your ban service, or tell a Discord channel of new cases."
        actions={<AddButton label="Add a webhook" onClick={() => setAdding(true)} />}
      >
        <Listing resource={all} what="the webhooks" empty={<Empty title="No webhooks yet" />}>
          {(items) => (
            <Table
              label="Webhooks"
              rows={items}
              rowKey={(w) => w.id}
              columns={[
                {
                  head: "Name",
                  cell: (w) => (
                    <a class="row-link" href={`/admin/webhooks/${w.id}`}>
                      <bdi>{w.name}</bdi>
                    </a>
                  ),
                },
                { head: "Sends", cell: (w) => <Sends webhook={w} /> },
                { head: "To", cell: (w) => <code>{w.origin}</code> },
                { head: "Status", width: 200, cell: (w) => <Status webhook={w} /> },
              ]}
            />
          )}
        </Listing>
      </Card>
      {adding && <NewWebhook onAdded={(w) => (w.secret ? setAdded(w) : open(w))} onClose={() => setAdding(false)} />}
      {!adding && added?.secret && <SigningSecret secret={added.secret} onClose={() => open(added)} />}
    </AdminPage>
  );
}

function NewWebhook({ onAdded, onClose }: { onAdded: (webhook: Webhook) => void; onClose: () => void }) {
  const { games = [] } = useDesk();
  const add = async ({ text }: Entries) => {
    const format = text("format") === "discord" ? "discord" : "standard";
    onAdded(
      await webhooks.create({ format, url: text("url").trim(), name: text("label"), game: text("game") || null }),
    );
  };
  return (
    <FormDialog title="Add a webhook" submit="Add webhook" onSubmit={add} onClose={onClose}>
      <Choices legend="Kind">
        <Choice
          type="radio"
          name="format"
          value="standard"
          defaultChecked
          label="Standard Webhooks"
          hint="Every verdict, signed, and retried until it arrives."
        />
        <Choice
          type="radio"
          name="format"
          value="discord"
          label="Discord"
          hint="A notice of new cases, which names no player."
        />
      </Choices>
      <Field
        label="URL"
        name="url"
        type="url"
        placeholder="https://"
        autocomplete="off"
        required
        autofocus
        hint="Only its host is shown afterwards, since the rest may be a secret."
      />
      <Field label="Name" name="label" maxLength={100} autocomplete="off" placeholder="The URL's host" />
      <Select label="Game" name="game">
        <option value="">Every game</option>
        {games.map(({ name }) => (
          <option key={name} value={name}>
            {name}
          </option>
        ))}
      </Select>
    </FormDialog>
  );
}
