// One row for each kind of setting: its name, what its present value leads to, and its control.
import type { ComponentChildren } from "preact";
import { api } from "../../api/client";
import { seldomMs, useResource } from "../../api/resource";
import { Choice } from "../../ui/fields";
import { detectorName } from "../../ui/labels";
import type { Draft } from "./draft";
import { type Quantity, scales, settingNames, type Settings } from "./settings";

interface RowProps {
  draft: Draft;
  name: keyof Settings;
  leadsTo: string;
  children: ComponentChildren;
}

const ties = (name: keyof Settings) => ({ "aria-labelledby": `${name}-name`, "aria-describedby": `${name}-effect` });

function Row({ draft, name, leadsTo, children }: RowProps) {
  return (
    <div class={name in draft.changes ? "setting changed" : "setting"}>
      <span id={`${name}-name`}>{settingNames[name]}</span>
      <div class="control">{children}</div>
      <p id={`${name}-effect`} class="muted">
        {leadsTo}
      </p>
    </div>
  );
}

export function NumberSetting({ draft, name }: { draft: Draft; name: Quantity }) {
  const { min, max, unit, fractions, leadsTo } = scales[name];
  return (
    <Row draft={draft} name={name} leadsTo={leadsTo(draft.settings[name])}>
      <input
        {...ties(name)}
        type="number"
        required
        min={min}
        max={max}
        step={fractions ? "any" : 1}
        value={draft.typed(name)}
        onInput={(event) => draft.edit({ [name]: event.currentTarget.value })}
      />
      <span class="muted">{unit}</span>
    </Row>
  );
}

export function Switch({ draft, name, on, off }: { draft: Draft; name: "blind" | "shadow"; on: string; off: string }) {
  const checked = draft.settings[name];
  return (
    <Row draft={draft} name={name} leadsTo={checked ? on : off}>
      <label>
        <input {...ties(name)} type="checkbox" checked={checked} onChange={() => draft.edit({ [name]: !checked })} />
        {checked ? "On" : "Off"}
      </label>
    </Row>
  );
}

/** `saved` may name a studio's own detectors, which the review service does not know. */
export function ShadowDetectors({ draft, saved }: { draft: Draft; saved: string[] }) {
  const { data, error } = useResource(api.detectors, seldomMs);
  const chosen = draft.settings.shadow_detectors;
  const names = [...new Set([...(data?.items.map(({ name }) => name) ?? []), ...saved, ...chosen])];
  const set = (next: string[]) => draft.edit({ shadow_detectors: [...new Set(next)].sort() });
  const add = (input: HTMLInputElement) => {
    if (input.value.trim()) set([...chosen, input.value.trim()]);
    input.value = "";
  };
  return (
    <Row
      draft={draft}
      name="shadow_detectors"
      leadsTo="A case that rests on the ticked ones alone is ruled on, but bans no one."
    >
      <div class="detectors" role="group" {...ties("shadow_detectors")}>
        {names.map((name) => (
          <Choice
            key={name}
            type="checkbox"
            label={<bdi>{detectorName(name)}</bdi>}
            checked={chosen.includes(name)}
            onChange={() => set(chosen.includes(name) ? chosen.filter((other) => other !== name) : [...chosen, name])}
          />
        ))}
        <input
          type="text"
          aria-label="Another detector, by name"
          placeholder="Another, by name"
          onBlur={(event) => add(event.currentTarget)}
          onKeyDown={(event) => {
            if (event.key !== "Enter") return;
            event.preventDefault();
            add(event.currentTarget);
          }}
        />
        {error && !data && <p class="muted">Could not load the detectors. {error.message}</p>}
      </div>
    </Row>
  );
}
