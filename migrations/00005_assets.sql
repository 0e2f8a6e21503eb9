-- What a studio uploads about its games, and the reanalyses that follow.

-- +goose Up

-- A row is one version. Those of one game, kind and name are an asset's history.
CREATE TABLE assets (
    id          bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    kind        text NOT NULL CHECK (kind IN ('profile', 'map', 'baseline', 'module')),
    -- But for a map, the file itself gives these two, and the check fills them in.
    game        text NOT NULL,
    name        text NOT NULL,
    file        text NOT NULL,
    sha256      sha256 NOT NULL,
    size        bigint NOT NULL,
    state       text NOT NULL DEFAULT 'checking' CHECK (state IN ('checking', 'ready', 'refused')),
    reason      text NOT NULL DEFAULT '',
    summary     text NOT NULL DEFAULT '',
    current     boolean NOT NULL DEFAULT false CHECK (state = 'ready' OR NOT current),
    -- The checks that were begun and not handed back. The latest holds it until due_at.
    attempts    integer NOT NULL DEFAULT 0,
    due_at      timestamptz NOT NULL DEFAULT now(),
    uploaded_by bigint NOT NULL REFERENCES accounts,
    uploaded_at timestamptz NOT NULL DEFAULT now()
);
CREATE UNIQUE INDEX assets_current ON assets (game, kind, name) WHERE current;
CREATE INDEX assets_to_check ON assets (id) WHERE state = 'checking';
CREATE INDEX assets_by_content ON assets (sha256);

CREATE TABLE reanalyses (
    id           bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    selection    jsonb NOT NULL,
    requested_by bigint NOT NULL REFERENCES accounts,
    requested_at timestamptz NOT NULL DEFAULT now()
);

-- The queue's slow lane: one match, or one rejected replay, of a reanalysis.
CREATE TABLE reruns (
    id         bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    reanalysis bigint NOT NULL REFERENCES reanalyses,
    match_id   bigint REFERENCES matches,
    replay     sha256 REFERENCES replays,
    outcome    text NOT NULL CHECK (outcome IN ('waiting', 'changed', 'unchanged', 'failed', 'skipped')),
    -- Why a match failed. A rejected replay has its own reason.
    reason     text,
    -- As in assets.
    attempts   integer NOT NULL DEFAULT 0,
    due_at     timestamptz NOT NULL DEFAULT now(),
    CHECK ((match_id IS NULL) <> (replay IS NULL))
);
CREATE INDEX reruns_due ON reruns (due_at, id) WHERE outcome = 'waiting';
CREATE INDEX reruns_by_match ON reruns (match_id, id);
CREATE INDEX reruns_by_outcome ON reruns (reanalysis, outcome, id);
