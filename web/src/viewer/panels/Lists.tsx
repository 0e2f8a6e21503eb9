import "./lists.css";
import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { clock, count } from "../../ui/format";
import { detectorName } from "../../ui/labels";
import { useShortcuts } from "../../ui/shortcuts";
import type { Moment } from "../model/moments";
import type { Session } from "../session";
import type { MatchEvent, Overview } from "../source";
import { KillList } from "./KillList";

interface Props {
  overview: Overview;
  session: Session;
  moments: Moment[];
  suspect?: number;
  lead: ComponentChildren;
}

/** Seconds before a kill at which watching it starts. */
const beforeKill = 2;

/** What there is to watch: the detectors' moments, or the kills. */
export function Lists({ overview, session, moments, suspect, lead }: Props) {
  const { moment, showMoment, stepMoment, seek, follow } = session;
  const keys = [
    { key: "j", does: "Next moment", run: () => stepMoment(1), repeats: true },
    { key: "k", does: "Previous moment", run: () => stepMoment(-1), repeats: true },
  ];
  useShortcuts(moment ? keys : []);
  const [wantsKills, setWantsKills] = useState(false);
  const playable = overview.windows > 0;
  const showsKills = playable && (wantsKills || moments.length === 0);
  useEffect(() => setWantsKills(false), [moment?.id]);

  // The viewer renders on every frame, and these lists are long.
  const list = useMemo(() => {
    const watch = ({ time, player, target }: MatchEvent) => {
      follow(suspect ?? player ?? target ?? 0);
      seek(time - beforeKill);
    };
    return showsKills ? (
      <KillList overview={overview} suspect={suspect} onPick={watch} />
    ) : (
      <MomentList moments={moments} current={moment} overview={overview} onPick={showMoment} />
    );
  }, [showsKills, overview, suspect, moments, moment, showMoment, seek, follow]);

  return (
    <section class="viewer-lists" aria-label={moments.length > 0 ? "Moments" : "Kills"}>
      {lead}
      <div class="list-tabs">
        {moments.length > 0 && (
          <button
            class="eyebrow"
            aria-pressed={!showsKills}
            title="Strongest first"
            onClick={() => setWantsKills(false)}
          >
            {count(moments.length, "moment")}
          </button>
        )}
        {playable && (
          <button class="eyebrow" aria-pressed={showsKills} onClick={() => setWantsKills(true)}>
            Kills
          </button>
        )}
      </div>
      <div class="list-body">
        {suspect !== undefined && moments.length === 0 && (
          <p class="list-note muted small">No detector points to a single moment of this match.</p>
        )}
        {list}
      </div>
    </section>
  );
}

interface MomentListProps {
  moments: Moment[];
  current?: Moment;
  overview: Overview;
  onPick: (moment: Moment) => void;
}

function MomentList({ moments, current, overview, onPick }: MomentListProps) {
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    list.current?.querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest" });
  }, [current?.id]);
  const enemy = overview.players.find(({ id }) => id === current?.target)?.name;

  return (
    <ol ref={list}>
      {moments.map((moment) => (
        <li key={moment.id}>
          <button class="list-row" aria-current={moment === current} onClick={() => onPick(moment)}>
            <span class="list-head">
              <span class={moment.against ? "list-dot against" : "list-dot"} />
              <strong class="clip">{detectorName(moment.finding.name)}</strong>
              {!moment.finding.flagged && (
                <span class="muted small">{moment.against ? "in the sum" : "not flagged"}</span>
              )}
              <time class="muted">{clock(moment.at, 1)}</time>
            </span>
            <span class="list-reason small">{moment.summary}</span>
            {moment === current && (
              <span class="muted small">
                {moment.round ? `Round ${moment.round}. ` : ""}
                {enemy && (
                  <>
                    Enemy: <bdi>{enemy}</bdi>
                  </>
                )}
              </span>
            )}
          </button>
        </li>
      ))}
    </ol>
  );
}
