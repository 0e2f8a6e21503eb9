-- The people and machines who use the review desk, and the log of what they do.

-- +goose Up

-- An account is disabled, never deleted, because history names it.
CREATE TABLE accounts (
    id            bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    name          text NOT NULL UNIQUE,
    role          text NOT NULL CHECK (role IN ('spectator', 'reviewer', 'senior', 'administrator', 'machine')),
    -- Argon2id in the PHC format. Null until the person has chosen a password.
    password_hash text,
    -- Set for a person who signs in through an OIDC provider.
    issuer        text,
    subject       text,
    created_at    timestamptz NOT NULL DEFAULT now(),
    signed_in_at  timestamptz,
    disabled_at   timestamptz,
    UNIQUE (issuer, subject),
    CHECK ((issuer IS NULL) = (subject IS NULL)),
    CHECK (password_hash IS NULL OR issuer IS NULL AND role <> 'machine')
);
CREATE UNIQUE INDEX accounts_by_folded_name ON accounts (lower(name));

-- Only a secret's hash is kept, so a copy of the database signs no one in.
CREATE TABLE credentials (
    id           bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    hash         bytea NOT NULL UNIQUE,
    account_id   bigint NOT NULL REFERENCES accounts,
    kind         text NOT NULL CHECK (kind IN ('token', 'code', 'invitation', 'session', 'device')),
    -- A token's name, or a session's browser.
    label        text NOT NULL DEFAULT '',
    -- What a machine's token may do.
    scopes       text[] NOT NULL DEFAULT '{}',
    -- Where a session began.
    address      text NOT NULL DEFAULT '',
    -- The token that a session was exchanged for, which it does not outlive.
    parent_id    bigint REFERENCES credentials ON DELETE CASCADE,
    created_at   timestamptz NOT NULL DEFAULT now(),
    last_used_at timestamptz,
    expires_at   timestamptz
);
CREATE INDEX credentials_by_account ON credentials (account_id, kind);
CREATE INDEX credentials_by_expiry ON credentials (expires_at);
CREATE INDEX credentials_by_parent ON credentials (parent_id) WHERE parent_id IS NOT NULL;

-- Rate limits that all processes share. Each use moves a row's time on, and the
-- row means nothing once that time has passed.
CREATE TABLE throttles (
    key     bytea PRIMARY KEY,
    full_at timestamptz NOT NULL
);
CREATE INDEX throttles_by_time ON throttles (full_at);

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
CREATE INDEX audit_log_by_actor ON audit_log (account_id, id) WHERE account_id IS NOT NULL;
CREATE INDEX audit_log_by_action ON audit_log (action text_pattern_ops, id);
CREATE INDEX audit_log_by_time ON audit_log (at);

-- +goose StatementBegin
CREATE FUNCTION refuse_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    RAISE EXCEPTION '% on % refused: history is never edited', TG_OP, TG_TABLE_NAME
        USING ERRCODE = 'restrict_violation';
END $$;
-- +goose StatementEnd

CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON audit_log EXECUTE FUNCTION refuse_change();
