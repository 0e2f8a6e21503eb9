import { seldomMs, useResource } from "../api/resource";
import { review } from "../api/review";
import { count } from "../ui/format";
import { pageSize } from "../ui/list";

const pending = () => review.appeals({ state: "pending", limit: pageSize });

/** Tells a senior, where they work, of the appeals that they may decide. Each is a player who may be wrongly banned. */
export function WaitingAppeals() {
  const page = useResource(pending, seldomMs).data;
  const mine = page?.items.filter((appeal) => appeal.may_decide).length ?? 0;
  if (mine === 0) return null;
  return (
    <a class="badge warn" href="/appeals">
      {page?.next && "At least "}
      {count(mine, "appeal waits", "appeals wait")} for you
    </a>
  );
}
