import "./chart.css";
import { useState } from "preact/hooks";
import { Details } from "../ui/Entry";
import { count, scoreDigits } from "../ui/format";
import { startText } from "../ui/labels";
import { scoreCaption } from "../ui/Score";
import type { PlayedMatch } from "./calls";
import { notClean } from "./marks";

/** Scores crowd near 1, so each further nine gets the same room, up to this many. */
const nines = 3;
const ticks = [0, 0.9, 0.99, 0.999];
const height = (score: number) => `${(100 * Math.min(-Math.log10(1 - Math.min(score, 1)), nines)) / nines}%`;

const kinds = { flagged: "Flagged", held: "Not flagged alone, but in a case", other: "Not flagged" };
const kindOf = (match: PlayedMatch) => (match.flagged ? "flagged" : match.case ? "held" : "other");
const started = (match?: PlayedMatch) => match && startText(match);

interface Props {
  /** The latest first. */
  matches: PlayedMatch[];
  watch: (match: PlayedMatch) => string;
}

/** Matches stand evenly apart, since an evening's would hide one another on an axis of time. */
export function ScoreChart({ matches, watch }: Props) {
  const [pointed, point] = useState<PlayedMatch>();
  const flagged = matches.filter((match) => match.flagged).length;
  return (
    <section class="panel score-chart" aria-labelledby="scores">
      <header>
        <h2 id="scores">Scores over time</h2>
        <span class="muted clip">
          {pointed ? (
            <Details parts={[scoreDigits(pointed.score), kinds[kindOf(pointed)], started(pointed), pointed.id]} />
          ) : (
            `Flagged in ${flagged} of ${count(matches.length, "match", "matches")} shown`
          )}
        </span>
        <ul class="small muted">
          {Object.entries(kinds).map(([kind, name]) => (
            <li key={kind}>
              <i class={kind} /> {name}
            </li>
          ))}
        </ul>
      </header>
      {/* The table below says the same to a keyboard and a screen reader. */}
      <div class="score-plot" aria-hidden="true" onMouseLeave={() => point(undefined)}>
        {ticks.map((tick) => (
          <div key={tick} class="tick" style={{ bottom: height(tick) }}>
            <span>{tick === ticks.at(-1) ? `≥ ${tick}` : tick}</span>
          </div>
        ))}
        {matches.toReversed().map((match) => (
          <a key={match.id} href={watch(match)} tabIndex={-1} onMouseEnter={() => point(match)}>
            <span style={{ height: height(match.score) }}>
              <i class={kindOf(match)} />
            </span>
          </a>
        ))}
      </div>
      <div class="score-dates small muted">
        <span>{started(matches.at(-1))}</span>
        {matches.length > 1 && <span>{started(matches[0])}</span>}
      </div>
      <p class="small muted">
        {notClean} {scoreCaption}
      </p>
    </section>
  );
}
