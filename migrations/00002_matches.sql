-- What was played, and what the detectors made of it.

-- +goose Up

CREATE DOMAIN sha256 AS text COLLATE "C" CHECK (VALUE ~ '^[0-9a-f]{64}$');
CREATE DOMAIN score AS double precision CHECK (VALUE BETWEEN 0 AND 1);

CREATE TABLE matches (
    id             bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    game           text NOT NULL,
    external_id    text NOT NULL,
    first_sent_at  timestamptz NOT NULL,
    current_report sha256 NOT NULL,
    -- The reports that a reanalysis has replaced, which any other outranks.
    outdated       text[] NOT NULL DEFAULT '{}',
    -- Set when one of its players is erased. It then takes no further report.
    sealed_at      timestamptz,
    UNIQUE (game, external_id)
);
CREATE INDEX matches_by_game ON matches (game, id);
CREATE INDEX matches_sealed ON matches (id) WHERE sealed_at IS NOT NULL;
CREATE INDEX matches_by_prefix ON matches (external_id text_pattern_ops);

-- A replay is bytes. Many may carry one match.
CREATE TABLE replays (
    sha256        sha256 PRIMARY KEY,
    arrival       bigint GENERATED ALWAYS AS IDENTITY UNIQUE,
    name          text NOT NULL,
    size          bigint NOT NULL CHECK (size >= 0),
    status        text NOT NULL DEFAULT 'queued' CHECK (status IN ('queued', 'analysed', 'rejected')),
    attempts      integer NOT NULL DEFAULT 0,
    reason        text,
    -- What a rejected one gave as its game, if it was read that far.
    named_game    text NOT NULL DEFAULT '',
    -- Those of its own report, a desync among them.
    warnings      text[] NOT NULL DEFAULT '{}',
    match_id      bigint REFERENCES matches,
    first_sent_at timestamptz NOT NULL,
    last_sent_at  timestamptz NOT NULL,
    settled_at    timestamptz,
    -- Why the evidence store no longer has its files.
    removed_by    text CHECK (removed_by IN ('retention', 'erasure')),
    removed_at    timestamptz,
    CHECK ((removed_by IS NULL) = (removed_at IS NULL)),
    CHECK ((status = 'queued') = (settled_at IS NULL)),
    CHECK ((status = 'rejected') = (reason IS NOT NULL)),
    -- One that is sent again after its removal is queued, and keeps its match.
    CHECK (status <> 'analysed' OR match_id IS NOT NULL)
);
CREATE INDEX replays_by_status ON replays (status, arrival);
CREATE INDEX replays_by_match ON replays (match_id);
CREATE INDEX replays_kept ON replays (last_sent_at) WHERE removed_at IS NULL;

CREATE FUNCTION removal(r replays) RETURNS json LANGUAGE sql STABLE AS $$
    SELECT json_build_object('by', r.removed_by, 'at', to_char(r.removed_at AT TIME ZONE 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.US"Z"'))
    WHERE r.removed_at IS NOT NULL
$$;

-- What each replay brought into the evidence store: itself and its views. The
-- store goes by content, so a file stays while any replay claims it.
CREATE TABLE replay_files (
    replay sha256 NOT NULL REFERENCES replays,
    file   sha256 NOT NULL,
    PRIMARY KEY (replay, file)
);
CREATE INDEX replay_files_by_file ON replay_files (file);

-- Files that lost a claim, until the evidence store has been seen to.
CREATE TABLE released_files (
    file sha256 PRIMARY KEY
);

-- One row. Once a bucket has been marked with the id, evidence is kept there.
CREATE TABLE evidence_archive (
    id     uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    in_use boolean NOT NULL DEFAULT false
);
INSERT INTO evidence_archive DEFAULT VALUES;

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
    sequence    bigint NOT NULL DEFAULT 0,
    -- From then on, external_id is a random stand-in and the name is empty.
    erased_at   timestamptz
);
CREATE UNIQUE INDEX players_by_id ON players (game, external_id, coalesce(scope, 0));
CREATE INDEX players_by_id_prefix ON players (lower(external_id) text_pattern_ops);
CREATE INDEX players_by_bare_id ON players (external_id);
CREATE INDEX players_by_name_prefix ON players ((left(lower(name), 256) COLLATE "C"));
CREATE INDEX players_erased ON players (game, sequence) WHERE erased_at IS NOT NULL;

-- An account that comes back after its erasure is a new player here, but not to
-- a ban service, which ignores a sequence that has not risen.
CREATE FUNCTION next_sequence(p players) RETURNS bigint LANGUAGE sql STABLE AS $$
    SELECT 1 + CASE WHEN p.sequence > 0 OR p.scope IS NOT NULL THEN p.sequence
                    ELSE (SELECT coalesce(max(sequence), 0) FROM players WHERE game = p.game AND erased_at IS NOT NULL) END
$$;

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
    -- Those of the profile, map, baseline and module that it used.
    versions     jsonb NOT NULL DEFAULT '{}',
    -- The sum of the detectors' versions, and the findings that did not
    -- abstain. With the duration, they choose a match's current report.
    generation   bigint NOT NULL,
    judged       integer NOT NULL,
    created_at   timestamptz NOT NULL DEFAULT now(),
    UNIQUE (match_id, digest)
);
ALTER TABLE matches ADD FOREIGN KEY (id, current_report)
    REFERENCES reports (match_id, digest) DEFERRABLE INITIALLY DEFERRED;

