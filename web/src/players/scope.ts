import { useDesk } from "../shell/context";
import { useFilters } from "../ui/filters";

/** The games whose players and matches the person may see. A reviewer must pick one of them, and starts on the first. */
export function useGameScope() {
  const { may, games: all = [] } = useDesk();
  const [query] = useFilters();
  const games = all.filter(({ blind }) => !blind);
  const one = !may("senior");
  return { games, one, game: query.game ?? (one ? games[0]?.name : undefined) };
}
