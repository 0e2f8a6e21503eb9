-- The review. A player's cases, evidence and verdicts change only under the
-- lock on that player's row.

-- +goose Up

-- Declared in the queue's order.
CREATE TYPE case_state AS ENUM ('open', 'further_review', 'decided', 'withdrawn');
CREATE DOMAIN ruling AS text CHECK (VALUE IN ('cheating', 'legitimate', 'inconclusive'));

CREATE TABLE cases (
    id                uuid PRIMARY KEY,
    player_id         bigint NOT NULL REFERENCES players,
    state             case_state NOT NULL DEFAULT 'open',
    score             score NOT NULL DEFAULT 0,
    evidence_revision integer NOT NULL DEFAULT 0,
    -- The player's matches added up, while together they flag the player.
    sum               json,
    opened_at         timestamptz NOT NULL DEFAULT now(),
    closed_at         timestamptz,
    -- Rises along the queue within one state: the strongest first while
    -- undecided, the latest first once closed.
    place             double precision NOT NULL GENERATED ALWAYS AS
                      (-coalesce(date_part('epoch', closed_at AT TIME ZONE 'UTC'), score)) STORED,
    CHECK ((state IN ('open', 'further_review')) = (closed_at IS NULL)),
    UNIQUE (player_id, id)
);
CREATE UNIQUE INDEX cases_one_open_per_player ON cases (player_id) WHERE closed_at IS NULL;
CREATE INDEX cases_queue ON cases (state, place, id);

-- The key is why a match counts once against a player, in one case, for good.
CREATE TABLE evidence (
    match_id  bigint NOT NULL,
    player_id bigint NOT NULL,
    case_id   uuid NOT NULL,
    -- Follows the match's current report until the case is decided.
    report    sha256 NOT NULL,
    -- Those of the appearance. A match that is not flagged is here for the sum.
    score     score NOT NULL,
    flagged   boolean NOT NULL,
    PRIMARY KEY (match_id, player_id),
    FOREIGN KEY (player_id, case_id) REFERENCES cases (player_id, id),
    FOREIGN KEY (match_id, report) REFERENCES reports (match_id, digest),
    FOREIGN KEY (report, player_id) REFERENCES appearances
);
CREATE INDEX evidence_by_case ON evidence (case_id, score);
CREATE INDEX evidence_for_sums ON evidence (case_id) WHERE NOT flagged;

CREATE TABLE votes (
    id                bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    case_id           uuid NOT NULL REFERENCES cases,
    account_id        bigint NOT NULL REFERENCES accounts,
    ruling            ruling NOT NULL,
    categories        text[] NOT NULL,
    note              text NOT NULL,
    evidence_revision integer NOT NULL,
    cast_at           timestamptz NOT NULL,
    UNIQUE (case_id, account_id, evidence_revision, ruling)
);

CREATE TABLE verdicts (
    -- Also the id of its event.
    id         uuid PRIMARY KEY,
    case_id    uuid NOT NULL,
    player_id  bigint NOT NULL,
    sequence   bigint NOT NULL,
    -- The vote that decided it.
    vote_id    bigint UNIQUE REFERENCES votes,
    ruling     ruling NOT NULL,
    effect     text NOT NULL CHECK (effect IN ('convict', 'overturn', 'none')),
    supersedes uuid UNIQUE REFERENCES verdicts,
    decided_at timestamptz NOT NULL,
    UNIQUE (player_id, sequence),
    FOREIGN KEY (player_id, case_id) REFERENCES cases (player_id, id)
);
CREATE INDEX verdicts_by_case ON verdicts (case_id);

CREATE VIEW standing_verdicts AS
    SELECT * FROM verdicts v
    WHERE NOT EXISTS (SELECT FROM verdicts later WHERE later.supersedes = v.id);

CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON votes EXECUTE FUNCTION refuse_change();
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON verdicts EXECUTE FUNCTION refuse_change();
