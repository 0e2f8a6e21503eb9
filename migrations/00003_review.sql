-- The review. A player's cases, evidence and verdicts change only under the
-- lock on that player's row. A claim needs only the lock on its case's row,
-- which is always taken second.

-- +goose Up

-- A game without a row has the defaults of cases.Settings.
CREATE TABLE game_settings (
    game               text PRIMARY KEY,
    quorum             integer NOT NULL,
    blind              boolean NOT NULL,
    shadow             boolean NOT NULL,
    shadow_detectors   text[] NOT NULL,
    known_answer_share double precision NOT NULL,
    min_accuracy       double precision NOT NULL,
    reporters_to_open  integer NOT NULL,
    expire_after_days  integer NOT NULL,
    expire_below_score score NOT NULL,
    keep_replays_days  integer NOT NULL,
    live_delay_seconds integer NOT NULL
);

CREATE FUNCTION live_delay(of_game text) RETURNS interval LANGUAGE sql STABLE AS $$
    SELECT coalesce((SELECT live_delay_seconds FROM game_settings WHERE game = of_game), 30) * interval '1 second'
$$;

-- Keys the pseudonyms, the reporters' digests and the queue's cursors.
CREATE TABLE desk_secret (secret bytea NOT NULL);
INSERT INTO desk_secret VALUES (sha256(uuid_send(gen_random_uuid()) || uuid_send(gen_random_uuid())));

-- Declared in the queue's order.
CREATE TYPE case_state AS ENUM ('escalated', 'open', 'further_review', 'decided', 'overturned', 'expired', 'withdrawn');
CREATE DOMAIN ruling AS text CHECK (VALUE IN ('cheating', 'legitimate', 'inconclusive'));

-- A case's urgency before it has waited. A case that no detector raised starts
-- near the score at which detectors do.
CREATE FUNCTION urgency(origin text, score double precision, reporters integer) RETURNS double precision
LANGUAGE sql IMMUTABLE AS $$
    SELECT greatest(score, CASE origin WHEN 'manual' THEN 0.9 WHEN 'reports' THEN 0.85 END)
           + 0.01 * ln(1 + least(reporters, 31)) / ln(2)
$$;

-- The wait that is worth an urgency of 1, in seconds: 0.005 a day.
CREATE FUNCTION patience() RETURNS double precision LANGUAGE sql IMMUTABLE AS 'SELECT 200.0 * 86400';

CREATE TABLE cases (
    -- Random: a time in it would date the match.
    id                uuid PRIMARY KEY,
    game              text NOT NULL,
    -- Null for the copy of a known answer, which so belongs to no player. It shows
    -- the evidence of copy_of, to one reviewer, and never has a verdict.
    player_id         bigint REFERENCES players,
    copy_of           uuid REFERENCES cases,
    dealt_to          bigint REFERENCES accounts,
    origin            text NOT NULL DEFAULT 'detectors' CHECK (origin IN ('detectors', 'reports', 'manual')),
    state             case_state NOT NULL DEFAULT 'open',
    score             score NOT NULL DEFAULT 0,
    -- Those that flagged the player, in a match or in the sum, in order.
    detectors         text[] NOT NULL DEFAULT '{}',
    -- Distinct people.
    reporters         integer NOT NULL DEFAULT 0,
    evidence_revision integer NOT NULL DEFAULT 0,
    -- The player's matches added up, while together they flag the player.
    sum               json,
    -- A claim counts until claimed_until. It began at claimed_revision.
    claimed_by        bigint REFERENCES accounts,
    claimed_until     timestamptz,
    claimed_revision  integer,
    escalated_by      bigint REFERENCES accounts,
    opened_at         timestamptz NOT NULL DEFAULT now(),
    revised_at        timestamptz NOT NULL DEFAULT now(),
    closed_at         timestamptz,
    -- Rises along the queue within one state: the most urgent first while
    -- undecided, the latest first once closed. All cases age at one rate, so
    -- their order needs only the time of opening and never the time now.
    place             double precision NOT NULL GENERATED ALWAYS AS (coalesce(
                          -date_part('epoch', closed_at AT TIME ZONE 'UTC'),
                          date_part('epoch', opened_at AT TIME ZONE 'UTC') / patience() - urgency(origin, score, reporters))) STORED,
    CHECK ((state IN ('escalated', 'open', 'further_review')) = (closed_at IS NULL)),
    CHECK ((player_id IS NULL) = (copy_of IS NOT NULL) AND (copy_of IS NULL) = (dealt_to IS NULL)),
    UNIQUE (player_id, id)
);
CREATE UNIQUE INDEX cases_one_open_per_player ON cases (player_id) WHERE closed_at IS NULL;
CREATE INDEX cases_queue ON cases (state, place, id);
CREATE INDEX cases_queue_by_game ON cases (game, state, place, id);
CREATE INDEX cases_by_opening ON cases (opened_at, id) WHERE player_id IS NOT NULL;
CREATE INDEX cases_by_holder ON cases (claimed_by) WHERE claimed_by IS NOT NULL;
CREATE UNIQUE INDEX cases_dealt_once ON cases (copy_of, dealt_to) WHERE copy_of IS NOT NULL;
CREATE INDEX cases_dealt ON cases (dealt_to) WHERE dealt_to IS NOT NULL;

