-- What leaves Hindsight.

-- +goose Up

-- Messages owed to NATS, each written in the transaction of its fact. A
-- verdict's row stays, as the record from which every copy can be made again.
CREATE TABLE outbox (
    id              bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    -- Rises in the order of commits, which id does not.
    position        bigint UNIQUE,
    topic           text NOT NULL CHECK (topic IN ('verdict', 'retry')),
    -- The game of a verdict; the replay of a retry.
    key             text NOT NULL,
    message_id      uuid NOT NULL UNIQUE,
    player_id       bigint REFERENCES players,
    body            bytea,
    created_at      timestamptz NOT NULL DEFAULT now(),
    published_at    timestamptz,
    -- Where the verdict stream holds it.
    stream_sequence bigint,
    -- When the body goes, because its player was erased.
    erase_at        timestamptz,
    CHECK ((topic = 'verdict') = (body IS NOT NULL) OR erase_at IS NOT NULL)
);
CREATE SEQUENCE outbox_position OWNED BY outbox.position;
CREATE INDEX outbox_pending ON outbox (topic, position) WHERE published_at IS NULL;
CREATE INDEX outbox_by_game ON outbox (key, position) WHERE body IS NOT NULL;
CREATE INDEX outbox_by_player ON outbox (player_id);
CREATE INDEX outbox_in_stream ON outbox (stream_sequence) WHERE stream_sequence IS NOT NULL;
CREATE INDEX outbox_to_erase ON outbox (erase_at) WHERE erase_at IS NOT NULL AND stream_sequence IS NOT NULL;

CREATE TRIGGER fixed_message BEFORE UPDATE OF topic, key, message_id ON outbox EXECUTE FUNCTION refuse_change();
CREATE TRIGGER fixed_body BEFORE UPDATE OF body ON outbox FOR EACH ROW
    WHEN (NEW.body IS NOT NULL OR NEW.erase_at IS NULL) EXECUTE FUNCTION refuse_change();

-- The lock lasts until the commit is visible, so whoever sees a position sees
-- all before it. It is the last lock that a transaction takes, and so cannot
-- close a cycle with the locks on players.
-- +goose StatementBegin
CREATE FUNCTION place_message() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM pg_advisory_xact_lock(TG_RELID::integer, 0);
    UPDATE outbox SET position = nextval('outbox_position') WHERE id = NEW.id;
    NOTIFY outbox;
    RETURN NULL;
END $$;
-- +goose StatementEnd

CREATE CONSTRAINT TRIGGER place_message AFTER INSERT ON outbox
    DEFERRABLE INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION place_message();

CREATE TABLE webhooks (
    id               uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    name             text NOT NULL,
    format           text NOT NULL CHECK (format IN ('standard', 'discord')),
    url              text NOT NULL,
    -- Null for every game.
    game             text,
    secret           bytea NOT NULL,
    old_secret       bytea,
    old_secret_until timestamptz,
    enabled          boolean NOT NULL DEFAULT true,
    -- One request at a time: the sender that holds the lease has the endpoint
    -- until free_at. Without a lease, free_at ends a pause.
    lease            uuid,
    free_at          timestamptz NOT NULL DEFAULT now(),
    created_at       timestamptz NOT NULL DEFAULT now()
);

-- One message to one webhook. It holds no player's id.
CREATE TABLE deliveries (
    id         bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    webhook_id uuid NOT NULL REFERENCES webhooks ON DELETE CASCADE,
    kind       text NOT NULL CHECK (kind IN ('verdict', 'case', 'test')),
    message_id uuid NOT NULL DEFAULT gen_random_uuid(),
    game       text,
    -- A verdict's row in the outbox, which rises for each player.
    event      bigint REFERENCES outbox,
    player_id  bigint,
    state      text NOT NULL DEFAULT 'pending' CHECK (state IN ('pending', 'delivered', 'failed')),
    -- Since it was last queued.
    failures   integer NOT NULL DEFAULT 0,
    -- The latest few, newest first.
    attempts   jsonb NOT NULL DEFAULT '[]',
    -- The next attempt while it is pending, and the last one afterwards.
    due_at     timestamptz NOT NULL DEFAULT now(),
    created_at timestamptz NOT NULL DEFAULT now(),
    UNIQUE (webhook_id, message_id),
    CHECK ((kind = 'verdict') = (event IS NOT NULL))
);
CREATE INDEX deliveries_log ON deliveries (webhook_id, id);
CREATE INDEX deliveries_due ON deliveries (webhook_id, due_at, id) WHERE state = 'pending';
CREATE INDEX deliveries_in_order ON deliveries (webhook_id, player_id, event) WHERE state = 'pending';
CREATE INDEX deliveries_settled ON deliveries (due_at) WHERE state <> 'pending';
