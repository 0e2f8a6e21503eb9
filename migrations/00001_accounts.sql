-- The people who use the review desk, and the log of what they do.

-- +goose Up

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

CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON audit_log EXECUTE FUNCTION refuse_change();
