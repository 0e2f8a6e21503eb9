import { AdminPage } from "../admin/AdminPage";
import { useResource } from "../api/resource";
import { useAction } from "../ui/action";
import { Card } from "../ui/Card";
import { Entry } from "../ui/Entry";
import { Problem } from "../ui/Form";
import { dateAndTime } from "../ui/format";
import { matchPath } from "../ui/links";
import { Empty } from "../ui/states";
import { type Column, Listing, Table } from "../ui/Table";
import { links, type MatchLink } from "./calls";

export function LinksPage() {
  const given = useResource(links.list, 10_000);
  const revoke = useAction((id: number) => links.revoke(id).finally(given.refresh));
  const columns: Column<MatchLink>[] = [
    {
      head: "Match",
      cell: (l) => <Entry href={matchPath("/live", l.game, l.match)} name={l.match} details={[l.game]} />,
    },
    { head: "For", cell: (l) => <bdi>{l.name}</bdi> },
    { head: "Made by", width: 160, cell: (l) => l.created_by },
    { head: "Expires", width: 180, cell: (l) => dateAndTime(l.expires_at) },
    {
      head: "Action",
      unseen: true,
      numeric: true,
      width: 110,
      cell: (l) => (
        <button class="button" aria-label={`Revoke ${l.name}`} onClick={() => revoke.run(l.id)}>
          Revoke
        </button>
      ),
    },
  ];
  const empty = (
    <Empty title="No link works at present">
      <p>Make one with Share, on the page of a live or a finished match.</p>
    </Empty>
  );
  return (
    <AdminPage title="Links">
      <Problem>{revoke.problem}</Problem>
      <Card title="Links to matches" about="Each shows one match to whoever has it. Revoking one cuts them off.">
        <Listing resource={given} what="the links" empty={empty}>
          {(items) => <Table label="Links" rows={items} rowKey={(l) => l.id} columns={columns} />}
        </Listing>
      </Card>
    </AdminPage>
  );
}
