-- Links that let someone without an account watch one match.

-- +goose Up

-- The match is named and not referred to, since a live one has no row in matches yet.
CREATE TABLE match_links (
    id         bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    hash       bytea NOT NULL UNIQUE,
    game       text NOT NULL,
    match      text NOT NULL,
    -- Whom it is for.
    name       text NOT NULL,
    created_by bigint NOT NULL REFERENCES accounts,
    created_at timestamptz NOT NULL DEFAULT now(),
    expires_at timestamptz NOT NULL
);
CREATE INDEX match_links_by_expiry ON match_links (expires_at);
