import { useCallback, useState } from "preact/hooks";
import type { Schemas } from "../../api/client";
import { type Resource, useResource } from "../../api/resource";
import { Card } from "../../ui/Card";
import { SelectFilter, useFilters } from "../../ui/filters";
import { FormDialog } from "../../ui/Form";
import { count, dateAndTime } from "../../ui/format";
import { Ago } from "../../ui/labels";
import { pageSize } from "../../ui/list";
import { Empty } from "../../ui/states";
import { Listing, Table } from "../../ui/Table";
import { type Delivery, type Webhook, webhooks } from "./calls";

const states = [
  { value: "pending", label: "Waiting", tone: "warn" },
  { value: "delivered", label: "Delivered", tone: "good" },
  { value: "failed", label: "Failed", tone: "bad" },
] as const;

const kinds: Record<Delivery["kind"], string> = { verdict: "Verdict", case: "New case", test: "Test" };

/** The page of a webhook's log that the address picks. */
export function useDeliveries(id: string): Resource<Schemas["DeliveryPage"]> {
  const [query] = useFilters();
  const state = states.find(({ value }) => value === query.state)?.value;
  const { cursor } = query;
  return useResource(
    useCallback(() => webhooks.deliveries(id, { state, cursor, limit: pageSize }), [id, state, cursor]),
    1500,
  );
}

interface Props {
  webhook: Webhook;
  resource: Resource<Schemas["DeliveryPage"]>;
  onChanged: () => void;
}

export function Deliveries({ webhook, resource, onChanged }: Props) {
  const [{ state }] = useFilters();
  const [repeating, setRepeating] = useState<Delivery>();
  return (
    <Card
      title="Deliveries"
      about="Each stays here for 30 days after its last attempt."
      actions={
        <div class="filters">
          <SelectFilter name="state" label="State" options={[{ value: "", label: "All states" }, ...states]} />
        </div>
      }
    >
      <Listing
        resource={resource}
        what="the deliveries"
        empty={<Empty title={state ? "None in this state" : "Nothing has been sent yet"} />}
      >
        {(items) => (
          <Table
            label="Deliveries"
            rows={items}
            rowKey={(d) => d.id}
            columns={[
              {
                head: "Message",
                width: 210,
                cell: (d) => (
                  <>
                    {kinds[d.kind]} <bdi class="muted">{d.game}</bdi>{" "}
                    <code class="muted" title={`webhook-id: ${d.message_id}`}>
                      {d.message_id.slice(-8)}
                    </code>
                  </>
                ),
              },
              { head: "State", width: 110, cell: (d) => <State delivery={d} /> },
              { head: "Latest attempt", cell: (d) => <Attempts delivery={d} paused={!webhook.enabled} /> },
              { head: "Queued", width: 120, cell: (d) => <Ago time={d.created_at} /> },
              {
                head: "Action",
                unseen: true,
                numeric: true,
                width: 130,
                cell: (d) => (
                  <button class="button" onClick={() => setRepeating(d)}>
                    {d.state === "pending" ? "Send now" : "Send again"}
                  </button>
                ),
              },
            ]}
          />
        )}
      </Listing>
      {repeating && (
        <FormDialog
          title={`Send this message ${repeating.state === "pending" ? "now" : "again"}?`}
          submit="Send"
          onSubmit={() => webhooks.redeliver(webhook.id, repeating.id).then(onChanged)}
          onClose={() => setRepeating(undefined)}
        >
          <p>
            It keeps its id, <code>{repeating.message_id}</code>.
            {repeating.kind === "verdict" &&
              " A verdict may have been overturned since: your service must go by its sequence."}
            {!webhook.enabled && " It waits until the webhook is resumed."}
          </p>
        </FormDialog>
      )}
    </Card>
  );
}

function State({ delivery }: { delivery: Delivery }) {
  const look = states.find(({ value }) => value === delivery.state);
  return <span class={`badge ${look?.tone ?? ""}`}>{look?.label}</span>;
}

function outcome({ status, error, duration_ms }: Schemas["DeliveryAttempt"]): string {
  return `${[status && `HTTP ${status}`, error].filter(Boolean).join(": ")}, after ${duration_ms} ms`;
}

function Attempts({ delivery: { attempts, next_attempt_at }, paused }: { delivery: Delivery; paused: boolean }) {
  const [latest] = attempts;
  if (!latest) return <span class="muted">Not tried yet</span>;
  const wait = next_attempt_at && !paused ? Math.ceil((Date.parse(next_attempt_at) - Date.now()) / 1000) : 0;
  return (
    <details class="attempts">
      <summary>
        {outcome(latest)}
        <span class="muted">
          {attempts.length > 1 && ` · ${count(attempts.length, "attempt")}`}
          {wait > 0 && ` · next in ${wait > 90 ? `${Math.round(wait / 60)} min` : `${wait} s`}`}
        </span>
      </summary>
      <ol>
        {attempts.map((attempt) => (
          <li key={attempt.at}>
            {dateAndTime(attempt.at)}: {outcome(attempt)}
          </li>
        ))}
      </ol>
    </details>
  );
}
