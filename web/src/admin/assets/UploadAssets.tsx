import { useEffect, useState } from "preact/hooks";
import { asApiError } from "../../api/client";
import { refusal } from "../../ui/action";
import { Field } from "../../ui/fields";
import { type Entries, FormDialog } from "../../ui/Form";
import { assets } from "./calls";
import { GameField } from "./GameField";

/** Sends the chosen files one after another. Closing it stops that. */
export function UploadAssets({ onSent, onClose }: { onSent: () => void; onClose: () => void }) {
  const [files, setFiles] = useState<File[]>([]);
  const [sending, setSending] = useState<{ file: File; sent: number }>();
  const [closing] = useState(() => new AbortController());
  useEffect(() => () => closing.abort(), [closing]);

  const send = async ({ text }: Entries) => {
    for (const file of files) {
      try {
        await assets.upload(file, text("game").trim(), closing.signal, (sent) => setSending({ file, sent }));
      } catch (thrown) {
        throw refusal(`${file.name}: ${asApiError(thrown).message}`);
      } finally {
        setSending(undefined);
      }
      onSent();
    }
  };
  return (
    <FormDialog title="Upload assets" submit="Upload" onSubmit={send} onClose={onClose}>
      <Field
        label="Files"
        type="file"
        multiple
        required
        autofocus
        onChange={(event) => setFiles([...(event.currentTarget.files ?? [])])}
        hint="Profiles (.toml), baselines (.json), modules (.wasm), and meshes, each named after its map."
      />
      <GameField hint="Needed for maps. The other files name their own." />
      {sending && <progress aria-label={`Sending ${sending.file.name}`} value={sending.sent} max={sending.file.size} />}
    </FormDialog>
  );
}
