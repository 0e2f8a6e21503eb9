import { Share } from "../links/Share";
import { useDesk } from "../shell/context";
import { matchAddress } from "../ui/links";
import { Watch } from "./Watch";

export function WatchPage({ game, id }: { game: string; id: string }) {
  const { may } = useDesk();
  const actions = (finished: boolean) => (
    <>
      {finished && may("unblinded") && (
        <a class="button" href={matchAddress(game, id)}>
          Open in Matches
        </a>
      )}
      <Share game={game} match={id} />
    </>
  );
  return <Watch key={matchAddress(game, id)} game={game} id={id} actions={actions} />;
}
