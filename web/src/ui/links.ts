// The addresses of the pages that many others lead to.
import { address } from "./address";

export function caseAddress(id: string): string {
  return `/cases/${encodeURIComponent(id)}`;
}

export interface PlayerRef {
  game: string;
  player_id: string;
  id_scope?: string;
  /** Needed where the id holds for one match only. */
  match?: string;
}

/** A player's place in a path and a query. A browser would resolve an id of "." or "..", so the query carries it. */
export function playerPlace({ game, player_id, id_scope, match }: PlayerRef) {
  const dots = /^\.\.?$/.test(player_id);
  return {
    path: { game, id: dots ? "-" : player_id },
    query: { id: dots ? player_id : undefined, match: id_scope === "account" ? undefined : match },
  };
}

/** `rest` follows the id in the path. */
export function playerAddress(player: PlayerRef, rest = ""): string {
  const { path, query } = playerPlace(player);
  return address(`/players/${encodeURIComponent(path.game)}/${encodeURIComponent(path.id)}${rest}`, query);
}

/** A match under a list, in the dashboard or in the API. */
export function matchPath(list: string, game: string, id: string): string {
  return `${list}/${encodeURIComponent(game)}/${encodeURIComponent(id)}`;
}

/** `player` is the id of the one whose moments it shows. */
export function matchAddress(game: string, id: string, player?: string): string {
  return address(matchPath("/matches", game, id), { player });
}
