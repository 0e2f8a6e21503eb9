-- What leaves Hindsight.

-- +goose Up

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

CREATE TRIGGER fixed_message BEFORE UPDATE OF topic, key, message_id, body ON outbox EXECUTE FUNCTION refuse_change();

-- +goose StatementBegin
CREATE FUNCTION wake_relay() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    NOTIFY outbox;
    RETURN NULL;
END $$;
-- +goose StatementEnd

CREATE TRIGGER wake_relay AFTER INSERT ON outbox EXECUTE FUNCTION wake_relay();
