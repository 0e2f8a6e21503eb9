import "./settings.css";
import { useState } from "preact/hooks";
import { useDesk } from "../../shell/context";
import { refusal, useAction } from "../../ui/action";
import { Confirm, Problem } from "../../ui/Form";
import { count } from "../../ui/format";
import { NumberSetting, ShadowDetectors, Switch } from "./controls";
import { useDraft } from "./draft";
import { flaw, lastingEffects, type Settings } from "./settings";

interface Props {
  game: string;
  saved: Settings;
  onSave: (changes: Partial<Settings>) => Promise<void>;
}

export function SettingsForm({ game, saved, onSave }: Props) {
  const { announce } = useDesk();
  const draft = useDraft(game, saved);
  const [confirming, setConfirming] = useState(false);
  // A refusal is about the changes that were tried, and goes when they do.
  const [tried, setTried] = useState("");
  const effects = lastingEffects(saved, draft.settings);
  const changed = Object.keys(draft.changes).length;

  const save = async () => {
    await onSave(draft.changes);
    draft.discard();
    announce("The settings are saved.");
  };
  const submit = useAction(async () => {
    const wrong = flaw(draft.settings);
    if (wrong) throw refusal(wrong);
    if (effects.length > 0) setConfirming(true);
    else if (changed > 0) await save();
  });

  return (
    <>
      <form
        class="settings"
        onSubmit={(event) => {
          event.preventDefault();
          setTried(JSON.stringify(draft.changes));
          submit.run();
        }}
      >
        <h3 class="eyebrow">Verdicts</h3>
        <NumberSetting draft={draft} name="quorum" />
        <Switch
          draft={draft}
          name="blind"
          on="Reviewers learn neither who a case is about nor how others voted. Seniors see both."
          off="Reviewers see players' names and histories, and how others voted."
        />
        <Switch
          draft={draft}
          name="shadow"
          on="Rulings are labels only. No event is sent, and no one is banned."
          off="Rulings are real: a conviction goes to the ban service."
        />
        <ShadowDetectors draft={draft} saved={saved.shadow_detectors} />
        <h3 class="eyebrow">Testing reviewers</h3>
        <NumberSetting draft={draft} name="known_answer_share" />
        <NumberSetting draft={draft} name="min_accuracy" />
        <h3 class="eyebrow">Cases and replays</h3>
        <NumberSetting draft={draft} name="reporters_to_open" />
        <NumberSetting draft={draft} name="expire_after_days" />
        <NumberSetting draft={draft} name="expire_below_score" />
        <NumberSetting draft={draft} name="keep_replays_days" />
        <h3 class="eyebrow">Spectators</h3>
        <NumberSetting draft={draft} name="live_delay_seconds" />
        <footer class={changed > 0 ? "pending" : undefined}>
          <button class={changed > 0 ? "button primary" : "button"} aria-disabled={submit.busy}>
            Save settings
          </button>
          {changed > 0 && (
            <>
              <button type="button" class="button" onClick={draft.discard}>
                Discard
              </button>
              <Problem>{tried === JSON.stringify(draft.changes) && submit.problem}</Problem>
            </>
          )}
          <span class="muted">{changed > 0 ? `${count(changed, "change")} not saved` : "No changes"}</span>
        </footer>
      </form>
      {confirming && (
        <Confirm
          title={
            <>
              Change the settings of <bdi>{game}</bdi>?
            </>
          }
          submit="Save anyway"
          onSubmit={save}
          onClose={() => setConfirming(false)}
        >
          {effects.map((effect) => (
            <p key={effect} class="callout warn">
              {effect}
            </p>
          ))}
        </Confirm>
      )}
    </>
  );
}
