-- +goose Up

CREATE DOMAIN sha256 AS text COLLATE "C" CHECK (VALUE ~ '^[0-9a-f]{64}$');
CREATE DOMAIN score AS double precision CHECK (VALUE BETWEEN 0 AND 1);

-- People

CREATE TABLE accounts (
    id         bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    name       text NOT NULL UNIQUE,
    role       text NOT NULL CHECK (role IN ('reviewer', 'senior', 'administrator')),
    created_at timestamptz NOT NULL DEFAULT now()
);

-- Only a secret's hash is kept, so a copy of the database signs no one in.
CREATE TABLE credentials (
    hash       bytea PRIMARY KEY,
    account_id bigint NOT NULL REFERENCES accounts,
    kind       text NOT NULL CHECK (kind IN ('token', 'code', 'session')),
    created_at timestamptz NOT NULL DEFAULT now(),
    expires_at timestamptz NOT NULL
);
CREATE INDEX credentials_by_expiry ON credentials (expires_at);

-- What was played

CREATE TABLE matches (
    id             bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    game           text NOT NULL,
    external_id    text NOT NULL,
    first_sent_at  timestamptz NOT NULL,
    current_report sha256 NOT NULL,
    UNIQUE (game, external_id)
);

-- A replay is bytes. Many may carry one match.
CREATE TABLE replays (
    sha256        sha256 PRIMARY KEY,
    arrival       bigint GENERATED ALWAYS AS IDENTITY UNIQUE,
    name          text NOT NULL,
    size          bigint NOT NULL CHECK (size >= 0),
    status        text NOT NULL DEFAULT 'queued' CHECK (status IN ('queued', 'analysed', 'rejected')),
    attempts      integer NOT NULL DEFAULT 0,
    reason        text,
    -- Those of its own report, a desync among them.
    warnings      text[] NOT NULL DEFAULT '{}',
    match_id      bigint REFERENCES matches,
    first_sent_at timestamptz NOT NULL,
    last_sent_at  timestamptz NOT NULL,
    settled_at    timestamptz,
    CHECK ((status = 'queued') = (settled_at IS NULL)),
    CHECK ((status = 'rejected') = (reason IS NOT NULL)),
    CHECK ((status = 'analysed') = (match_id IS NOT NULL))
);
CREATE INDEX replays_by_status ON replays (status, arrival);

-- Ids and names live here and everything else points at the surrogate key.
CREATE TABLE players (
    id          bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    game        text NOT NULL,
    external_id text NOT NULL,
    -- The only match in which the id means this person; null for an account id.
    scope       bigint REFERENCES matches,
    name        text NOT NULL DEFAULT '',
    -- The start of the match that gave the name.
    named_at    timestamptz NOT NULL DEFAULT '-infinity',
    -- That of the player's latest verdict.
    sequence    bigint NOT NULL DEFAULT 0
);
CREATE UNIQUE INDEX players_by_id ON players (game, external_id, coalesce(scope, 0));

-- A report is known by the digest of its JSON, so the same findings are one
-- row in whatever bytes their match arrives.
CREATE TABLE reports (
    digest       sha256 PRIMARY KEY,
    match_id     bigint NOT NULL REFERENCES matches,
    replay       sha256 NOT NULL REFERENCES replays,
    map          text NOT NULL,
    started_at   timestamptz,
    tick_rate    double precision NOT NULL,
    -- Seconds on the match's own clock.
    start        double precision NOT NULL,
    duration     double precision NOT NULL,
    warnings     text[] NOT NULL,
    -- The budget within which it flagged players; 0 for the default.
    false_alarms double precision NOT NULL,
    -- The sum of the detectors' versions, and the findings that did not
    -- abstain. With the duration, they choose a match's current report.
    generation   bigint NOT NULL,
    judged       integer NOT NULL,
    -- What the evidence store holds beside the report.
    state_replay sha256,
    knowledge    sha256,
    created_at   timestamptz NOT NULL DEFAULT now(),
    UNIQUE (match_id, digest)
);
ALTER TABLE matches ADD FOREIGN KEY (id, current_report)
    REFERENCES reports (match_id, digest) DEFERRABLE INITIALLY DEFERRED;

