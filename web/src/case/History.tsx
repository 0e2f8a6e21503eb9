import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Appeal, CaseDetail, Note, Schemas, Vote } from "../api/client";
import { review } from "../api/review";
import { clock } from "../ui/format";
import { Ago, RulingBadge } from "../ui/labels";
import { useDraft } from "./draft";
import type { Shown } from "./evidence";
import { TextDialog } from "./TextDialog";

interface Entry {
  time: string;
  what: ComponentChildren;
  who?: string;
  text: string;
  aside?: string;
  pin?: Note["pin"];
}

const noteKinds: Record<Note["kind"], string> = {
  note: "Note",
  opening: "Opened by hand",
  escalation: "Escalated",
  appeal: "Appeal decided",
  overturn: "Overturned",
};

const appealStates: Record<Appeal["state"], string> = {
  pending: "It waits for a decision.",
  upheld: "The conviction was upheld.",
  granted: "It was granted.",
};

const badge = (tone: string, text: string) => <span class={`badge ${tone}`}>{text}</span>;

/** All that people have said about a case and the caller may read, the latest first. */
export function entriesOf({ votes, notes, reports = [], appeals = [], evidence_revision }: CaseDetail): Entry[] {
  const ofVote = (vote: Vote): Entry => ({
    time: vote.cast_at,
    what: <RulingBadge ruling={vote.verdict} />,
    who: vote.reviewer,
    text: vote.note,
    aside: [
      vote.categories.length > 0 ? `For ${vote.categories.join(", ")}.` : "",
      vote.evidence_revision < evidence_revision ? "Cast on earlier evidence." : "",
    ].join(" "),
  });
  const ofNote = ({ written_at, kind, author, text, pin }: Note): Entry => ({
    time: written_at,
    what: badge(kind === "note" ? "neutral" : "info", noteKinds[kind]),
    who: author,
    text,
    pin,
  });
  const ofReport = ({ filed_at, category, match, text }: Schemas["PlayerReport"]): Entry => ({
    time: filed_at,
    what: badge("outline", "Player's report"),
    text,
    aside: `For ${category}, in ${match}.`,
  });
  const ofAppeal = ({ filed_at, statement, state }: Appeal): Entry => ({
    time: filed_at,
    what: badge("warn", "Appeal"),
    text: statement,
    aside: appealStates[state],
  });
  return [...votes.map(ofVote), ...notes.map(ofNote), ...reports.map(ofReport), ...appeals.map(ofAppeal)].sort(
    (a, b) => Date.parse(b.time) - Date.parse(a.time),
  );
}

export function History({ detail, shown, onChange }: { detail: CaseDetail; shown: Shown; onChange: () => void }) {
  const [writing, setWriting] = useState(false);
  const draft = useDraft(detail.id, "note");
  const entries = entriesOf(detail);
  const watchable = [...shown.matches, ...shown.attached].map(({ handle }) => handle);
  return (
    <div class="history">
      <header>
        <p class="muted small">
          {detail.blind && "Under blind review you see only your own votes and notes."}
          {!detail.blind && entries.length === 0 && "No one has voted on, noted or reported anything."}
        </p>
        {(!detail.blind || detail.claim?.mine) && (
          <button class="button" onClick={() => setWriting(true)}>
            Add a note
          </button>
        )}
      </header>
      <ol>
        {entries.map(({ time, what, who, text, aside, pin }, i) => (
          <li key={entries.length - i}>
            <header>
              {what}
              {who && <bdi class="clip">{who}</bdi>}
              <span class="muted small">
                <Ago time={time} />
              </span>
            </header>
            {text && (
              <p class="written" dir="auto">
                {text}
              </p>
            )}
            {aside?.trim() && <p class="muted small">{aside}</p>}
            {pin && watchable.includes(pin.match) && (
              <button class="small" onClick={() => shown.showMatch(pin.match, pin.camera || `t=${pin.second}`)}>
                Watch at {clock(pin.second, 1)}
              </button>
            )}
          </li>
        ))}
      </ol>
      {writing && (
        <TextDialog
          title="Add a note"
          label="Note"
          action="Add the note"
          draft={draft}
          send={() => review.addNote(detail.id, { text: draft.text }).then(onChange)}
          onClose={() => setWriting(false)}
        >
          Only moderators read it. It cannot be edited later.
        </TextDialog>
      )}
    </div>
  );
}
