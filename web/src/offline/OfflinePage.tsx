import "./offline.css";
import { useMemo, useState } from "preact/hooks";
import { switchTheme } from "../shell/theme";
import { address } from "../ui/address";
import { Dialog } from "../ui/Dialog";
import { scoreDigits } from "../ui/format";
import { KeyList } from "../ui/KeyList";
import { Score } from "../ui/Score";
import { useShortcuts } from "../ui/shortcuts";
import { Empty } from "../ui/states";
import { useOnce } from "../viewer/loading";
import { Viewer } from "../viewer/Viewer";
import { embeddedSource, readReport, type Report } from "./blocks";
import { FindingList } from "./FindingList";

/** The page that "hindsight scan --html" writes. */
export function OfflinePage() {
  const { value: report, error } = useOnce(readReport);
  if (report && report.matches.length > 0) return <Browser report={report} />;
  return (
    <main>
      <h1 class="unseen">Hindsight</h1>
      {error && (
        <Empty title="Could not read this report">
          <p>{error.message}</p>
        </Empty>
      )}
      {report && (
        <Empty title="Nothing to watch">
          {report.notices.map((notice) => (
            <p key={notice}>{notice}</p>
          ))}
        </Empty>
      )}
    </main>
  );
}

function Browser({ report }: { report: Report }) {
  const [query, setQuery] = useState(() => new URLSearchParams(location.search));
  const [dialog, setDialog] = useState<"keys" | "findings">();
  const index = report.matches[Number(query.get("match"))] ? Number(query.get("match")) : 0;
  const match = report.matches[index];
  const suspect = match?.suspects.find(({ seat }) => String(seat) === query.get("suspect")) ?? match?.suspects[0];
  const source = useMemo(() => match && embeddedSource(match, index), [match, index]);

  const pick = (match: number | string, seat?: number | string) => {
    history.replaceState(null, "", address(location.pathname, { match: String(match), suspect: seat?.toString() }));
    setQuery(new URLSearchParams(location.search));
  };
  const stepSuspect = (by: number) => {
    const all = report.matches.flatMap(({ suspects }, match) => suspects.map((each) => ({ match, each })));
    const next = all[all.findIndex(({ each }) => each === suspect) + by];
    if (next) pick(next.match, next.each.seat);
  };
  useShortcuts([
    { key: "]", does: "Next player", run: () => stepSuspect(1) },
    { key: "[", does: "Previous player", run: () => stepSuspect(-1) },
    { key: "i", does: "Show every detector's finding", run: () => setDialog("findings") },
    { key: "?", does: "List the keys", run: () => setDialog("keys") },
  ]);
  if (!match || !source) return null;
  const nameOf = (seat = -1) => match.overview.players[seat]?.name ?? "";
  const close = () => setDialog(undefined);

  return (
    <div class="offline">
      <header data-shortcuts>
        <h1>Hindsight</h1>
        <select aria-label="Match" value={index} onChange={(e) => pick(e.currentTarget.value)}>
          {report.matches.map(({ match, overview }, i) => (
            <option key={i} value={i}>
              {[match, overview.map].filter(Boolean).join(" · ")}
            </option>
          ))}
        </select>
        {suspect && (
          <>
            <select
              aria-label="Player in the report"
              value={suspect.seat}
              onChange={(e) => pick(index, e.currentTarget.value)}
            >
              {match.suspects.map(({ seat, score }) => (
                <option key={seat} value={seat}>
                  {nameOf(seat)} · {scoreDigits(score)}
                </option>
              ))}
            </select>
            <span class={suspect.flagged ? "badge warn" : "badge neutral"}>
              {suspect.flagged ? "Flagged" : "Not flagged"}
            </span>
            <Score value={suspect.score} quiet={!suspect.flagged} />
          </>
        )}
        <span class="offline-caution clip muted small">Not the chance of cheating</span>
        <button class="button" onClick={() => setDialog("findings")}>
          Findings <kbd aria-hidden="true">i</kbd>
        </button>
        <button class="button plain" onClick={() => setDialog("keys")}>
          Keys <kbd aria-hidden="true">?</kbd>
        </button>
        <button class="button plain" onClick={switchTheme}>
          Switch theme
        </button>
      </header>
      {report.notices.length > 0 && <p class="offline-notices info small">{report.notices.join(" ")}</p>}
      <main>
        <Viewer
          key={[index, suspect?.seat].join()}
          source={source}
          suspect={suspect?.seat}
          findings={suspect?.findings}
        />
      </main>
      {dialog === "keys" && <KeyList onClose={close} />}
      {dialog === "findings" && (
        <Dialog
          title={
            <>
              Findings on <bdi>{nameOf(suspect?.seat)}</bdi>
            </>
          }
          onClose={close}
        >
          <FindingList findings={suspect?.findings ?? []} detectors={report.detectors} warnings={match.warnings} />
          <div class="actions">
            <button class="button" onClick={close}>
              Close
            </button>
          </div>
        </Dialog>
      )}
    </div>
  );
}
