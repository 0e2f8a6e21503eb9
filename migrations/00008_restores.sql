-- Sequences that keep rising when the database goes back in time.

-- +goose Up

-- When an operator said that the database had been restored.
CREATE TABLE restores (
    at timestamptz PRIMARY KEY DEFAULT clock_timestamp()
);

-- A ban service ignores a sequence that has not risen, and may have seen ones that
-- a player's row does not tell of: before the account's erasure, or after the backup.
-- Only the clock outlives a restore, and no player gets a verdict every millisecond.
CREATE OR REPLACE FUNCTION next_sequence(p players) RETURNS bigint LANGUAGE sql STABLE AS $$
    SELECT 1 + greatest(
        CASE WHEN p.sequence > 0 OR p.scope IS NOT NULL THEN p.sequence
             ELSE (SELECT coalesce(max(sequence), 0) FROM players WHERE game = p.game AND erased_at IS NOT NULL) END,
        (SELECT (extract(epoch FROM max(at)) * 1000)::bigint FROM restores))
$$;
