import { useState } from "preact/hooks";
import { asApiError } from "../api/client";
import { useResource } from "../api/resource";
import { Card } from "../ui/Card";
import { Confirm } from "../ui/Form";
import { count } from "../ui/format";
import { Ago } from "../ui/labels";
import { Empty } from "../ui/states";
import { Listing, Table } from "../ui/Table";
import type { BrowserSession, Keyring } from "./calls";
import { browserName } from "./words";

export function Sessions({ keyring }: { keyring: Keyring }) {
  const sessions = useResource(keyring.sessions, 10_000);
  const [ending, setEnding] = useState<BrowserSession[]>();
  const all = sessions.data?.items ?? [];
  const others = all.filter(({ current }) => !current);

  const end = ({ id }: BrowserSession) =>
    keyring.endSession(id).catch((thrown: unknown) => {
      // It ended by itself meanwhile, or in an attempt that partly failed.
      if (asApiError(thrown).status !== 404) throw thrown;
    });

  return (
    <Card
      title="Sessions"
      about="Browsers that are signed in. Each session lasts 12 hours."
      actions={
        others.length > 0 && (
          <button class="button" onClick={() => setEnding(others)}>
            {others.length < all.length ? "End all others" : "End all"}
          </button>
        )
      }
    >
      <Listing resource={sessions} what="the sessions" empty={<Empty title="Not signed in anywhere" />}>
        {(items) => (
          <Table
            label="Sessions"
            rows={items}
            rowKey={(s) => s.id}
            columns={[
              {
                head: "Browser",
                cell: (s) => (
                  <div class="clip" title={s.user_agent}>
                    <bdi>{browserName(s.user_agent)}</bdi> {s.current && <span class="badge info">This browser</span>}
                  </div>
                ),
              },
              { head: "Address", width: 220, cell: (s) => s.address },
              { head: "Signed in", width: 130, cell: (s) => <Ago time={s.created_at} /> },
              { head: "Last used", width: 130, cell: (s) => <Ago time={s.last_used_at ?? s.created_at} /> },
              {
                head: "Action",
                unseen: true,
                numeric: true,
                width: 110,
                cell: (s) =>
                  !s.current && (
                    <button class="button" onClick={() => setEnding([s])}>
                      End
                    </button>
                  ),
              },
            ]}
          />
        )}
      </Listing>
      {ending && (
        <Confirm
          title={`End ${count(ending.length, "session")}?`}
          submit={ending.length > 1 ? "End sessions" : "End session"}
          onSubmit={() => Promise.all(ending.map(end)).finally(sessions.refresh)}
          onClose={() => setEnding(undefined)}
        >
          <p>Whoever is there is signed out at once. The password and tokens go on working.</p>
        </Confirm>
      )}
    </Card>
  );
}
