import { useState } from "preact/hooks";
import type { CaseDetail, Category, MatchEvidence } from "../api/client";
import { Dialog } from "../ui/Dialog";
import { playerName } from "../ui/labels";
import { isSubmitKey } from "../ui/shortcuts";

/** Each has its first letter as its key. */
const categories: Category[] = ["aimbot", "wallhack", "triggerbot", "other"];

interface Props {
  detail: CaseDetail;
  matches: MatchEvidence[];
  onCancel: () => void;
  /** Without categories, the server takes those that the flagged detectors point to. */
  onConfirm: (categories?: Category[]) => void;
}

export function ConfirmCheating({ detail, matches, onCancel, onConfirm }: Props) {
  const [ticked, setTicked] = useState<Category[]>([]);
  const toggle = (category: Category) =>
    setTicked((old) => (old.includes(category) ? old.filter((c) => c !== category) : [...old, category]));
  const confirm = () => onConfirm(ticked.length > 0 ? ticked : undefined);
  const onKeyDown = (event: KeyboardEvent) => {
    const category = categories.find((name) => name.startsWith(event.key));
    if (category && !event.ctrlKey && !event.metaKey && !event.repeat) toggle(category);
    if (!isSubmitKey(event)) return;
    event.preventDefault();
    confirm();
  };

  return (
    <Dialog
      title={detail.blind ? "Convict the suspect?" : ["Convict ", <bdi key="name">{playerName(detail)}</bdi>, "?"]}
      onClose={onCancel}
      onKeyDown={onKeyDown}
    >
      <p>
        {detail.shadow
          ? "This case is in shadow: its verdict is only a label, and bans no one."
          : "If your vote decides the case, the player can be banned at once."}{" "}
        If you are not sure, rule inconclusive.
      </p>
      {cautions(detail, matches).map((caution) => (
        <p key={caution} class="callout warn">
          {caution}
        </p>
      ))}
      <fieldset class="categories">
        <legend class="muted small">
          Kind of cheat.{detail.detectors.length > 0 && " Tick none to go by the detectors."}
        </legend>
        {categories.map((category) => (
          <label key={category}>
            <input type="checkbox" checked={ticked.includes(category)} onChange={() => toggle(category)} />
            <span>{category}</span>
            <kbd aria-hidden="true">{category.charAt(0)}</kbd>
          </label>
        ))}
      </fieldset>
      <div class="actions">
        {/* Cancel has the focus, so an Enter that is held too long convicts no one. */}
        <button class="button" autofocus onClick={onCancel}>
          Cancel
        </button>
        <button class="button danger" onClick={confirm}>
          Confirm cheating <kbd aria-hidden="true">Ctrl+Enter</kbd>
        </button>
      </div>
    </Dialog>
  );
}

/** What makes this conviction less safe than most. */
function cautions({ detectors }: CaseDetail, matches: MatchEvidence[]): string[] {
  return [
    detectors.length === 0 && "No detector flagged this player. The verdict rests on what you saw.",
    detectors.join() === "outcomes" &&
      "Only their results were flagged, and a far better player gets the same. Convict only on what you saw.",
    matches.some((match) => match.warnings.length > 0) &&
      "The findings have a warning about the data. If it could explain what you saw, do not convict.",
  ].filter((caution) => caution !== false);
}
