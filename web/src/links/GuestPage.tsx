import "./links.css";
import { useCallback, useEffect, useMemo, useState } from "preact/hooks";
import { onSignedOut } from "../api/client";
import { seldomMs, useResource } from "../api/resource";
import { Watch } from "../live/Watch";
import { Bar } from "../shell/Bar";
import { Door } from "../signin/Door";
import { dateAndTime } from "../ui/format";
import { Loaded } from "../ui/states";
import { useTitle } from "../ui/title";
import { wordOf } from "../viewer/model/link";
import { ownLink, passOf } from "./calls";

/** What a link opens. Its secret is in the fragment, which no server or proxy logs. */
export function GuestPage() {
  const [secret, setSecret] = useState(wordOf(location.hash));
  useEffect(() => {
    const update = () => setSecret(wordOf(location.hash));
    addEventListener("hashchange", update);
    return () => removeEventListener("hashchange", update);
  }, []);
  return secret ? <Admitted key={secret} secret={secret} /> : <TurnedAway />;
}

function Admitted({ secret }: { secret: string }) {
  const [over, setOver] = useState(false);
  useEffect(() => onSignedOut(() => setOver(true)), []);
  const pass = useMemo(() => passOf(secret), [secret]);
  const link = useResource(
    useCallback(() => ownLink(secret), [secret]),
    seldomMs,
  );
  if (over) return <TurnedAway />;
  const { data } = link;
  return (
    <>
      <Bar>
        <span class="link-expiry muted clip">{data && `This link works until ${dateAndTime(data.expires_at)}`}</span>
      </Bar>
      <main>
        {/* Once the match is showing, it tells of a lost connection itself. */}
        <Loaded resource={data ? { ...link, error: undefined } : link} what="the match">
          {({ game, match }) => <Watch game={game} id={match} pass={pass} />}
        </Loaded>
      </main>
    </>
  );
}

function TurnedAway() {
  const heading = "This link does not work";
  useTitle(heading);
  return (
    <Door heading={heading}>
      <p>It has expired, was revoked, or was not copied whole. Ask whoever sent it for a new one.</p>
    </Door>
  );
}
