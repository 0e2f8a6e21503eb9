import { useLocation } from "preact-iso/router";
import { useEffect, useRef } from "preact/hooks";
import { Details } from "../ui/Entry";
import { count, scoreDigits } from "../ui/format";
import { playerName } from "../ui/labels";
import { matchAddress } from "../ui/links";
import { useShortcuts } from "../ui/shortcuts";
import type { MatchReport, Seat } from "./calls";

/** The match's players, the highest score first. The address says who is picked. */
export function Roster({ match, picked }: { match: MatchReport; picked?: Seat }) {
  const { route } = useLocation();
  const seats = match.players.toSorted((a, b) => b.score - a.score);
  const href = (seat?: Seat) => matchAddress(match.game, match.id, seat?.player_id);
  const step = (by: number) => {
    const to = (picked ? seats.indexOf(picked) : -1) + by;
    if (to >= -1 && to < seats.length) route(href(seats[to]), true);
  };
  useShortcuts([
    { key: "]", does: "Pick the next player", run: () => step(1) },
    { key: "[", does: "Pick the previous player", run: () => step(-1) },
  ]);

  const strip = useRef<HTMLElement>(null);
  useEffect(() => {
    strip.current?.querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [picked?.player_id]);

  return (
    <nav ref={strip} class="roster" aria-label="Players">
      <a href={href()} aria-current={!picked}>
        <strong>Everyone</strong>
        <span class="small muted">{count(seats.length, "player")}</span>
      </a>
      {seats.map((seat) => (
        <a key={seat.player_id} href={href(seat)} aria-current={seat === picked} title={playerName(seat)}>
          <strong class="clip">
            <bdi>{seat.erased ? "Erased player" : playerName(seat)}</bdi>
          </strong>
          <span class={seat.flagged ? "small clip flagged" : "small clip muted"}>
            <Details parts={[scoreDigits(seat.score), seat.flagged ? "flagged" : seat.team]} />
          </span>
        </a>
      ))}
    </nav>
  );
}
