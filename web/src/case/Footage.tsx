import { useMemo, useState } from "preact/hooks";
import { type ApiError, asApiError, type CaseDetail, type MatchEvidence } from "../api/client";
import { review } from "../api/review";
import { address } from "../ui/address";
import { clock } from "../ui/format";
import { caseAddress } from "../ui/links";
import { caseSource } from "../viewer/apiSource";
import { type Pin, Viewer } from "../viewer/Viewer";
import { useDraft } from "./draft";
import type { Shown } from "./evidence";
import { Findings, FindingsInBrief } from "./Findings";
import { MatchPicker } from "./MatchPicker";
import { TextDialog } from "./TextDialog";

interface Props {
  detail: CaseDetail;
  shown: Shown;
  match: MatchEvidence;
  onChange: () => void;
  onFindings: () => void;
}

/** The selected match in the viewer. When there is nothing to watch, the findings take its place. */
export function Footage({ detail, shown, match, onChange, onFindings }: Props) {
  const [missing, setMissing] = useState<ApiError>();
  const [pin, setPin] = useState<Pin>();
  const draft = useDraft(detail.id, "pin");

  const source = useMemo(() => {
    const whole = caseSource(detail.id, match.handle);
    const overview = async () => {
      try {
        return await whole.overview();
      } catch (thrown) {
        const error = asApiError(thrown);
        if (error.status === 404 || error.status === 410) setMissing(error);
        throw error;
      }
    };
    return { ...whole, overview };
  }, [detail.id, match.handle]);

  const notes = useMemo(
    () =>
      detail.notes.flatMap(({ pin, text }) =>
        pin?.match === match.handle ? { time: pin.second, text, fragment: pin.camera } : [],
      ),
    [detail.notes, match.handle],
  );

  if (missing) {
    return (
      <div class="no-footage">
        <div>
          <MatchPicker shown={shown} match={match} />
        </div>
        <section aria-label="Findings without footage" tabIndex={0}>
          <p class="callout warn">
            <strong>There is nothing to watch.</strong> {missing.message} The findings remain.
          </p>
          <Findings shown={shown} withMoments />
        </section>
      </div>
    );
  }

  const addNote = async ({ time, fragment }: Pin) => {
    await review.addNote(detail.id, { text: draft.text, pin: { match: match.handle, second: time, camera: fragment } });
    onChange();
  };
  return (
    <>
      <Viewer
        source={source}
        findings={shown.findings}
        notes={notes}
        onPin={setPin}
        // A stronger match may join the case, and would then be the one that opens.
        address={address(caseAddress(detail.id), { match: match.handle })}
        lead={<MatchPicker shown={shown} match={match} onFindings={onFindings} />}
      >
        <FindingsInBrief findings={shown.findings} onMore={onFindings} />
      </Viewer>
      {pin && (
        <TextDialog
          title={`Pin a note at ${clock(pin.time, 1)}`}
          label="Note"
          action="Pin the note"
          draft={draft}
          send={() => addNote(pin)}
          onClose={() => setPin(undefined)}
        >
          It brings back this time and camera. Only moderators read it.
        </TextDialog>
      )}
    </>
  );
}