-- The files from which a report's match is shown, while the store has them.
CREATE TABLE views (
    report       sha256 PRIMARY KEY REFERENCES reports,
    state_replay sha256,
    knowledge    sha256,
    stage        sha256,
    -- Most matches are never watched. Until one is wanted, this is the replay from
    -- which its files can be made.
    source       sha256 REFERENCES replays,
    -- Set while they are wanted. The latest attempt holds them until then.
    due_at       timestamptz CHECK (due_at IS NULL OR source IS NOT NULL),
    attempts     integer NOT NULL DEFAULT 0,
    failed_at    timestamptz
);
CREATE INDEX views_due ON views (due_at) WHERE due_at IS NOT NULL;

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
    -- Not jsonb, which refuses \u0000. A moment's target is a seat, as in "#3".
    findings   json NOT NULL,
    PRIMARY KEY (report, player_id)
);
CREATE INDEX appearances_by_player ON appearances (player_id);

-- The ids of a report's players, by seat.
CREATE FUNCTION seated(digest sha256) RETURNS text[] LANGUAGE sql STABLE AS $$
    SELECT array_agg(p.external_id ORDER BY a.seat)
    FROM appearances a JOIN players p ON p.id = a.player_id
    WHERE a.report = digest
$$;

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

-- Blots out what matches hindsight.erasing, a regular expression that an
-- erasure sets for its own transaction. Anywhere else it changes nothing.
CREATE FUNCTION redacted(words text) RETURNS text LANGUAGE sql STABLE AS $$
    SELECT coalesce(regexp_replace(words, nullif(current_setting('hindsight.erasing', true), ''), '[erased]', 'gi'), words)
$$;
CREATE FUNCTION redacted(lines text[]) RETURNS text[] LANGUAGE sql STABLE AS $$
    SELECT ARRAY(SELECT redacted(line) FROM unnest(lines) AS line)
$$;

-- The one way in which history may lose something.
-- +goose StatementBegin
CREATE FUNCTION refuse_all_but_redaction() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    CASE TG_TABLE_NAME
        WHEN 'votes' THEN OLD.note := redacted(OLD.note);
        WHEN 'reports' THEN OLD.warnings := redacted(OLD.warnings);
        WHEN 'appearances' THEN OLD.team := redacted(OLD.team);
    END CASE;
    -- As text, because json has no equality.
    IF NEW::text <> OLD::text THEN
        RAISE EXCEPTION 'UPDATE on % refused: history is never edited', TG_TABLE_NAME USING ERRCODE = 'restrict_violation';
    END IF;
    RETURN NEW;
END $$;
-- +goose StatementEnd

CREATE TRIGGER append_only BEFORE DELETE OR TRUNCATE ON reports EXECUTE FUNCTION refuse_change();
CREATE TRIGGER only_redaction BEFORE UPDATE ON reports FOR EACH ROW EXECUTE FUNCTION refuse_all_but_redaction();
CREATE TRIGGER append_only BEFORE DELETE OR TRUNCATE ON appearances EXECUTE FUNCTION refuse_change();
CREATE TRIGGER only_redaction BEFORE UPDATE ON appearances FOR EACH ROW EXECUTE FUNCTION refuse_all_but_redaction();