-- The queue by detector. No index on an array keeps an order, so a trigger
-- keeps this one.
CREATE TABLE detector_queue (
    id       uuid NOT NULL REFERENCES cases ON DELETE CASCADE,
    detector text NOT NULL,
    game     text NOT NULL,
    state    case_state NOT NULL,
    place    double precision NOT NULL,
    PRIMARY KEY (id, detector)
);
CREATE INDEX detector_queue_in_order ON detector_queue (detector, state, place, id);
CREATE INDEX detector_queue_by_game ON detector_queue (detector, game, state, place, id);

-- +goose StatementBegin
CREATE FUNCTION queue_by_detector() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    DELETE FROM detector_queue WHERE id = NEW.id;
    INSERT INTO detector_queue SELECT NEW.id, unnest(NEW.detectors), NEW.game, NEW.state, NEW.place;
    RETURN NULL;
END $$;
-- +goose StatementEnd

CREATE TRIGGER queued AFTER INSERT ON cases FOR EACH ROW EXECUTE FUNCTION queue_by_detector();
CREATE TRIGGER moved AFTER UPDATE ON cases FOR EACH ROW
    WHEN ((OLD.state, OLD.place, OLD.detectors) <> (NEW.state, NEW.place, NEW.detectors))
    EXECUTE FUNCTION queue_by_detector();

-- The key is why a match counts once against a player, in one case.
CREATE TABLE evidence (
    match_id  bigint NOT NULL,
    player_id bigint NOT NULL,
    case_id   uuid NOT NULL,
    -- Follows the match's current report until it is ruled on.
    report    sha256 NOT NULL,
    -- Those of the appearance. A match that is neither flagged nor cited is here
    -- for the sum.
    score     score NOT NULL,
    flagged   boolean NOT NULL,
    -- Reporters or a moderator named it, so it stays whatever the detectors say.
    cited     boolean NOT NULL DEFAULT false,
    -- It arrived after the case's conviction, and no one has ruled on it.
    attached  boolean NOT NULL DEFAULT false,
    PRIMARY KEY (match_id, player_id),
    FOREIGN KEY (player_id, case_id) REFERENCES cases (player_id, id),
    FOREIGN KEY (match_id, report) REFERENCES reports (match_id, digest),
    FOREIGN KEY (report, player_id) REFERENCES appearances
);
CREATE INDEX evidence_by_case ON evidence (case_id, score);
CREATE INDEX evidence_for_sums ON evidence (case_id) WHERE NOT flagged;

-- A match that joins a case gets its views before a moderator comes. To wait for a
-- locked row could deadlock, and one that is skipped is made when it is opened.
-- +goose StatementBegin
CREATE FUNCTION want_views() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    UPDATE views SET due_at = now() WHERE report = (
        SELECT report FROM views WHERE report = NEW.report AND source IS NOT NULL AND due_at IS NULL
        FOR NO KEY UPDATE SKIP LOCKED);
    RETURN NULL;
