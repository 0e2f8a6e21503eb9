import "./viewer.css";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { Empty } from "../ui/states";
import { useCommands } from "./commands";
import { useOnce, useWindows } from "./loading";
import { type Moment, momentsOf, type Weighed } from "./model/moments";
import { windowAt } from "./model/windows";
import { Analysis } from "./panels/Analysis";
import { KillList } from "./panels/KillList";
import { Lists } from "./panels/Lists";
import { LiveControl } from "./panels/LiveControl";
import { MatchTimeline, type Note } from "./panels/MatchTimeline";
import { type Pin, Transport } from "./panels/Transport";
import { type Session, useClock, useSession } from "./session";
import type { Live, Overview, Source } from "./source";
import { Stage } from "./view/Stage";

export type { Pin, Weighed };

interface ViewerProps {
  /** Memoise it: a new source starts the viewer afresh. */
  source: Source;
  /** Takes the place of the source's overview. */
  live?: Live;
  /** A seat, or an id among the overview's players. A case's source names its own. Without one, kills are listed. */
  suspect?: number | string;
  /** The suspect's, in this match. Their evidence becomes the moments. */
  findings?: Weighed[];
  /** Shown on the timeline. */
  notes?: Note[];
  /** Offers to pin a note, and is told where. */
  onPin?: (pin: Pin) => void;
  /** The address to which a copied link adds its fragment. By default, the page's. */
  address?: string;
  /** Goes above the list of moments. */
  lead?: ComponentChildren;
  /** Goes below the charts. */
  children?: ComponentChildren;
}

/** A match to watch. It fills its parent, which must have a height, and keeps its place in the address's fragment. */
export function Viewer(props: ViewerProps) {
  const { value, error, retry } = useOnce(props.live ? undefined : props.source.overview);
  const overview = props.live?.overview ?? value;
  if (overview) return <Opened {...props} overview={overview} />;
  return (
    <div class="viewer unopened">
      {props.lead && <div class="viewer-lists">{props.lead}</div>}
      {error ? (
        <div class="viewer-stage" role="alert">
          <Empty title="Could not load the match">
            <p>{error.message}</p>
            <button class="button" onClick={retry}>
              Try again
            </button>
          </Empty>
        </div>
      ) : (
        <p class="viewer-stage loading" role="status">
          Loading the match…
        </p>
      )}
      {props.children && <div class="viewer-analysis">{props.children}</div>}
    </div>
  );
}

interface OpenedProps extends ViewerProps {
  overview: Overview;
}

interface PartsProps extends OpenedProps {
  session: Session;
  moments: Moment[];
  seat?: number;
}

function Opened(props: OpenedProps) {
  const { overview, suspect = overview.suspect, findings } = props;
  const found = overview.players.findIndex(({ id }, seat) => suspect === id || suspect === seat);
  const seat = found < 0 ? undefined : found;
  const moments = useMemo(() => momentsOf(findings ?? []), [findings]);
  const session = useSession(overview, moments, seat, props.live?.step);
  const Parts = overview.windows > 0 ? Playable : EventsOnly;
  return (
    <div class="viewer" data-shortcuts>
      <Parts {...props} session={session} moments={moments} seat={seat} />
    </div>
  );
}

function Playable(props: PartsProps) {
  const { source, live, overview, session, moments, seat, notes, onPin, address, lead, children } = props;
  const { state, span } = session;
  const windows = useWindows(source, overview, state, span);
  useClock(session, overview, windows.get(windowAt(overview, state.time)) !== undefined, live?.step);
  const commands = useCommands(session, overview, windows, live?.step !== undefined);
  return (
    <>
      <Lists overview={overview} session={session} moments={moments} suspect={seat} lead={lead} />
      <Stage source={source} overview={overview} session={session} windows={windows} suspect={seat} />
      <Analysis overview={overview} session={session} windows={windows} suspect={seat}>
        {children}
      </Analysis>
      <div class="viewer-controls">
        <Transport session={session} commands={commands} onPin={onPin} address={address}>
          {live?.step !== undefined && (
            <LiveControl session={session} match={overview} step={live.step} delay={live.delay} />
          )}
        </Transport>
        <MatchTimeline
          overview={overview}
          session={session}
          moments={moments}
          suspect={seat}
          notes={notes}
          holds={source.holds}
        />
      </div>
    </>
  );
}

function EventsOnly({ overview, session, moments, seat, lead, children }: PartsProps) {
  return (
    <>
      {(moments.length > 0 || lead) && (
        <Lists overview={overview} session={session} moments={moments} suspect={seat} lead={lead} />
      )}
      <section class="viewer-stage events-only" aria-label="Kills" tabIndex={0}>
        <p class="callout info">This match records events but no positions, so there is nothing to play.</p>
        <KillList overview={overview} suspect={seat} />
      </section>
      <Analysis overview={overview} session={session} suspect={seat}>
        {children}
      </Analysis>
    </>
  );
}
