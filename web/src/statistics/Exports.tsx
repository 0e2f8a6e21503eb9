import type { Game } from "../api/client";
import { address } from "../ui/address";

const files = [
  { name: "cases", title: "Cases", about: "Each that opened in the period, with its state and score." },
  { name: "verdicts", title: "Verdicts", about: "Each ruling and overturn, those in shadow too." },
  { name: "labels", title: "Labels", about: "One game's rulings, as calibrate and eval read them. Suspects only." },
];

interface Props {
  game?: string;
  games: Game[];
  from: string;
  to?: string;
}

export function Exports({ game, games, from, to }: Props) {
  const labelled = game ?? (games.length === 1 ? games[0]?.name : undefined);
  return (
    <section aria-label="Exports">
      <header>
        <h2>Exports</h2>
        <p class="muted">CSV files for the game and period above</p>
      </header>
      <ul class="figures exports">
        {files.map(({ name, title, about }) => (
          <li key={name} class="panel">
            <div>
              <h3>{title}</h3>
              <p class="muted small">{about}</p>
            </div>
            {name === "labels" && !labelled ? (
              <span class="badge neutral">Pick a game first</span>
            ) : (
              <a
                class="button"
                href={address(`/api/v1/exports/${name}.csv`, { game: name === "labels" ? labelled : game, from, to })}
                download={`${name}.csv`}
              >
                {name}.csv
              </a>
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}
