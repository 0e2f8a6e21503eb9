import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useShortcuts } from "../ui/shortcuts";
import { addUploads } from "./uploads";

/** The button that picks files. While it is on the page, they can also be dropped anywhere. */
export function DropZone() {
  const picker = useRef<HTMLInputElement>(null);
  const pick = () => picker.current?.click();
  useShortcuts([{ key: "u", does: "Upload replays", run: pick }]);

  // The browser tells of entering a child before it tells of leaving the parent, so the two are counted.
  const [depth, setDepth] = useState(0);
  useLayoutEffect(() => {
    const listening = new AbortController();
    const on = (type: "dragenter" | "dragleave" | "dragover" | "drop", act?: (dragged: DataTransfer) => void) => {
      const listen = (event: DragEvent) => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        act?.(event.dataTransfer);
      };
      addEventListener(type, listen, { signal: listening.signal });
    };
    on("dragenter", () => setDepth((n) => n + 1));
    on("dragleave", () => setDepth((n) => Math.max(0, n - 1)));
    on("dragover");
    on("drop", ({ files }) => {
      setDepth(0);
      addUploads(files);
    });
    return () => listening.abort();
  }, []);

  const picked = (input: HTMLInputElement) => {
    addUploads(input.files ?? []);
    input.value = ""; // Or the same file could not be picked twice.
  };
  return (
    <div class="page-actions upload-action">
      <span class="muted">Drop files anywhere, or</span>
      <button class="button primary" onClick={pick}>
        Upload replays <kbd aria-hidden="true">u</kbd>
      </button>
      <input ref={picker} type="file" multiple hidden onChange={(event) => picked(event.currentTarget)} />
      {depth > 0 && <div class="drop-veil">Drop to upload</div>}
    </div>
  );
}