END $$;
-- +goose StatementEnd
CREATE TRIGGER want_views AFTER INSERT OR UPDATE OF report ON evidence FOR EACH ROW EXECUTE FUNCTION want_views();

-- What a ruling has covered, and so can never be part of another case.
CREATE VIEW ruled_evidence AS
    SELECT e.match_id, e.player_id, e.case_id FROM evidence e
    WHERE NOT e.attached AND (SELECT state FROM cases WHERE id = e.case_id) IN ('decided', 'overturned');

CREATE TABLE votes (
    id                bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    case_id           uuid NOT NULL REFERENCES cases,
    account_id        bigint NOT NULL REFERENCES accounts,
    ruling            ruling NOT NULL,
    categories        text[] NOT NULL,
    note              text NOT NULL,
    evidence_revision integer NOT NULL,
    -- The case was in shadow when it was cast.
    shadow            boolean NOT NULL DEFAULT false,
    cast_at           timestamptz NOT NULL
);
CREATE INDEX votes_by_case ON votes (case_id, account_id);
CREATE INDEX votes_by_account ON votes (account_id, id);

CREATE TABLE verdicts (
    -- Also the id of its event.
    id         uuid PRIMARY KEY,
    number     bigint GENERATED ALWAYS AS IDENTITY,
    case_id    uuid NOT NULL,
    player_id  bigint NOT NULL,
    -- A ruling in shadow is only a label: it has no event, sequence or effect.
    shadow     boolean NOT NULL DEFAULT false,
    sequence   bigint,
    -- The vote that decided it; null for an overturn.
    vote_id    bigint UNIQUE REFERENCES votes,
    ruling     ruling NOT NULL,
    effect     text NOT NULL CHECK (effect IN ('convict', 'overturn', 'none')),
    categories text[] NOT NULL DEFAULT '{}',
    -- What it rests on, as in its event: [{"name": …, "version": …}].
    detectors  jsonb NOT NULL DEFAULT '[]',
    -- The case's previous verdict that had an event.
    supersedes uuid UNIQUE REFERENCES verdicts,
    decided_at timestamptz NOT NULL,
    CHECK (shadow = (sequence IS NULL)),
    CHECK (NOT shadow OR effect = 'none' AND supersedes IS NULL),
    UNIQUE (player_id, sequence),
    FOREIGN KEY (player_id, case_id) REFERENCES cases (player_id, id)
);
CREATE INDEX verdicts_by_case ON verdicts (case_id, number);
CREATE INDEX verdicts_by_time ON verdicts (decided_at, number);
CREATE INDEX convictions_by_detector ON verdicts USING gin (detectors jsonb_path_ops) WHERE effect = 'convict';

-- Each case's latest verdict. One whose effect is 'convict' is a standing conviction.
CREATE VIEW standing_verdicts AS
    SELECT * FROM verdicts v
    WHERE NOT EXISTS (SELECT FROM verdicts later WHERE later.case_id = v.case_id AND later.number > v.number);

CREATE TRIGGER append_only BEFORE DELETE OR TRUNCATE ON votes EXECUTE FUNCTION refuse_change();
CREATE TRIGGER only_redaction BEFORE UPDATE ON votes FOR EACH ROW EXECUTE FUNCTION refuse_all_but_redaction();
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON verdicts EXECUTE FUNCTION refuse_change();

-- What moderators write on a case, other than with a vote.
CREATE TABLE notes (
    id         bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    case_id    uuid NOT NULL REFERENCES cases,
    account_id bigint NOT NULL REFERENCES accounts,
    kind       text NOT NULL CHECK (kind IN ('note', 'opening', 'escalation', 'appeal', 'overturn')),
    text       text NOT NULL,
    -- The moment that it is pinned to, if any.
    match_id   bigint REFERENCES matches,
    second     double precision,
    camera     text,
    written_at timestamptz NOT NULL DEFAULT now(),
    CHECK (num_nulls(match_id, second, camera) IN (0, 3))
);
CREATE INDEX notes_by_case ON notes (case_id, id);

