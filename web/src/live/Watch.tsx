import "./live.css";
import type { ComponentChildren } from "preact";
import { useCallback, useEffect, useMemo, useState } from "preact/hooks";
import { Details } from "../ui/Entry";
import { count } from "../ui/format";
import { matchPath } from "../ui/links";
import { Empty } from "../ui/states";
import { useTitle } from "../ui/title";
import { sourceAt } from "../viewer/apiSource";
import { Viewer } from "../viewer/Viewer";
import { Feed, type News } from "./feed";

interface Props {
  game: string;
  id: string;
  /** The credentials of someone who has no session. */
  pass?: RequestInit;
  /** What else the heading offers. */
  actions?: (finished: boolean) => ComponentChildren;
}

/** A match with no suspicions: live while it is streamed, and finished after that. Key it by the match. */
export function Watch(props: Props) {
  const [restarts, setRestarts] = useState(0);
  const restart = useCallback(() => setRestarts((n) => n + 1), []);
  return <Recording key={restarts} {...props} onRestart={restart} />;
}

function Recording({ game, id, pass, actions, onRestart }: Props & { onRestart: () => void }) {
  useTitle(`Watching ${id}`);
  const feed = useMemo(() => new Feed(matchPath("/live", game, id), pass), [game, id, pass]);
  const whole = useMemo(() => sourceAt(matchPath("/watch", game, id), pass), [game, id, pass]);
  const [news, setNews] = useState<News>({ step: 0 });
  useEffect(() => {
    const left = new AbortController();
    void feed.follow((latest) => (latest.restarted ? onRestart() : setNews(latest)), left.signal);
    return () => left.abort();
  }, [feed, onRestart]);

  const { match, overview, finished = false, refusal } = news;
  // Someone who is still watching the stream moves on when they choose.
  const [movedOn, setMovedOn] = useState(false);
  const showsWhole = finished && (movedOn || !overview);
  const growing = !finished && match?.state !== "ended";

  if (refusal) {
    return (
      <Empty title="You may not watch this match">
        <p>{refusal.message}</p>
      </Empty>
    );
  }
  return (
    <div class="match-page watching" data-shortcuts>
      <header>
        <h1 class="clip" title={id}>
          <bdi>{id}</bdi>
        </h1>
        <span class="muted clip">
          <Details parts={[game, match?.map, showsWhole && "finished"]} />
        </span>
        <div role="status">{!showsWhole && <Standing {...news} />}</div>
        <div class="page-actions">
          {finished && !showsWhole && (
            <button class="button primary" onClick={() => setMovedOn(true)}>
              Watch the finished match
            </button>
          )}
          {actions?.(finished)}
        </div>
      </header>
      <div class="match-body">
        {showsWhole ? (
          <Viewer key="whole" source={whole} />
        ) : overview && match ? (
          <Viewer source={feed.source} live={{ overview, delay: match.delay, step: growing ? news.step : undefined }} />
        ) : match?.state === "waiting" ? (
          <Empty title="This match is still inside the delay">
            <p>Spectators are kept {count(match.delay, "second")} behind the game. It will start here by itself.</p>
          </Empty>
        ) : match?.edge === null ? (
          <Empty title="Nothing of this match could be shown live" />
        ) : (
          <p class="loading">Loading the match…</p>
        )}
      </div>
    </div>
  );
}

/** What there is to say about a stream that is not simply running. */
function Standing({ match, finished, trouble, quiet }: News) {
  if (finished) return <p class="callout info">The match has ended.</p>;
  if (trouble) return <p class="callout warn">{trouble.status ? trouble.message : "No connection."} Trying again…</p>;
  if (match?.state === "ended") return <p class="callout info">The match has ended. Its replay is not ready yet.</p>;
  if (quiet && match?.state === "live") return <p class="callout warn">The stream has gone quiet. Waiting for more…</p>;
  return null;
}