-- One player's part of a report, flagged or not.
CREATE TABLE appearances (
    report     sha256 NOT NULL REFERENCES reports,
    player_id  bigint NOT NULL REFERENCES players,
    seat       integer NOT NULL,
    team       text NOT NULL,
    bot        boolean NOT NULL,
    shots      integer NOT NULL,
    hits       integer NOT NULL,
    kills      integer NOT NULL,
    deaths     integer NOT NULL,
    score      score NOT NULL,
    flagged    boolean NOT NULL,
    flagged_by text[] NOT NULL,
    -- Not jsonb, which refuses \u0000.
    findings   json NOT NULL,
    PRIMARY KEY (report, player_id)
);
CREATE INDEX appearances_by_player ON appearances (player_id);

-- What each account's matches can add to its sum. It follows their current
-- reports, and a player's rows change only under the lock on that player.
CREATE TABLE history (
    match_id  bigint NOT NULL,
    player_id bigint NOT NULL,
    report    sha256 NOT NULL,
    played_at timestamptz NOT NULL,
    -- The appearance's findings without their moments, which are most of the bulk.
    counts    json NOT NULL,
    PRIMARY KEY (match_id, player_id),
    FOREIGN KEY (match_id, report) REFERENCES reports (match_id, digest),
    FOREIGN KEY (report, player_id) REFERENCES appearances
);
-- The digest breaks ties, since the order of arrival must not.
CREATE INDEX history_by_player ON history (player_id, played_at, report);

-- The review. A player's cases, evidence and verdicts change only under the
-- lock on that player's row.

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

-- Messages owed to NATS, each written in the transaction of its fact.
CREATE TABLE outbox (
    id           bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    topic        text NOT NULL CHECK (topic IN ('verdict', 'retry')),
    -- The game of a verdict; the replay of a retry.
    key          text NOT NULL,
    message_id   uuid NOT NULL UNIQUE,
    body         bytea,
    created_at   timestamptz NOT NULL DEFAULT now(),
    published_at timestamptz,
    CHECK ((topic = 'verdict') = (body IS NOT NULL))
);
CREATE INDEX outbox_pending ON outbox (topic, id) WHERE published_at IS NULL;

CREATE TABLE audit_log (
    id         bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    at         timestamptz NOT NULL DEFAULT clock_timestamp(),
    -- Null when the pipeline or the command line acted.
    account_id bigint REFERENCES accounts,
    action     text NOT NULL,
    -- A case's id, a replay's digest or an account's name, as the action says.
    subject    text NOT NULL,
    detail     jsonb NOT NULL DEFAULT '{}'
);
CREATE INDEX audit_log_by_subject ON audit_log (subject, id);

-- +goose StatementBegin
CREATE FUNCTION refuse_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    RAISE EXCEPTION '% on % refused: history is never edited', TG_OP, TG_TABLE_NAME
        USING ERRCODE = 'restrict_violation';
END $$;
-- +goose StatementEnd

CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON reports EXECUTE FUNCTION refuse_change();
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON appearances EXECUTE FUNCTION refuse_change();
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON votes EXECUTE FUNCTION refuse_change();
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON verdicts EXECUTE FUNCTION refuse_change();
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON audit_log EXECUTE FUNCTION refuse_change();
CREATE TRIGGER fixed_message BEFORE UPDATE OF topic, key, message_id, body ON outbox EXECUTE FUNCTION refuse_change();

-- +goose StatementBegin
CREATE FUNCTION wake_relay() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    NOTIFY outbox;
    RETURN NULL;
END $$;
-- +goose StatementEnd

CREATE TRIGGER wake_relay AFTER INSERT ON outbox EXECUTE FUNCTION wake_relay();
