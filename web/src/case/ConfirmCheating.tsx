import { useState } from "preact/hooks";
import type { CaseDetail, Category } from "../api/client";
import { Dialog } from "../ui/Dialog";
import { playerName } from "../ui/labels";

const categories: { category: Category; label: string }[] = [
  { category: "aimbot", label: "Aimbot" },
  { category: "wallhack", label: "Wallhack" },
  { category: "triggerbot", label: "Triggerbot" },
  { category: "other", label: "Other" },
];

interface Props {
  shown: CaseDetail;
  onCancel: () => void;
  /** Without categories, the server takes those that the flagged detectors point to. */
  onConfirm: (categories?: Category[]) => void;
}

export function ConfirmCheating({ shown, onCancel, onConfirm }: Props) {
  const [ticked, setTicked] = useState<Category[]>([]);
  const toggle = (category: Category) =>
    setTicked((old) => (old.includes(category) ? old.filter((c) => c !== category) : [...old, category]));

  return (
    <Dialog
      title={
        <>
          Convict <bdi>{playerName(shown)}</bdi>?
        </>
      }
      onClose={onCancel}
    >
      <p>
        A cheating verdict on{" "}
        <bdi>
          <strong>{shown.player_id}</strong>
        </bdi>{" "}
        in {shown.game} goes to the ban service at once. If you are not sure, rule inconclusive.
      </p>
      <fieldset class="categories">
        <legend class="muted small">Kind of cheat. Tick none to go by the detectors that flagged the player.</legend>
        {categories.map(({ category, label }) => (
          <label key={category}>
            <input type="checkbox" checked={ticked.includes(category)} onChange={() => toggle(category)} />
            {label}
          </label>
        ))}
      </fieldset>
      <div class="actions">
        {/* Cancel has the focus, so an Enter that is held too long convicts no one. */}
        <button class="button" autofocus onClick={onCancel}>
          Cancel
        </button>
        <button class="button danger" onClick={() => onConfirm(ticked.length > 0 ? ticked : undefined)}>
          Confirm cheating
        </button>
      </div>
    </Dialog>
  );
}
