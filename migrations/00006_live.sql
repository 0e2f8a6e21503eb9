-- Matches that are streamed as they are played. Every time here is Hindsight's own.

-- +goose Up

-- One recording of a match. A server that starts a match again makes another.
CREATE TABLE live_matches (
    id          bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    game        text NOT NULL,
    external_id text NOT NULL,
    recording   text NOT NULL,
    opened_at   timestamptz NOT NULL,
    -- Parts 1 to this are all here, and the last of them to come did so at heard_at.
    parts       integer NOT NULL DEFAULT 0,
    heard_at    timestamptz NOT NULL,
    bytes       bigint NOT NULL DEFAULT 0,
    -- A silent or refused stream is one cut short. A silent one may be opened again.
    state       text NOT NULL DEFAULT 'open' CHECK (state IN ('open', 'whole', 'silent', 'refused')),
    ended_at    timestamptz,
    -- Why it was cut short.
    reason      text NOT NULL DEFAULT '',

    -- The lease of the worker that cuts it into segments.
    follower    text NOT NULL DEFAULT '',
    due_at      timestamptz NOT NULL DEFAULT now(),
    -- Leases that were taken since the last segment, and not handed back.
    attempts    integer NOT NULL DEFAULT 0,
    -- Once the last segment is cut: when the part that ended them arrived, and what was wrong with it.
    framed_at   timestamptz,
    fault       text NOT NULL DEFAULT '',

    -- The lease of the worker that makes it a replay, when that was done, and the replay.
    file_due_at timestamptz NOT NULL DEFAULT now(),
    filed_at    timestamptz,
    replay      sha256,
    -- When its segments were deleted.
    cleared_at  timestamptz,
    UNIQUE (game, external_id, recording),
    CHECK ((state = 'open') = (ended_at IS NULL))
);
CREATE INDEX live_matches_kept ON live_matches (id) WHERE cleared_at IS NULL;
CREATE INDEX live_matches_cleared ON live_matches (ended_at) WHERE cleared_at IS NOT NULL;

-- The bytes of the recording, as they were sent.
CREATE TABLE live_parts (
    match_id   bigint NOT NULL REFERENCES live_matches ON DELETE CASCADE,
    number     integer NOT NULL,
    last       boolean NOT NULL,
    arrived_at timestamptz NOT NULL,
    data       bytea NOT NULL,
    PRIMARY KEY (match_id, number)
);

-- A second of play, as spectators are sent it.
CREATE TABLE live_segments (
    match_id   bigint NOT NULL REFERENCES live_matches ON DELETE CASCADE,
    index      integer NOT NULL,
    -- That of the newest part that it rests on. It never falls as the index rises.
    arrived_at timestamptz NOT NULL,
    -- Seconds on the match's own clock.
    ends       double precision NOT NULL,
    packed     bytea NOT NULL,
    -- The overview without its kills, if that has changed, and this second's kills.
    overview   json,
    kills      json,
    PRIMARY KEY (match_id, index)
);

-- Uploads that wait for a streamed match.
CREATE TABLE live_holds (
    replay      sha256 PRIMARY KEY,
    game        text NOT NULL,
    external_id text NOT NULL,
    -- It is an .hsr file, and so can stand in for a whole stream.
    recording   boolean NOT NULL DEFAULT false,
    -- Its job is back in the queue.
    released    boolean NOT NULL DEFAULT false
);

-- Replays made of a stream that was cut short, which any longer one outranks.
CREATE TABLE cut_replays (
    replay sha256 PRIMARY KEY
);
