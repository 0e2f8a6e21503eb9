import type { Vote } from "../api/client";
import { Ago, RulingBadge } from "../ui/labels";

export function Votes({ votes, revision }: { votes: Vote[]; revision: number }) {
  if (votes.length === 0) return null;
  return (
    <section class="votes" aria-labelledby="votes">
      <h2 id="votes" class="eyebrow">
        Votes so far
      </h2>
      <ol>
        {votes.map((vote, i) => (
          <li key={i}>
            <header>
              <RulingBadge ruling={vote.verdict} />
              <bdi class="clip">{vote.reviewer}</bdi>
              <span class="muted small">
                <Ago time={vote.cast_at} />
              </span>
            </header>
            {vote.categories.length > 0 && <p class="muted small">For {vote.categories.join(", ")}</p>}
            {vote.note && (
              <p class="note" dir="auto">
                {vote.note}
              </p>
            )}
            {vote.evidence_revision < revision && <p class="muted small">Cast before the latest evidence arrived.</p>}
          </li>
        ))}
      </ol>
    </section>
  );
}
