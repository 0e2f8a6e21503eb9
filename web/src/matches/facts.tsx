// What is on record about a match and its picked player, in the column beside the view.
import { kindNames } from "../admin/assets/calls";
import { Flags, notClean } from "../players/marks";
import { Download, removal } from "../replays/outcome";
import { useDesk } from "../shell/context";
import { Details } from "../ui/Entry";
import { byScore, FindingScore, findingText } from "../ui/findings";
import { bytes, count } from "../ui/format";
import { Ago, detectorName } from "../ui/labels";
import { Score } from "../ui/Score";
import type { MatchReport, Seat } from "./calls";

/** Detectors that found nothing, or could not judge, are listed as fully as those that accuse. */
export function SeatFacts({ seat }: { seat: Seat }) {
  return (
    <>
      <section class="match-facts" aria-label="In this match">
        <h2 class="eyebrow">In this match</h2>
        <div class="fact-head">
          <Flags play={seat} />
          <Score value={seat.score} quiet={!seat.flagged} />
        </div>
        <p>
          <Details
            parts={[
              count(seat.kills, "kill"),
              count(seat.deaths, "death"),
              `${seat.hits} of ${count(seat.shots, "shot")} hit`,
              seat.team && `team ${seat.team}`,
              seat.bot && "a declared bot",
            ]}
          />
        </p>
        {!seat.flagged && <p class="muted small">{notClean}</p>}
      </section>
      <section class="match-facts" aria-label="Findings">
        <h2 class="eyebrow">Findings</h2>
        {seat.findings.toSorted(byScore).map((finding) => (
          <div key={finding.name}>
            <div class="fact-head">
              <h3 title={`Version ${finding.version}`}>{detectorName(finding.name)}</h3>
              <FindingScore finding={finding} />
            </div>
            <p class={finding.flagged ? "small" : "small muted"}>{findingText(finding)}</p>
          </div>
        ))}
      </section>
    </>
  );
}

export function MatchFacts({ match: { warnings, replays, versions } }: { match: MatchReport }) {
  const { may } = useDesk();
  return (
    <>
      <section class="match-facts" aria-label="Warnings">
        <h2 class="eyebrow">Warnings about the data</h2>
        {warnings.map((warning, i) => (
          <p key={i} class="small">
            {warning}
          </p>
        ))}
        <p class="muted small">{warnings.length > 0 ? "They accuse no one." : "None."}</p>
      </section>
      <section class="match-facts" aria-label="Replays">
        <h2 class="eyebrow">Replays</h2>
        {replays.map((replay) => (
          <div key={replay.sha256} class="fact-head">
            <div>
              <div class="clip" title={`SHA-256 ${replay.sha256}`}>
                <bdi>{replay.name || replay.sha256.slice(0, 12)}</bdi>
              </div>
              <p class="muted small">
                {bytes(replay.size)} · <Ago time={replay.received_at} />
              </p>
              {replay.removed && <p class="muted small">{removal(replay.removed)}</p>}
            </div>
            {may("senior") && <Download replay={replay} />}
          </div>
        ))}
      </section>
      <section class="match-facts" aria-label="Analysed with">
        <h2 class="eyebrow">Analysed with</h2>
        {(["profile", "map", "baseline", "module"] as const).map(
          (kind) =>
            versions[kind] && (
              <div key={kind} class="fact-head small">
                {kindNames[kind]} <code title={`SHA-256 ${versions[kind]}`}>{versions[kind].slice(0, 12)}</code>
              </div>
            ),
        )}
      </section>
    </>
  );
}
