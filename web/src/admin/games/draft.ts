// Changes that are not saved yet. They lie over the server's settings, so a colleague's change to another setting
// shows through, and is not undone by saving.
import { useState } from "preact/hooks";
import { inPercent, type Quantity, scales, type Settings } from "./settings";

/** Numbers stay as they were typed, since "0." and "" are on the way to one. */
type Edits = Partial<Omit<Settings, Quantity> & Record<Quantity, string>>;

/** By game. A look at another page costs no edit. */
const unsaved = new Map<string, Edits>();

export interface Draft {
  /** The settings as they would be once saved. */
  settings: Settings;
  /** Those that differ from the server's. */
  changes: Partial<Settings>;
  /** What a number's field shows. */
  typed: (name: Quantity) => string;
  edit: (edits: Edits) => void;
  discard: () => void;
}

export function useDraft(game: string, saved: Settings): Draft {
  const [edits, setEdits] = useState(unsaved.get(game) ?? {});
  const keep = (next: Edits) => {
    unsaved.set(game, next);
    setEdits(next);
  };

  const { blind = saved.blind, shadow = saved.shadow, shadow_detectors = saved.shadow_detectors } = edits;
  const settings = { ...saved, blind, shadow, shadow_detectors };
  for (const name of Object.keys(scales) as Quantity[]) {
    const number = Number.parseFloat(edits[name] ?? "");
    if (Number.isFinite(number))
      settings[name] = scales[name].unit === "%" ? Number((number / 100).toPrecision(12)) : number;
  }
  const differs = (name: keyof Settings) => JSON.stringify(settings[name]) !== JSON.stringify(saved[name]);
  return {
    settings,
    changes: Object.fromEntries(Object.entries(settings).filter(([name]) => differs(name as keyof Settings))),
    typed: (name) => edits[name] ?? String(scales[name].unit === "%" ? inPercent(saved[name]) : saved[name]),
    edit: (more) => keep({ ...edits, ...more }),
    discard: () => keep({}),
  };
}
