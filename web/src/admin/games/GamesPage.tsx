import { useCallback, useState } from "preact/hooks";
import { answer, api, http } from "../../api/client";
import { useResource } from "../../api/resource";
import { Card } from "../../ui/Card";
import { Field } from "../../ui/fields";
import { GameFilter, useFilters } from "../../ui/filters";
import { type Entries, FormDialog } from "../../ui/Form";
import { Empty, Loaded } from "../../ui/states";
import { AdminPage } from "../AdminPage";
import type { Settings } from "./settings";
import { SettingsForm } from "./SettingsForm";

const read = (game: string) => answer(http.GET("/games/{game}/settings", { params: { path: { game } } }));

const change = (game: string, body: Partial<Settings>) =>
  answer(http.PATCH("/games/{game}/settings", { params: { path: { game } }, body }));

export function GamesPage() {
  const [query, pick] = useFilters();
  const games = useResource(api.games, 10_000);
  const [adding, setAdding] = useState(false);
  const game = query.game ?? games.data?.items[0]?.name;

  // A game exists once it has settings, so a mistyped name leaves nothing behind until they are saved.
  const add = async ({ text }: Entries) => {
    const name = text("game").trim();
    await read(name);
    pick({ game: name });
  };

  return (
    <AdminPage title="Games">
      <Card
        title="Settings of a game"
        about="A change applies at once, to undecided cases too."
        actions={
          <div class="filters">
            {game && <GameFilter games={games.data?.items ?? []} one />}
            <button class="button" onClick={() => setAdding(true)}>
              Set up a new game
            </button>
          </div>
        }
      >
        <Loaded resource={games} what="the games">
          {() =>
            game ? (
              <GameSettings key={game} game={game} onSaved={games.refresh} />
            ) : (
              <Empty title="No game has sent a match yet. Set one up now to start it in shadow, where no one is banned." />
            )
          }
        </Loaded>
      </Card>
      {adding && (
        <FormDialog title="Set up a new game" submit="Continue" onSubmit={add} onClose={() => setAdding(false)}>
          <Field
            label="Game"
            name="game"
            pattern=".*\S.*"
            required
            hint="Exactly as its matches will name it, such as cs2."
          />
        </FormDialog>
      )}
    </AdminPage>
  );
}

function GameSettings({ game, onSaved }: { game: string; onSaved: () => void }) {
  const settings = useResource(
    useCallback(() => read(game), [game]),
    10_000,
  );
  // The answer to a save stands in until the next reading, so that the old values never flash back.
  const [fresh, setFresh] = useState<{ over?: Settings; saved: Settings }>();
  const save = async (changes: Partial<Settings>) => {
    setFresh({ over: settings.data, saved: await change(game, changes) });
    settings.refresh();
    onSaved();
  };
  return (
    <Loaded resource={settings} what="the settings">
      {(data) => <SettingsForm game={game} saved={fresh?.over === data ? fresh.saved : data} onSave={save} />}
    </Loaded>
  );
}
