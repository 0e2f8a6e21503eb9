import { useLocation } from "preact-iso/router";
import { useCallback, useState } from "preact/hooks";
import { useResource } from "../../api/resource";
import { useDesk } from "../../shell/context";
import { useAction } from "../../ui/action";
import { Field } from "../../ui/fields";
import { Confirm, type Entries, FormDialog, Problem } from "../../ui/Form";
import { count } from "../../ui/format";
import { Found } from "../../ui/Found";
import { AdminPage } from "../AdminPage";
import { type Webhook, webhooks } from "./calls";
import { Deliveries, useDeliveries } from "./Deliveries";
import { Sends, SigningSecret, Status } from "./parts";

export function WebhookPage({ id }: { id: string }) {
  const resource = useResource(useCallback(() => webhooks.get(id), [id]));
  return (
    <AdminPage title={resource.data?.name ?? "Webhook"}>
      <Found resource={resource} noun="webhook" list="/admin/webhooks">
        {(webhook) => <Details webhook={webhook} onChanged={resource.refresh} />}
      </Found>
    </AdminPage>
  );
}

type Step = "edit" | "rotate" | "resend" | "delete";

function Details({ webhook, onChanged }: { webhook: Webhook; onChanged: () => void }) {
  const { id, enabled } = webhook;
  const standard = webhook.format === "standard";
  const deliveries = useDeliveries(id);
  const [step, setStep] = useState<Step>();
  const [secret, setSecret] = useState<string>();
  const changed = () => {
    onChanged();
    deliveries.refresh();
  };
  const { run, busy, problem } = useAction((work: () => Promise<unknown>) => work().then(changed));
  const button = (label: string, onClick: () => void) => (
    <button class="button" aria-disabled={busy} onClick={onClick}>
      {label}
    </button>
  );

  return (
    <>
      <div class="subject">
        <h2>
          <bdi>{webhook.name}</bdi>
        </h2>
        <Status webhook={webhook} />
        <span class="muted">
          <Sends webhook={webhook} />, to <code>{webhook.origin}</code>
        </span>
        <a href={`/audit?subject=${id}`}>History</a>
      </div>
      <div class="toolbar-row">
        {enabled && button("Send a test", () => run(() => webhooks.test(id)))}
        {button(enabled ? "Pause" : "Resume", () => run(() => webhooks.change(id, { enabled: !enabled })))}
        {button("Edit", () => setStep("edit"))}
        {standard && button("Rotate secret", () => setStep("rotate"))}
        {standard && button("Resend verdicts", () => setStep("resend"))}
        {button("Delete", () => setStep("delete"))}
      </div>
      <Problem>{problem}</Problem>
      {!enabled && (
        <p class="callout warn">
          Nothing is sent: someone paused it, or the endpoint answered that it is gone.{" "}
          {standard ? "Verdicts wait until you resume it." : "Notices wait for a day at most."}
        </p>
      )}
      <Deliveries webhook={webhook} resource={deliveries} onChanged={changed} />
      {step && (
        <StepDialog
          step={step}
          webhook={webhook}
          onSecret={setSecret}
          onChanged={changed}
          onClose={() => setStep(undefined)}
        />
      )}
      {!step && secret && <SigningSecret secret={secret} onClose={() => setSecret(undefined)} />}
    </>
  );
}

interface StepProps {
  step: Step;
  webhook: Webhook;
  onSecret: (secret?: string) => void;
  onChanged: () => void;
  onClose: () => void;
}

function StepDialog({ step, webhook: { id, name, origin, pending }, onSecret, onChanged, onClose }: StepProps) {
  const { route } = useLocation();
  const { announce } = useDesk();

  const edit = async ({ text }: Entries) => {
    const renamed = text("label") === name ? undefined : text("label");
    await webhooks.change(id, { name: renamed, url: text("url").trim() || undefined });
    onChanged();
  };
  const rotate = async () => onSecret((await webhooks.rotate(id)).secret);
  const resend = async ({ text }: Entries) => {
    const { queued } = await webhooks.resend(id, new Date(text("since")).toISOString());
    announce(`Queued ${count(queued, "verdict")}.`);
    onChanged();
  };
  const remove = async () => {
    await webhooks.remove(id);
    announce("The webhook is deleted.");
    route("/admin/webhooks", true);
  };

  switch (step) {
    case "edit":
      return (
        <FormDialog title="Edit the webhook" submit="Save" onSubmit={edit} onClose={onClose}>
          <Field label="Name" name="label" defaultValue={name} maxLength={100} autocomplete="off" required />
          <Field
            label="New URL"
            name="url"
            type="url"
            autocomplete="off"
            hint={`Leave it empty to keep the one at ${origin}.`}
          />
        </FormDialog>
      );
    case "rotate":
      return (
        <Confirm title="Replace the signing secret?" submit="Replace secret" onSubmit={rotate} onClose={onClose}>
          <p>
            For 24 hours, requests are signed with both the new secret and the present one. Give your service the new
            one before then.
          </p>
        </Confirm>
      );
    case "resend":
      return (
        <FormDialog title="Resend verdicts" submit="Resend" onSubmit={resend} onClose={onClose}>
          <Field
            label="Every verdict since"
            name="since"
            type="datetime-local"
            max="9998-12-31T23:59"
            required
            hint="In your time zone. It may be before the webhook was added."
          />
          <p>
            Your service must pass over an event whose sequence is not above the last that it applied to that player.
          </p>
        </FormDialog>
      );
    case "delete":
      return (
        <Confirm
          title={
            <>
              Delete <bdi>{name}</bdi>?
            </>
          }
          submit="Delete webhook"
          onSubmit={remove}
          onClose={onClose}
        >
          <p>Its secret and its delivery log go for good.</p>
          {pending > 0 && <p class="callout warn">{count(pending, "waiting message")} will never be sent.</p>}
        </Confirm>
      );
  }
}
