import { Dialog } from "./Dialog";
import { activeShortcuts } from "./shortcuts";

const faces: Record<string, string> = { ArrowLeft: "←", ArrowRight: "→", ArrowUp: "↑", ArrowDown: "↓" };

export function KeyList({ onClose }: { onClose: () => void }) {
  return (
    <Dialog title="Keys on this page" onClose={onClose}>
      <dl class="keys">
        {activeShortcuts().map(({ key, does }) => (
          <div key={key}>
            <dt>{does}</dt>
            <dd>
              <kbd>{faces[key] ?? key.replace(/^[A-Z]$/, "Shift+$&")}</kbd>
            </dd>
          </div>
        ))}
      </dl>
      <div class="actions">
        <button class="button" onClick={onClose}>
          Close
        </button>
      </div>
    </Dialog>
  );
}