-- Decided cases whose copies test reviewers.
CREATE TABLE known_answers (
    case_id  uuid PRIMARY KEY REFERENCES cases,
    ruling   ruling NOT NULL CHECK (ruling <> 'inconclusive'),
    added_at timestamptz NOT NULL DEFAULT now()
);

-- Each account's latest 50 votes on copies of the known answers still in use.
-- Doubt is neither right nor wrong, and fewer than five answers say nothing.
CREATE VIEW accuracy AS
    SELECT a.id AS account_id, t.*,
           CASE WHEN correct + wrong >= 5 THEN correct::float / (correct + wrong) END AS accuracy
    FROM accounts a, LATERAL (
        SELECT count(*) FILTER (WHERE given = expected) AS correct,
               count(*) FILTER (WHERE given NOT IN (expected, 'inconclusive')) AS wrong,
               count(*) FILTER (WHERE given = 'inconclusive') AS inconclusive,
               count(*) FILTER (WHERE given = 'cheating' AND expected = 'legitimate') AS wrongly_convicted
        FROM (
            SELECT v.ruling AS given, k.ruling AS expected
            FROM cases c JOIN known_answers k ON k.case_id = c.copy_of JOIN votes v ON v.case_id = c.id
            WHERE c.dealt_to = a.id ORDER BY v.id DESC LIMIT 50
        ) latest
    ) t;

CREATE TABLE appeals (
    id         bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    case_id    uuid NOT NULL REFERENCES cases,
    -- The player's own words.
    statement  text NOT NULL,
    state      text NOT NULL DEFAULT 'pending' CHECK (state IN ('pending', 'upheld', 'granted')),
    filed_at   timestamptz NOT NULL DEFAULT now(),
    decided_by bigint REFERENCES accounts,
    decided_at timestamptz,
    CHECK ((state = 'pending') = (decided_at IS NULL))
);
CREATE UNIQUE INDEX appeals_one_at_a_time ON appeals (case_id) WHERE state = 'pending';
CREATE INDEX appeals_by_case ON appeals (case_id, id);
CREATE INDEX appeals_by_state ON appeals (state, id);

-- One player's complaint of another.
CREATE TABLE player_reports (
    -- A keyed digest of the game, the match, the player and the reporter.
    id             bytea PRIMARY KEY,
    -- The same without the match: enough to count one player's reporters, and
    -- not to follow a reporter from one player to the next.
    reporter       bytea NOT NULL,
    game           text NOT NULL,
    -- The ids as they were given, until a match with that player is analysed.
    awaited_match  text,
    awaited_player text,
    -- And the keys from then on.
    match_id       bigint REFERENCES matches,
    player_id      bigint REFERENCES players,
    -- The case that it counts towards, or whose ruling covers it.
    case_id        uuid REFERENCES cases,
    category       text NOT NULL,
    -- The reporter's own words.
    text           text NOT NULL,
    filed_at       timestamptz NOT NULL DEFAULT now(),
    CHECK ((player_id IS NULL) = (awaited_player IS NOT NULL))
);
CREATE INDEX player_reports_waiting ON player_reports (game, awaited_match) WHERE player_id IS NULL;
CREATE INDEX player_reports_by_player ON player_reports (player_id);
CREATE INDEX player_reports_by_case ON player_reports (case_id, filed_at);

-- The matches whose files must stay, each with a case that needs them.
CREATE VIEW held_matches AS
    SELECT e.match_id, e.case_id FROM evidence e JOIN cases c ON c.id = e.case_id
    WHERE c.closed_at IS NULL
       OR EXISTS (SELECT FROM appeals WHERE case_id = c.id AND state = 'pending')
       OR EXISTS (SELECT FROM known_answers WHERE case_id = c.id)
       OR EXISTS (SELECT FROM standing_verdicts v JOIN players p ON p.id = v.player_id
                  WHERE v.case_id = c.id AND v.effect = 'convict' AND p.erased_at IS NULL);
