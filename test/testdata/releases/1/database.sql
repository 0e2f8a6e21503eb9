SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
CREATE TYPE public.case_state AS ENUM (
    'escalated',
    'open',
    'further_review',
    'decided',
    'overturned',
    'expired',
    'withdrawn'
);
CREATE DOMAIN public.ruling AS text
	CONSTRAINT ruling_check CHECK ((VALUE = ANY (ARRAY['cheating'::text, 'legitimate'::text, 'inconclusive'::text])));
CREATE DOMAIN public.score AS double precision
	CONSTRAINT score_check CHECK (((VALUE >= (0)::double precision) AND (VALUE <= (1)::double precision)));
CREATE DOMAIN public.sha256 AS text COLLATE pg_catalog."C"
	CONSTRAINT sha256_check CHECK ((VALUE ~ '^[0-9a-f]{64}$'::text));
CREATE FUNCTION public.live_delay(of_game text) RETURNS interval
    LANGUAGE sql STABLE
    AS $$
    SELECT coalesce((SELECT live_delay_seconds FROM game_settings WHERE game = of_game), 30) * interval '1 second'
$$;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public.players (
    id bigint NOT NULL,
    game text NOT NULL,
    external_id text NOT NULL,
    scope bigint,
    name text DEFAULT ''::text NOT NULL,
    named_at timestamp with time zone DEFAULT '-infinity'::timestamp with time zone NOT NULL,
    sequence bigint DEFAULT 0 NOT NULL,
    erased_at timestamp with time zone
);
CREATE FUNCTION public.next_sequence(p public.players) RETURNS bigint
    LANGUAGE sql STABLE
    AS $$
    SELECT 1 + greatest(
        CASE WHEN p.sequence > 0 OR p.scope IS NOT NULL THEN p.sequence
             ELSE (SELECT coalesce(max(sequence), 0) FROM players WHERE game = p.game AND erased_at IS NOT NULL) END,
        (SELECT (extract(epoch FROM max(at)) * 1000)::bigint FROM restores))
$$;
CREATE FUNCTION public.patience() RETURNS double precision
    LANGUAGE sql IMMUTABLE
    AS $$SELECT 200.0 * 86400$$;
CREATE FUNCTION public.place_message() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    PERFORM pg_advisory_xact_lock(TG_RELID::integer, 0);
    UPDATE outbox SET position = nextval('outbox_position') WHERE id = NEW.id;
    NOTIFY outbox;
    RETURN NULL;
END $$;
CREATE FUNCTION public.queue_by_detector() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    DELETE FROM detector_queue WHERE id = NEW.id;
    INSERT INTO detector_queue SELECT NEW.id, unnest(NEW.detectors), NEW.game, NEW.state, NEW.place;
    RETURN NULL;
END $$;
CREATE FUNCTION public.redacted(lines text[]) RETURNS text[]
    LANGUAGE sql STABLE
    AS $$
    SELECT ARRAY(SELECT redacted(line) FROM unnest(lines) AS line)
$$;
CREATE FUNCTION public.redacted(words text) RETURNS text
    LANGUAGE sql STABLE
    AS $$
    SELECT coalesce(regexp_replace(words, nullif(current_setting('hindsight.erasing', true), ''), '[erased]', 'gi'), words)
$$;
CREATE FUNCTION public.refuse_all_but_redaction() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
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
CREATE FUNCTION public.refuse_change() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    RAISE EXCEPTION '% on % refused: history is never edited', TG_OP, TG_TABLE_NAME
        USING ERRCODE = 'restrict_violation';
END $$;
CREATE TABLE public.replays (
    sha256 public.sha256 NOT NULL,
    arrival bigint NOT NULL,
    name text NOT NULL,
    size bigint NOT NULL,
    status text DEFAULT 'queued'::text NOT NULL,
    attempts integer DEFAULT 0 NOT NULL,
    reason text,
    named_game text DEFAULT ''::text NOT NULL,
    warnings text[] DEFAULT '{}'::text[] NOT NULL,
    match_id bigint,
    first_sent_at timestamp with time zone NOT NULL,
    last_sent_at timestamp with time zone NOT NULL,
    settled_at timestamp with time zone,
    removed_by text,
    removed_at timestamp with time zone,
    CONSTRAINT replays_check CHECK (((removed_by IS NULL) = (removed_at IS NULL))),
    CONSTRAINT replays_check1 CHECK (((status = 'queued'::text) = (settled_at IS NULL))),
    CONSTRAINT replays_check2 CHECK (((status = 'rejected'::text) = (reason IS NOT NULL))),
    CONSTRAINT replays_check3 CHECK (((status <> 'analysed'::text) OR (match_id IS NOT NULL))),
    CONSTRAINT replays_removed_by_check CHECK ((removed_by = ANY (ARRAY['retention'::text, 'erasure'::text]))),
    CONSTRAINT replays_size_check CHECK ((size >= 0)),
    CONSTRAINT replays_status_check CHECK ((status = ANY (ARRAY['queued'::text, 'analysed'::text, 'rejected'::text])))
);
CREATE FUNCTION public.removal(r public.replays) RETURNS json
    LANGUAGE sql STABLE
    AS $$
    SELECT json_build_object('by', r.removed_by, 'at', to_char(r.removed_at AT TIME ZONE 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.US"Z"'))
    WHERE r.removed_at IS NOT NULL
$$;
CREATE FUNCTION public.seated(digest public.sha256) RETURNS text[]
    LANGUAGE sql STABLE
    AS $$
    SELECT array_agg(p.external_id ORDER BY a.seat)
    FROM appearances a JOIN players p ON p.id = a.player_id
    WHERE a.report = digest
$$;
CREATE FUNCTION public.urgency(origin text, score double precision, reporters integer) RETURNS double precision
    LANGUAGE sql IMMUTABLE
    AS $$
    SELECT greatest(score, CASE origin WHEN 'manual' THEN 0.9 WHEN 'reports' THEN 0.85 END)
           + 0.01 * ln(1 + least(reporters, 31)) / ln(2)
$$;
CREATE FUNCTION public.want_views() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    UPDATE views SET due_at = now() WHERE report = (
        SELECT report FROM views WHERE report = NEW.report AND source IS NOT NULL AND due_at IS NULL
        FOR NO KEY UPDATE SKIP LOCKED);
    RETURN NULL;
END $$;
CREATE TABLE public.accounts (
    id bigint NOT NULL,
    name text NOT NULL,
    role text NOT NULL,
    password_hash text,
    issuer text,
    subject text,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    signed_in_at timestamp with time zone,
    disabled_at timestamp with time zone,
    CONSTRAINT accounts_check CHECK (((issuer IS NULL) = (subject IS NULL))),
    CONSTRAINT accounts_check1 CHECK (((password_hash IS NULL) OR ((issuer IS NULL) AND (role <> 'machine'::text)))),
    CONSTRAINT accounts_role_check CHECK ((role = ANY (ARRAY['spectator'::text, 'reviewer'::text, 'senior'::text, 'administrator'::text, 'machine'::text])))
);
ALTER TABLE public.accounts ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.accounts_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.cases (
    id uuid NOT NULL,
    game text NOT NULL,
    player_id bigint,
    copy_of uuid,
    dealt_to bigint,
    origin text DEFAULT 'detectors'::text NOT NULL,
    state public.case_state DEFAULT 'open'::public.case_state NOT NULL,
    score public.score DEFAULT 0 NOT NULL,
    detectors text[] DEFAULT '{}'::text[] NOT NULL,
    reporters integer DEFAULT 0 NOT NULL,
    evidence_revision integer DEFAULT 0 NOT NULL,
    sum json,
    claimed_by bigint,
    claimed_until timestamp with time zone,
    claimed_revision integer,
    escalated_by bigint,
    opened_at timestamp with time zone DEFAULT now() NOT NULL,
    revised_at timestamp with time zone DEFAULT now() NOT NULL,
    closed_at timestamp with time zone,
    place double precision GENERATED ALWAYS AS (COALESCE((- date_part('epoch'::text, (closed_at AT TIME ZONE 'UTC'::text))), ((date_part('epoch'::text, (opened_at AT TIME ZONE 'UTC'::text)) / public.patience()) - public.urgency(origin, (score)::double precision, reporters)))) STORED NOT NULL,
    CONSTRAINT cases_check CHECK (((state = ANY (ARRAY['escalated'::public.case_state, 'open'::public.case_state, 'further_review'::public.case_state])) = (closed_at IS NULL))),
    CONSTRAINT cases_check1 CHECK ((((player_id IS NULL) = (copy_of IS NOT NULL)) AND ((copy_of IS NULL) = (dealt_to IS NULL)))),
    CONSTRAINT cases_origin_check CHECK ((origin = ANY (ARRAY['detectors'::text, 'reports'::text, 'manual'::text])))
);
CREATE TABLE public.known_answers (
    case_id uuid NOT NULL,
    ruling public.ruling NOT NULL,
    added_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT known_answers_ruling_check CHECK (((ruling)::text <> 'inconclusive'::text))
);
CREATE TABLE public.votes (
    id bigint NOT NULL,
    case_id uuid NOT NULL,
    account_id bigint NOT NULL,
    ruling public.ruling NOT NULL,
    categories text[] NOT NULL,
    note text NOT NULL,
    evidence_revision integer NOT NULL,
    shadow boolean DEFAULT false NOT NULL,
    cast_at timestamp with time zone NOT NULL
);
CREATE VIEW public.accuracy AS
 SELECT a.id AS account_id,
    t.correct,
    t.wrong,
    t.inconclusive,
    t.wrongly_convicted,
        CASE
            WHEN ((t.correct + t.wrong) >= 5) THEN ((t.correct)::double precision / ((t.correct + t.wrong))::double precision)
            ELSE NULL::double precision
        END AS accuracy
   FROM public.accounts a,
    LATERAL ( SELECT count(*) FILTER (WHERE ((latest.given)::text = (latest.expected)::text)) AS correct,
            count(*) FILTER (WHERE (((latest.given)::text <> (latest.expected)::text) AND ((latest.given)::text <> 'inconclusive'::text))) AS wrong,
            count(*) FILTER (WHERE ((latest.given)::text = 'inconclusive'::text)) AS inconclusive,
            count(*) FILTER (WHERE (((latest.given)::text = 'cheating'::text) AND ((latest.expected)::text = 'legitimate'::text))) AS wrongly_convicted
           FROM ( SELECT v.ruling AS given,
                    k.ruling AS expected
                   FROM ((public.cases c
                     JOIN public.known_answers k ON ((k.case_id = c.copy_of)))
                     JOIN public.votes v ON ((v.case_id = c.id)))
                  WHERE (c.dealt_to = a.id)
                  ORDER BY v.id DESC
                 LIMIT 50) latest) t;
CREATE TABLE public.appeals (
    id bigint NOT NULL,
    case_id uuid NOT NULL,
    statement text NOT NULL,
    state text DEFAULT 'pending'::text NOT NULL,
    filed_at timestamp with time zone DEFAULT now() NOT NULL,
    decided_by bigint,
    decided_at timestamp with time zone,
    CONSTRAINT appeals_check CHECK (((state = 'pending'::text) = (decided_at IS NULL))),
    CONSTRAINT appeals_state_check CHECK ((state = ANY (ARRAY['pending'::text, 'upheld'::text, 'granted'::text])))
);
ALTER TABLE public.appeals ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.appeals_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.appearances (
    report public.sha256 NOT NULL,
    player_id bigint NOT NULL,
    seat integer NOT NULL,
    team text NOT NULL,
    bot boolean NOT NULL,
    shots integer NOT NULL,
    hits integer NOT NULL,
    kills integer NOT NULL,
    deaths integer NOT NULL,
    score public.score NOT NULL,
    flagged boolean NOT NULL,
    flagged_by text[] NOT NULL,
    findings json NOT NULL
);
CREATE TABLE public.assets (
    id bigint NOT NULL,
    kind text NOT NULL,
    game text NOT NULL,
    name text NOT NULL,
    file text NOT NULL,
    sha256 public.sha256 NOT NULL,
    size bigint NOT NULL,
    state text DEFAULT 'checking'::text NOT NULL,
    reason text DEFAULT ''::text NOT NULL,
    summary text DEFAULT ''::text NOT NULL,
    current boolean DEFAULT false NOT NULL,
    attempts integer DEFAULT 0 NOT NULL,
    due_at timestamp with time zone DEFAULT now() NOT NULL,
    uploaded_by bigint NOT NULL,
    uploaded_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT assets_check CHECK (((state = 'ready'::text) OR (NOT current))),
    CONSTRAINT assets_kind_check CHECK ((kind = ANY (ARRAY['profile'::text, 'map'::text, 'baseline'::text, 'module'::text]))),
    CONSTRAINT assets_state_check CHECK ((state = ANY (ARRAY['checking'::text, 'ready'::text, 'refused'::text])))
);
ALTER TABLE public.assets ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.assets_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.audit_log (
    id bigint NOT NULL,
    at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    account_id bigint,
    action text NOT NULL,
    subject text NOT NULL,
    detail jsonb DEFAULT '{}'::jsonb NOT NULL
);
ALTER TABLE public.audit_log ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.audit_log_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.credentials (
    id bigint NOT NULL,
    hash bytea NOT NULL,
    account_id bigint NOT NULL,
    kind text NOT NULL,
    label text DEFAULT ''::text NOT NULL,
    scopes text[] DEFAULT '{}'::text[] NOT NULL,
    address text DEFAULT ''::text NOT NULL,
    parent_id bigint,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    last_used_at timestamp with time zone,
    expires_at timestamp with time zone,
    CONSTRAINT credentials_kind_check CHECK ((kind = ANY (ARRAY['token'::text, 'code'::text, 'invitation'::text, 'session'::text, 'device'::text])))
);
ALTER TABLE public.credentials ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.credentials_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.cut_replays (
    replay public.sha256 NOT NULL
);
CREATE TABLE public.deliveries (
    id bigint NOT NULL,
    webhook_id uuid NOT NULL,
    kind text NOT NULL,
    message_id uuid DEFAULT gen_random_uuid() NOT NULL,
    game text,
    event bigint,
    player_id bigint,
    state text DEFAULT 'pending'::text NOT NULL,
    failures integer DEFAULT 0 NOT NULL,
    attempts jsonb DEFAULT '[]'::jsonb NOT NULL,
    due_at timestamp with time zone DEFAULT now() NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT deliveries_check CHECK (((kind = 'verdict'::text) = (event IS NOT NULL))),
    CONSTRAINT deliveries_kind_check CHECK ((kind = ANY (ARRAY['verdict'::text, 'case'::text, 'test'::text]))),
    CONSTRAINT deliveries_state_check CHECK ((state = ANY (ARRAY['pending'::text, 'delivered'::text, 'failed'::text])))
);
ALTER TABLE public.deliveries ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.deliveries_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.desk_secret (
    secret bytea NOT NULL
);
CREATE TABLE public.detector_queue (
    id uuid NOT NULL,
    detector text NOT NULL,
    game text NOT NULL,
    state public.case_state NOT NULL,
    place double precision NOT NULL
);
CREATE TABLE public.evidence (
    match_id bigint NOT NULL,
    player_id bigint NOT NULL,
    case_id uuid NOT NULL,
    report public.sha256 NOT NULL,
    score public.score NOT NULL,
    flagged boolean NOT NULL,
    cited boolean DEFAULT false NOT NULL,
    attached boolean DEFAULT false NOT NULL
);
CREATE TABLE public.evidence_archive (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    in_use boolean DEFAULT false NOT NULL
);
CREATE TABLE public.game_settings (
    game text NOT NULL,
    quorum integer NOT NULL,
    blind boolean NOT NULL,
    shadow boolean NOT NULL,
    shadow_detectors text[] NOT NULL,
    known_answer_share double precision NOT NULL,
    min_accuracy double precision NOT NULL,
    reporters_to_open integer NOT NULL,
    expire_after_days integer NOT NULL,
    expire_below_score public.score NOT NULL,
    keep_replays_days integer NOT NULL,
    live_delay_seconds integer NOT NULL
);
CREATE TABLE public.goose_db_version (
    id integer NOT NULL,
    version_id bigint NOT NULL,
    is_applied boolean NOT NULL,
    tstamp timestamp without time zone DEFAULT now() NOT NULL
);
ALTER TABLE public.goose_db_version ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.goose_db_version_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.verdicts (
    id uuid NOT NULL,
    number bigint NOT NULL,
    case_id uuid NOT NULL,
    player_id bigint NOT NULL,
    shadow boolean DEFAULT false NOT NULL,
    sequence bigint,
    vote_id bigint,
    ruling public.ruling NOT NULL,
    effect text NOT NULL,
    categories text[] DEFAULT '{}'::text[] NOT NULL,
    detectors jsonb DEFAULT '[]'::jsonb NOT NULL,
    supersedes uuid,
    decided_at timestamp with time zone NOT NULL,
    CONSTRAINT verdicts_check CHECK ((shadow = (sequence IS NULL))),
    CONSTRAINT verdicts_check1 CHECK (((NOT shadow) OR ((effect = 'none'::text) AND (supersedes IS NULL)))),
    CONSTRAINT verdicts_effect_check CHECK ((effect = ANY (ARRAY['convict'::text, 'overturn'::text, 'none'::text])))
);
CREATE VIEW public.standing_verdicts AS
 SELECT v.id,
    v.number,
    v.case_id,
    v.player_id,
    v.shadow,
    v.sequence,
    v.vote_id,
    v.ruling,
    v.effect,
    v.categories,
    v.detectors,
    v.supersedes,
    v.decided_at
   FROM public.verdicts v
  WHERE (NOT (EXISTS ( SELECT
           FROM public.verdicts later
          WHERE ((later.case_id = v.case_id) AND (later.number > v.number)))));
CREATE VIEW public.held_matches AS
 SELECT e.match_id,
    e.case_id
   FROM (public.evidence e
     JOIN public.cases c ON ((c.id = e.case_id)))
  WHERE ((c.closed_at IS NULL) OR (EXISTS ( SELECT
           FROM public.appeals
          WHERE ((appeals.case_id = c.id) AND (appeals.state = 'pending'::text)))) OR (EXISTS ( SELECT
           FROM public.known_answers
          WHERE (known_answers.case_id = c.id))) OR (EXISTS ( SELECT
           FROM (public.standing_verdicts v
             JOIN public.players p ON ((p.id = v.player_id)))
          WHERE ((v.case_id = c.id) AND (v.effect = 'convict'::text) AND (p.erased_at IS NULL)))));
CREATE TABLE public.history (
    match_id bigint NOT NULL,
    player_id bigint NOT NULL,
    report public.sha256 NOT NULL,
    played_at timestamp with time zone NOT NULL,
    counts json NOT NULL
);
CREATE TABLE public.live_holds (
    replay public.sha256 NOT NULL,
    game text NOT NULL,
    external_id text NOT NULL,
    recording boolean DEFAULT false NOT NULL,
    released boolean DEFAULT false NOT NULL
);
CREATE TABLE public.live_matches (
    id bigint NOT NULL,
    game text NOT NULL,
    external_id text NOT NULL,
    recording text NOT NULL,
    opened_at timestamp with time zone NOT NULL,
    parts integer DEFAULT 0 NOT NULL,
    heard_at timestamp with time zone NOT NULL,
    bytes bigint DEFAULT 0 NOT NULL,
    state text DEFAULT 'open'::text NOT NULL,
    ended_at timestamp with time zone,
    reason text DEFAULT ''::text NOT NULL,
    follower text DEFAULT ''::text NOT NULL,
    due_at timestamp with time zone DEFAULT now() NOT NULL,
    attempts integer DEFAULT 0 NOT NULL,
    framed_at timestamp with time zone,
    fault text DEFAULT ''::text NOT NULL,
    file_due_at timestamp with time zone DEFAULT now() NOT NULL,
    filed_at timestamp with time zone,
    replay public.sha256,
    cleared_at timestamp with time zone,
    CONSTRAINT live_matches_check CHECK (((state = 'open'::text) = (ended_at IS NULL))),
    CONSTRAINT live_matches_state_check CHECK ((state = ANY (ARRAY['open'::text, 'whole'::text, 'silent'::text, 'refused'::text])))
);
ALTER TABLE public.live_matches ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.live_matches_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.live_parts (
    match_id bigint NOT NULL,
    number integer NOT NULL,
    last boolean NOT NULL,
    arrived_at timestamp with time zone NOT NULL,
    data bytea NOT NULL
);
CREATE TABLE public.live_segments (
    match_id bigint NOT NULL,
    index integer NOT NULL,
    arrived_at timestamp with time zone NOT NULL,
    ends double precision NOT NULL,
    packed bytea NOT NULL,
    overview json,
    kills json
);
CREATE TABLE public.match_links (
    id bigint NOT NULL,
    hash bytea NOT NULL,
    game text NOT NULL,
    match text NOT NULL,
    name text NOT NULL,
    created_by bigint NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    expires_at timestamp with time zone NOT NULL
);
ALTER TABLE public.match_links ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.match_links_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.matches (
    id bigint NOT NULL,
    game text NOT NULL,
    external_id text NOT NULL,
    first_sent_at timestamp with time zone NOT NULL,
    current_report public.sha256 NOT NULL,
    outdated text[] DEFAULT '{}'::text[] NOT NULL,
    sealed_at timestamp with time zone
);
ALTER TABLE public.matches ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.matches_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.notes (
    id bigint NOT NULL,
    case_id uuid NOT NULL,
    account_id bigint NOT NULL,
    kind text NOT NULL,
    text text NOT NULL,
    match_id bigint,
    second double precision,
    camera text,
    written_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT notes_check CHECK ((num_nulls(match_id, second, camera) = ANY (ARRAY[0, 3]))),
    CONSTRAINT notes_kind_check CHECK ((kind = ANY (ARRAY['note'::text, 'opening'::text, 'escalation'::text, 'appeal'::text, 'overturn'::text])))
);
ALTER TABLE public.notes ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.notes_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.outbox (
    id bigint NOT NULL,
    "position" bigint,
    topic text NOT NULL,
    key text NOT NULL,
    message_id uuid NOT NULL,
    player_id bigint,
    body bytea,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    published_at timestamp with time zone,
    stream_sequence bigint,
    erase_at timestamp with time zone,
    CONSTRAINT outbox_check CHECK ((((topic = 'verdict'::text) = (body IS NOT NULL)) OR (erase_at IS NOT NULL))),
    CONSTRAINT outbox_topic_check CHECK ((topic = ANY (ARRAY['verdict'::text, 'retry'::text])))
);
ALTER TABLE public.outbox ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.outbox_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE SEQUENCE public.outbox_position
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.outbox_position OWNED BY public.outbox."position";
CREATE TABLE public.player_reports (
    id bytea NOT NULL,
    reporter bytea NOT NULL,
    game text NOT NULL,
    awaited_match text,
    awaited_player text,
    match_id bigint,
    player_id bigint,
    case_id uuid,
    category text NOT NULL,
    text text NOT NULL,
    filed_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT player_reports_check CHECK (((player_id IS NULL) = (awaited_player IS NOT NULL)))
);
ALTER TABLE public.players ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.players_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.reanalyses (
    id bigint NOT NULL,
    selection jsonb NOT NULL,
    requested_by bigint NOT NULL,
    requested_at timestamp with time zone DEFAULT now() NOT NULL
);
ALTER TABLE public.reanalyses ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.reanalyses_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.released_files (
    file public.sha256 NOT NULL
);
CREATE TABLE public.replay_files (
    replay public.sha256 NOT NULL,
    file public.sha256 NOT NULL
);
ALTER TABLE public.replays ALTER COLUMN arrival ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.replays_arrival_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.reports (
    digest public.sha256 NOT NULL,
    match_id bigint NOT NULL,
    replay public.sha256 NOT NULL,
    map text NOT NULL,
    started_at timestamp with time zone,
    tick_rate double precision NOT NULL,
    start double precision NOT NULL,
    duration double precision NOT NULL,
    warnings text[] NOT NULL,
    false_alarms double precision NOT NULL,
    versions jsonb DEFAULT '{}'::jsonb NOT NULL,
    generation bigint NOT NULL,
    judged integer NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE public.reruns (
    id bigint NOT NULL,
    reanalysis bigint NOT NULL,
    match_id bigint,
    replay public.sha256,
    outcome text NOT NULL,
    reason text,
    attempts integer DEFAULT 0 NOT NULL,
    due_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT reruns_check CHECK (((match_id IS NULL) <> (replay IS NULL))),
    CONSTRAINT reruns_outcome_check CHECK ((outcome = ANY (ARRAY['waiting'::text, 'changed'::text, 'unchanged'::text, 'failed'::text, 'skipped'::text])))
);
ALTER TABLE public.reruns ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.reruns_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.restores (
    at timestamp with time zone DEFAULT clock_timestamp() NOT NULL
);
CREATE VIEW public.ruled_evidence AS
 SELECT e.match_id,
    e.player_id,
    e.case_id
   FROM public.evidence e
  WHERE ((NOT e.attached) AND (( SELECT cases.state
           FROM public.cases
          WHERE (cases.id = e.case_id)) = ANY (ARRAY['decided'::public.case_state, 'overturned'::public.case_state])));
CREATE TABLE public.throttles (
    key bytea NOT NULL,
    full_at timestamp with time zone NOT NULL
);
ALTER TABLE public.verdicts ALTER COLUMN number ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.verdicts_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.views (
    report public.sha256 NOT NULL,
    state_replay public.sha256,
    knowledge public.sha256,
    stage public.sha256,
    source public.sha256,
    due_at timestamp with time zone,
    attempts integer DEFAULT 0 NOT NULL,
    failed_at timestamp with time zone,
    CONSTRAINT views_check CHECK (((due_at IS NULL) OR (source IS NOT NULL)))
);
ALTER TABLE public.votes ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.votes_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.webhooks (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    name text NOT NULL,
    format text NOT NULL,
    url text NOT NULL,
    game text,
    secret bytea NOT NULL,
    old_secret bytea,
    old_secret_until timestamp with time zone,
    enabled boolean DEFAULT true NOT NULL,
    lease uuid,
    free_at timestamp with time zone DEFAULT now() NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT webhooks_format_check CHECK ((format = ANY (ARRAY['standard'::text, 'discord'::text])))
);
INSERT INTO public.accounts OVERRIDING SYSTEM VALUE VALUES (1, 'admin', 'administrator', NULL, NULL, NULL, '2026-12-31 07:26:33.388973+00', NULL, NULL);
INSERT INTO public.appeals OVERRIDING SYSTEM VALUE VALUES (1, '2bae7b38-1c95-4f2d-a44b-6094db52d846', 'It was my mouse.', 'pending', '2026-12-31 07:26:34.452908+00', NULL, NULL);
INSERT INTO public.appearances VALUES ('a0365ae2c90cc63d3eb1bb23530329ded87964f114859c5011abd2eea58e84f8', 1, 0, '', false, 30, 30, 30, 0, 0.9955023129963297, true, '{aim-snap}', '[{"name":"aim-snap","version":1,"score":0.9958468343367168,"flagged":true,"summary":"Jumped onto the enemy within one tick in 30 of 30 fights; honest players manage 0.2% (over 40 player-matches). Snapped onto the enemy and stopped dead in 30 of 30 fights; honest players manage 0.7% (over 40 player-matches).","measures":[{"signal":"instant-snaps","did":"Jumped onto the enemy within one tick","of":"fights","chances":30,"successes":30,"honest":{"rate":0.00155,"spread":1.03,"sample":40}},{"signal":"snaps","did":"Snapped onto the enemy and stopped dead","of":"fights","chances":30,"successes":30,"honest":{"rate":0.00686,"spread":0.848,"sample":40}},{"signal":"snaps-back","did":"Jumped onto the enemy for the shot and straight back","of":"fights","chances":30,"successes":0,"honest":{"rate":0.00167,"spread":1.04,"sample":40}}],"evidence":[{"start":56.9063,"end":58.625,"target":"#1","summary":"The view jumped 20.9° in 16 ms and stopped 0.0° from the enemy.","at":57.9063,"round":15,"signal":"instant-snaps","figures":{"error_degrees":0,"speed_degrees_per_s":1338.59,"turn_degrees":20.92,"turn_ms":15.63},"plot":{"time":[57.1406,57.1563,57.1719,57.1875,57.2031,57.2188,57.2344,57.25,57.2656,57.2813,57.2969,57.3125,57.3281,57.3438,57.3594,57.375,57.3906,57.4063,57.4219,57.4375,57.4531,57.4688,57.4844,57.5,57.5156,57.5313,57.5469,57.5625,57.5781,57.5938,57.6094,57.625,57.6406,57.6563,57.6719,57.6875,57.7031,57.7188,57.7344,57.75,57.7656,57.7813,57.7969,57.8125,57.8281,57.8438,57.8594,57.875,57.8906,57.9063,57.9219,57.9375,57.9531,57.9688,57.9844,58,58.0156,58.0313,58.0469,58.0625,58.0781,58.0938,58.1094,58.125,58.1406,58.1563,58.1719,58.1875,58.2031,58.2188,58.2344,58.25,58.2656,58.2813,58.2969,58.3125,58.3281,58.3438,58.3594,58.375,58.3906,58.4063,58.4219,58.4375,58.4531,58.4688,58.4844,58.5,58.5156,58.5313,58.5469,58.5625,58.5781,58.5938,58.6094,58.625],"series":[{"name":"aim error","unit":"°","values":[20.92,20.92,20.92,20.92,20.92,20.92,20.92,20.92,20.92,20.92,20.92,20.92,20.92,20.92,20.92,20.92,20.92,20.92,20.92,20.92,20.92,20.92,20.92,20.92,20.92,20.92,20.92,20.92,20.92,20.92,20.92,20.92,20.92,20.92,20.92,20.92,20.92,20.92,20.92,20.92,20.92,20.92,20.92,20.92,20.92,20.92,20.92,20.92,20.92,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]},{"name":"turn speed","unit":"°/s","values":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1338.59,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}]}},{"start":32.9063,"end":34.6875,"target":"#1","summary":"The view jumped 20.9° in 16 ms and stopped 0.0° from the enemy.","at":33.9063,"round":9,"signal":"instant-snaps","figures":{"error_degrees":0,"speed_degrees_per_s":1337.87,"turn_degrees":20.9,"turn_ms":15.63},"plot":{"time":[33.2031,33.2188,33.2344,33.25,33.2656,33.2813,33.2969,33.3125,33.3281,33.3438,33.3594,33.375,33.3906,33.4063,33.4219,33.4375,33.4531,33.4688,33.4844,33.5,33.5156,33.5313,33.5469,33.5625,33.5781,33.5938,33.6094,33.625,33.6406,33.6563,33.6719,33.6875,33.7031,33.7188,33.7344,33.75,33.7656,33.7813,33.7969,33.8125,33.8281,33.8438,33.8594,33.875,33.8906,33.9063,33.9219,33.9375,33.9531,33.9688,33.9844,34,34.0156,34.0313,34.0469,34.0625,34.0781,34.0938,34.1094,34.125,34.1406,34.1563,34.1719,34.1875,34.2031,34.2188,34.2344,34.25,34.2656,34.2813,34.2969,34.3125,34.3281,34.3438,34.3594,34.375,34.3906,34.4063,34.4219,34.4375,34.4531,34.4688,34.4844,34.5,34.5156,34.5313,34.5469,34.5625,34.5781,34.5938,34.6094,34.625,34.6406,34.6563,34.6719,34.6875],"series":[{"name":"aim error","unit":"°","values":[20.9,20.9,20.9,20.9,20.9,20.9,20.9,20.9,20.9,20.9,20.9,20.9,20.9,20.9,20.9,20.9,20.9,20.9,20.9,20.9,20.9,20.9,20.9,20.9,20.9,20.9,20.9,20.9,20.9,20.9,20.9,20.9,20.9,20.9,20.9,20.9,20.9,20.9,20.9,20.9,20.9,20.9,20.9,20.9,20.9,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]},{"name":"turn speed","unit":"°/s","values":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1337.87,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}]}},{"start":108.9063,"end":110.6406,"target":"#1","summary":"The view jumped 20.6° in 16 ms and stopped 0.0° from the enemy.","at":109.9063,"round":28,"signal":"instant-snaps","figures":{"error_degrees":0,"speed_degrees_per_s":1318.87,"turn_degrees":20.61,"turn_ms":15.63},"plot":{"time":[109.1563,109.1719,109.1875,109.2031,109.2188,109.2344,109.25,109.2656,109.2813,109.2969,109.3125,109.3281,109.3438,109.3594,109.375,109.3906,109.4063,109.4219,109.4375,109.4531,109.4688,109.4844,109.5,109.5156,109.5313,109.5469,109.5625,109.5781,109.5938,109.6094,109.625,109.6406,109.6563,109.6719,109.6875,109.7031,109.7188,109.7344,109.75,109.7656,109.7813,109.7969,109.8125,109.8281,109.8438,109.8594,109.875,109.8906,109.9063,109.9219,109.9375,109.9531,109.9688,109.9844,110,110.0156,110.0313,110.0469,110.0625,110.0781,110.0938,110.1094,110.125,110.1406,110.1563,110.1719,110.1875,110.2031,110.2188,110.2344,110.25,110.2656,110.2813,110.2969,110.3125,110.3281,110.3438,110.3594,110.375,110.3906,110.4063,110.4219,110.4375,110.4531,110.4688,110.4844,110.5,110.5156,110.5313,110.5469,110.5625,110.5781,110.5938,110.6094,110.625,110.6406],"series":[{"name":"aim error","unit":"°","values":[20.61,20.61,20.61,20.61,20.61,20.61,20.61,20.61,20.61,20.61,20.61,20.61,20.61,20.61,20.61,20.61,20.61,20.61,20.61,20.61,20.61,20.61,20.61,20.61,20.61,20.61,20.61,20.61,20.61,20.61,20.61,20.61,20.61,20.61,20.61,20.61,20.61,20.61,20.61,20.61,20.61,20.61,20.61,20.61,20.61,20.61,20.61,20.61,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]},{"name":"turn speed","unit":"°/s","values":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1318.87,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}]}},{"start":80.9063,"end":82.5781,"target":"#1","summary":"The view jumped 20.2° in 16 ms and stopped 0.0° from the enemy.","at":81.9063,"round":21,"signal":"instant-snaps","figures":{"error_degrees":0,"speed_degrees_per_s":1293.86,"turn_degrees":20.22,"turn_ms":15.63},"plot":{"time":[81.0938,81.1094,81.125,81.1406,81.1563,81.1719,81.1875,81.2031,81.2188,81.2344,81.25,81.2656,81.2813,81.2969,81.3125,81.3281,81.3438,81.3594,81.375,81.3906,81.4063,81.4219,81.4375,81.4531,81.4688,81.4844,81.5,81.5156,81.5313,81.5469,81.5625,81.5781,81.5938,81.6094,81.625,81.6406,81.6563,81.6719,81.6875,81.7031,81.7188,81.7344,81.75,81.7656,81.7813,81.7969,81.8125,81.8281,81.8438,81.8594,81.875,81.8906,81.9063,81.9219,81.9375,81.9531,81.9688,81.9844,82,82.0156,82.0313,82.0469,82.0625,82.0781,82.0938,82.1094,82.125,82.1406,82.1563,82.1719,82.1875,82.2031,82.2188,82.2344,82.25,82.2656,82.2813,82.2969,82.3125,82.3281,82.3438,82.3594,82.375,82.3906,82.4063,82.4219,82.4375,82.4531,82.4688,82.4844,82.5,82.5156,82.5313,82.5469,82.5625,82.5781],"series":[{"name":"aim error","unit":"°","values":[20.22,20.22,20.22,20.22,20.22,20.22,20.22,20.22,20.22,20.22,20.22,20.22,20.22,20.22,20.22,20.22,20.22,20.22,20.22,20.22,20.22,20.22,20.22,20.22,20.22,20.22,20.22,20.22,20.22,20.22,20.22,20.22,20.22,20.22,20.22,20.22,20.22,20.22,20.22,20.22,20.22,20.22,20.22,20.22,20.22,20.22,20.22,20.22,20.22,20.22,20.22,20.22,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]},{"name":"turn speed","unit":"°/s","values":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1293.86,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}]}},{"start":8.9063,"end":10.5469,"target":"#1","summary":"The view jumped 20.2° in 16 ms and stopped 0.0° from the enemy.","at":9.9063,"round":3,"signal":"instant-snaps","figures":{"error_degrees":0,"speed_degrees_per_s":1291.76,"turn_degrees":20.18,"turn_ms":15.63},"plot":{"time":[9.0625,9.0781,9.0938,9.1094,9.125,9.1406,9.1563,9.1719,9.1875,9.2031,9.2188,9.2344,9.25,9.2656,9.2813,9.2969,9.3125,9.3281,9.3438,9.3594,9.375,9.3906,9.4063,9.4219,9.4375,9.4531,9.4688,9.4844,9.5,9.5156,9.5313,9.5469,9.5625,9.5781,9.5938,9.6094,9.625,9.6406,9.6563,9.6719,9.6875,9.7031,9.7188,9.7344,9.75,9.7656,9.7813,9.7969,9.8125,9.8281,9.8438,9.8594,9.875,9.8906,9.9063,9.9219,9.9375,9.9531,9.9688,9.9844,10,10.0156,10.0313,10.0469,10.0625,10.0781,10.0938,10.1094,10.125,10.1406,10.1563,10.1719,10.1875,10.2031,10.2188,10.2344,10.25,10.2656,10.2813,10.2969,10.3125,10.3281,10.3438,10.3594,10.375,10.3906,10.4063,10.4219,10.4375,10.4531,10.4688,10.4844,10.5,10.5156,10.5313,10.5469],"series":[{"name":"aim error","unit":"°","values":[20.18,20.18,20.18,20.18,20.18,20.18,20.18,20.18,20.18,20.18,20.18,20.18,20.18,20.18,20.18,20.18,20.18,20.18,20.18,20.18,20.18,20.18,20.18,20.18,20.18,20.18,20.18,20.18,20.18,20.18,20.18,20.18,20.18,20.18,20.18,20.18,20.18,20.18,20.18,20.18,20.18,20.18,20.18,20.18,20.18,20.18,20.18,20.18,20.18,20.18,20.18,20.18,20.18,20.18,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]},{"name":"turn speed","unit":"°/s","values":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1291.76,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}]}},{"start":4.9063,"end":6.625,"target":"#1","summary":"The view jumped 19.6° in 16 ms and stopped 0.0° from the enemy.","at":5.9063,"round":2,"signal":"instant-snaps","figures":{"error_degrees":0,"speed_degrees_per_s":1252.69,"turn_degrees":19.57,"turn_ms":15.63},"plot":{"time":[5.1406,5.1563,5.1719,5.1875,5.2031,5.2188,5.2344,5.25,5.2656,5.2813,5.2969,5.3125,5.3281,5.3438,5.3594,5.375,5.3906,5.4063,5.4219,5.4375,5.4531,5.4688,5.4844,5.5,5.5156,5.5313,5.5469,5.5625,5.5781,5.5938,5.6094,5.625,5.6406,5.6563,5.6719,5.6875,5.7031,5.7188,5.7344,5.75,5.7656,5.7813,5.7969,5.8125,5.8281,5.8438,5.8594,5.875,5.8906,5.9063,5.9219,5.9375,5.9531,5.9688,5.9844,6,6.0156,6.0313,6.0469,6.0625,6.0781,6.0938,6.1094,6.125,6.1406,6.1563,6.1719,6.1875,6.2031,6.2188,6.2344,6.25,6.2656,6.2813,6.2969,6.3125,6.3281,6.3438,6.3594,6.375,6.3906,6.4063,6.4219,6.4375,6.4531,6.4688,6.4844,6.5,6.5156,6.5313,6.5469,6.5625,6.5781,6.5938,6.6094,6.625],"series":[{"name":"aim error","unit":"°","values":[19.57,19.57,19.57,19.57,19.57,19.57,19.57,19.57,19.57,19.57,19.57,19.57,19.57,19.57,19.57,19.57,19.57,19.57,19.57,19.57,19.57,19.57,19.57,19.57,19.57,19.57,19.57,19.57,19.57,19.57,19.57,19.57,19.57,19.57,19.57,19.57,19.57,19.57,19.57,19.57,19.57,19.57,19.57,19.57,19.57,19.57,19.57,19.57,19.57,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]},{"name":"turn speed","unit":"°/s","values":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1252.69,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}]}},{"start":84.9063,"end":86.7031,"target":"#1","summary":"The view jumped 19.5° in 16 ms and stopped 0.0° from the enemy.","at":85.9063,"round":22,"signal":"instant-snaps","figures":{"error_degrees":0,"speed_degrees_per_s":1249.91,"turn_degrees":19.53,"turn_ms":15.63},"plot":{"time":[85.2188,85.2344,85.25,85.2656,85.2813,85.2969,85.3125,85.3281,85.3438,85.3594,85.375,85.3906,85.4063,85.4219,85.4375,85.4531,85.4688,85.4844,85.5,85.5156,85.5313,85.5469,85.5625,85.5781,85.5938,85.6094,85.625,85.6406,85.6563,85.6719,85.6875,85.7031,85.7188,85.7344,85.75,85.7656,85.7813,85.7969,85.8125,85.8281,85.8438,85.8594,85.875,85.8906,85.9063,85.9219,85.9375,85.9531,85.9688,85.9844,86,86.0156,86.0313,86.0469,86.0625,86.0781,86.0938,86.1094,86.125,86.1406,86.1563,86.1719,86.1875,86.2031,86.2188,86.2344,86.25,86.2656,86.2813,86.2969,86.3125,86.3281,86.3438,86.3594,86.375,86.3906,86.4063,86.4219,86.4375,86.4531,86.4688,86.4844,86.5,86.5156,86.5313,86.5469,86.5625,86.5781,86.5938,86.6094,86.625,86.6406,86.6563,86.6719,86.6875,86.7031],"series":[{"name":"aim error","unit":"°","values":[19.53,19.53,19.53,19.53,19.53,19.53,19.53,19.53,19.53,19.53,19.53,19.53,19.53,19.53,19.53,19.53,19.53,19.53,19.53,19.53,19.53,19.53,19.53,19.53,19.53,19.53,19.53,19.53,19.53,19.53,19.53,19.53,19.53,19.53,19.53,19.53,19.53,19.53,19.53,19.53,19.53,19.53,19.53,19.53,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]},{"name":"turn speed","unit":"°/s","values":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1249.91,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}]}},{"start":104.9063,"end":106.5156,"target":"#1","summary":"The view jumped 18.9° in 16 ms and stopped 0.0° from the enemy.","at":105.9063,"round":27,"signal":"instant-snaps","figures":{"error_degrees":0,"speed_degrees_per_s":1207.23,"turn_degrees":18.86,"turn_ms":15.63},"plot":{"time":[105.0313,105.0469,105.0625,105.0781,105.0938,105.1094,105.125,105.1406,105.1563,105.1719,105.1875,105.2031,105.2188,105.2344,105.25,105.2656,105.2813,105.2969,105.3125,105.3281,105.3438,105.3594,105.375,105.3906,105.4063,105.4219,105.4375,105.4531,105.4688,105.4844,105.5,105.5156,105.5313,105.5469,105.5625,105.5781,105.5938,105.6094,105.625,105.6406,105.6563,105.6719,105.6875,105.7031,105.7188,105.7344,105.75,105.7656,105.7813,105.7969,105.8125,105.8281,105.8438,105.8594,105.875,105.8906,105.9063,105.9219,105.9375,105.9531,105.9688,105.9844,106,106.0156,106.0313,106.0469,106.0625,106.0781,106.0938,106.1094,106.125,106.1406,106.1563,106.1719,106.1875,106.2031,106.2188,106.2344,106.25,106.2656,106.2813,106.2969,106.3125,106.3281,106.3438,106.3594,106.375,106.3906,106.4063,106.4219,106.4375,106.4531,106.4688,106.4844,106.5,106.5156],"series":[{"name":"aim error","unit":"°","values":[18.86,18.86,18.86,18.86,18.86,18.86,18.86,18.86,18.86,18.86,18.86,18.86,18.86,18.86,18.86,18.86,18.86,18.86,18.86,18.86,18.86,18.86,18.86,18.86,18.86,18.86,18.86,18.86,18.86,18.86,18.86,18.86,18.86,18.86,18.86,18.86,18.86,18.86,18.86,18.86,18.86,18.86,18.86,18.86,18.86,18.86,18.86,18.86,18.86,18.86,18.86,18.86,18.86,18.86,18.86,18.86,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]},{"name":"turn speed","unit":"°/s","values":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1207.23,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}]}},{"start":28.9063,"end":30.5625,"target":"#1","summary":"The view jumped 17.9° in 16 ms and stopped 0.0° from the enemy.","at":29.9063,"round":8,"signal":"instant-snaps","figures":{"error_degrees":0,"speed_degrees_per_s":1146.42,"turn_degrees":17.91,"turn_ms":15.63},"plot":{"time":[29.0781,29.0938,29.1094,29.125,29.1406,29.1563,29.1719,29.1875,29.2031,29.2188,29.2344,29.25,29.2656,29.2813,29.2969,29.3125,29.3281,29.3438,29.3594,29.375,29.3906,29.4063,29.4219,29.4375,29.4531,29.4688,29.4844,29.5,29.5156,29.5313,29.5469,29.5625,29.5781,29.5938,29.6094,29.625,29.6406,29.6563,29.6719,29.6875,29.7031,29.7188,29.7344,29.75,29.7656,29.7813,29.7969,29.8125,29.8281,29.8438,29.8594,29.875,29.8906,29.9063,29.9219,29.9375,29.9531,29.9688,29.9844,30,30.0156,30.0313,30.0469,30.0625,30.0781,30.0938,30.1094,30.125,30.1406,30.1563,30.1719,30.1875,30.2031,30.2188,30.2344,30.25,30.2656,30.2813,30.2969,30.3125,30.3281,30.3438,30.3594,30.375,30.3906,30.4063,30.4219,30.4375,30.4531,30.4688,30.4844,30.5,30.5156,30.5313,30.5469,30.5625],"series":[{"name":"aim error","unit":"°","values":[17.91,17.91,17.91,17.91,17.91,17.91,17.91,17.91,17.91,17.91,17.91,17.91,17.91,17.91,17.91,17.91,17.91,17.91,17.91,17.91,17.91,17.91,17.91,17.91,17.91,17.91,17.91,17.91,17.91,17.91,17.91,17.91,17.91,17.91,17.91,17.91,17.91,17.91,17.91,17.91,17.91,17.91,17.91,17.91,17.91,17.91,17.91,17.91,17.91,17.91,17.91,17.91,17.91,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]},{"name":"turn speed","unit":"°/s","values":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1146.42,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}]}},{"start":60.9063,"end":62.5469,"target":"#1","summary":"The view jumped 17.9° in 16 ms and stopped 0.0° from the enemy.","at":61.9063,"round":16,"signal":"instant-snaps","figures":{"error_degrees":0,"speed_degrees_per_s":1142.57,"turn_degrees":17.85,"turn_ms":15.63},"plot":{"time":[61.0625,61.0781,61.0938,61.1094,61.125,61.1406,61.1563,61.1719,61.1875,61.2031,61.2188,61.2344,61.25,61.2656,61.2813,61.2969,61.3125,61.3281,61.3438,61.3594,61.375,61.3906,61.4063,61.4219,61.4375,61.4531,61.4688,61.4844,61.5,61.5156,61.5313,61.5469,61.5625,61.5781,61.5938,61.6094,61.625,61.6406,61.6563,61.6719,61.6875,61.7031,61.7188,61.7344,61.75,61.7656,61.7813,61.7969,61.8125,61.8281,61.8438,61.8594,61.875,61.8906,61.9063,61.9219,61.9375,61.9531,61.9688,61.9844,62,62.0156,62.0313,62.0469,62.0625,62.0781,62.0938,62.1094,62.125,62.1406,62.1563,62.1719,62.1875,62.2031,62.2188,62.2344,62.25,62.2656,62.2813,62.2969,62.3125,62.3281,62.3438,62.3594,62.375,62.3906,62.4063,62.4219,62.4375,62.4531,62.4688,62.4844,62.5,62.5156,62.5313,62.5469],"series":[{"name":"aim error","unit":"°","values":[17.85,17.85,17.85,17.85,17.85,17.85,17.85,17.85,17.85,17.85,17.85,17.85,17.85,17.85,17.85,17.85,17.85,17.85,17.85,17.85,17.85,17.85,17.85,17.85,17.85,17.85,17.85,17.85,17.85,17.85,17.85,17.85,17.85,17.85,17.85,17.85,17.85,17.85,17.85,17.85,17.85,17.85,17.85,17.85,17.85,17.85,17.85,17.85,17.85,17.85,17.85,17.85,17.85,17.85,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]},{"name":"turn speed","unit":"°/s","values":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1142.57,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}]}}]},{"name":"aim-lock","version":1,"summary":"Closed on the enemy like a machine in 0 of 30 fights; honest players manage 0.3% (over 40 player-matches).","measures":[{"signal":"converges","did":"Closed on the enemy like a machine","of":"fights","chances":30,"successes":0,"honest":{"rate":0.00268,"spread":0.984,"sample":40}},{"signal":"eases","did":"Slowed onto the enemy by an exact formula","of":"fights","chances":30,"successes":0,"honest":{"rate":0.00204,"spread":0.932,"sample":40}}]},{"name":"reaction-time","version":1,"summary":"Fired after the very same delay in 0 of 4 shots just after the crosshair met an enemy; honest players manage 14% (over 40 player-matches). Reactions to a first sighting were not checked: the match does not name its map.","measures":[{"signal":"trigger-delay","did":"Fired after the very same delay","of":"shots just after the crosshair met an enemy","chances":4,"successes":0,"honest":{"rate":0.143,"spread":0.402,"sample":40}}]},{"name":"wall-tracking","version":1,"abstained":"the match does not name its map"},{"name":"mouse-grid","version":2,"abstained":"the player turned too little for a mouse step to be learned"},{"name":"outcomes","version":1,"score":0.4904398254338362,"summary":"Hit in 30 of 30 first rifle shots; honest players manage 20% (over 2847 player-matches).","pooled":true,"measures":[{"signal":"first-shots/rifle","did":"Hit","of":"first rifle shots","chances":30,"successes":30,"honest":{"rate":0.199,"spread":0.386,"sample":2847}},{"signal":"first-heads/rifle","did":"Hit the head","of":"first rifle shots that hit","chances":30,"successes":0,"honest":{"rate":0.205,"spread":0.478,"sample":2580}}],"evidence":[{"start":0,"end":2.2,"target":"#1","summary":"The first shot of a burst hit.","at":2,"round":1,"signal":"first-shots/rifle"},{"start":4.125,"end":6.325,"target":"#1","summary":"The first shot of a burst hit.","at":6.125,"round":2,"signal":"first-shots/rifle"},{"start":8.0469,"end":10.2469,"target":"#1","summary":"The first shot of a burst hit.","at":10.0469,"round":3,"signal":"first-shots/rifle"},{"start":12.1719,"end":14.3719,"target":"#1","summary":"The first shot of a burst hit.","at":14.1719,"round":4,"signal":"first-shots/rifle"},{"start":16.0938,"end":18.2938,"target":"#1","summary":"The first shot of a burst hit.","at":18.0938,"round":5,"signal":"first-shots/rifle"},{"start":20.0156,"end":22.2156,"target":"#1","summary":"The first shot of a burst hit.","at":22.0156,"round":6,"signal":"first-shots/rifle"},{"start":24.1406,"end":26.3406,"target":"#1","summary":"The first shot of a burst hit.","at":26.1406,"round":7,"signal":"first-shots/rifle"},{"start":28.0625,"end":30.2625,"target":"#1","summary":"The first shot of a burst hit.","at":30.0625,"round":8,"signal":"first-shots/rifle"},{"start":32.1875,"end":34.3875,"target":"#1","summary":"The first shot of a burst hit.","at":34.1875,"round":9,"signal":"first-shots/rifle"},{"start":36.1094,"end":38.3094,"target":"#1","summary":"The first shot of a burst hit.","at":38.1094,"round":10,"signal":"first-shots/rifle"}]},{"name":"input-integrity","version":1,"summary":"Looked past straight up or down in 0 of 12 stretches of ten seconds; honest players manage under 0.1% (over 90 player-matches).","certain":true,"measures":[{"signal":"impossible-pitch","did":"Looked past straight up or down","of":"stretches of ten seconds","chances":12,"successes":0,"honest":{"rate":0.0005,"spread":0.948,"sample":90}},{"signal":"overspeed","did":"Outran the top speed","of":"stretches of ten seconds","chances":12,"successes":0,"honest":{"rate":0.001,"spread":0.924,"sample":90}}]}]');
INSERT INTO public.appearances VALUES ('a0365ae2c90cc63d3eb1bb23530329ded87964f114859c5011abd2eea58e84f8', 2, 1, '', false, 30, 30, 0, 30, 0.25238834814439093, false, '{}', '[{"name":"aim-snap","version":1,"summary":"Jumped onto the enemy within one tick in 0 of 30 fights; honest players manage 0.2% (over 40 player-matches).","measures":[{"signal":"instant-snaps","did":"Jumped onto the enemy within one tick","of":"fights","chances":30,"successes":0,"honest":{"rate":0.00155,"spread":1.03,"sample":40}},{"signal":"snaps","did":"Snapped onto the enemy and stopped dead","of":"fights","chances":30,"successes":0,"honest":{"rate":0.00686,"spread":0.848,"sample":40}},{"signal":"snaps-back","did":"Jumped onto the enemy for the shot and straight back","of":"fights","chances":30,"successes":0,"honest":{"rate":0.00167,"spread":1.04,"sample":40}}]},{"name":"aim-lock","version":1,"summary":"Closed on the enemy like a machine in 0 of 30 fights; honest players manage 0.3% (over 40 player-matches).","measures":[{"signal":"converges","did":"Closed on the enemy like a machine","of":"fights","chances":30,"successes":0,"honest":{"rate":0.00268,"spread":0.984,"sample":40}},{"signal":"eases","did":"Slowed onto the enemy by an exact formula","of":"fights","chances":30,"successes":0,"honest":{"rate":0.00204,"spread":0.932,"sample":40}}]},{"name":"reaction-time","version":1,"abstained":"the match does not name its map"},{"name":"wall-tracking","version":1,"abstained":"the match does not name its map"},{"name":"mouse-grid","version":2,"abstained":"the view is not on a mouse grid, as with a controller, acceleration or smoothing"},{"name":"outcomes","version":1,"score":0.4904398254338362,"summary":"Hit in 30 of 30 first rifle shots; honest players manage 20% (over 2847 player-matches).","pooled":true,"measures":[{"signal":"first-shots/rifle","did":"Hit","of":"first rifle shots","chances":30,"successes":30,"honest":{"rate":0.199,"spread":0.386,"sample":2847}},{"signal":"first-heads/rifle","did":"Hit the head","of":"first rifle shots that hit","chances":30,"successes":0,"honest":{"rate":0.205,"spread":0.478,"sample":2580}}],"evidence":[{"start":0,"end":1.9031,"target":"#0","summary":"The first shot of a burst hit.","at":1.7031,"round":1,"signal":"first-shots/rifle"},{"start":3.8281,"end":6.0281,"target":"#0","summary":"The first shot of a burst hit.","at":5.8281,"round":2,"signal":"first-shots/rifle"},{"start":7.75,"end":9.95,"target":"#0","summary":"The first shot of a burst hit.","at":9.75,"round":3,"signal":"first-shots/rifle"},{"start":11.875,"end":14.075,"target":"#0","summary":"The first shot of a burst hit.","at":13.875,"round":4,"signal":"first-shots/rifle"},{"start":15.7969,"end":17.9969,"target":"#0","summary":"The first shot of a burst hit.","at":17.7969,"round":5,"signal":"first-shots/rifle"},{"start":19.7188,"end":21.9188,"target":"#0","summary":"The first shot of a burst hit.","at":21.7188,"round":6,"signal":"first-shots/rifle"},{"start":23.8438,"end":26.0438,"target":"#0","summary":"The first shot of a burst hit.","at":25.8438,"round":7,"signal":"first-shots/rifle"},{"start":27.7656,"end":29.9656,"target":"#0","summary":"The first shot of a burst hit.","at":29.7656,"round":8,"signal":"first-shots/rifle"},{"start":31.8906,"end":34.0906,"target":"#0","summary":"The first shot of a burst hit.","at":33.8906,"round":9,"signal":"first-shots/rifle"},{"start":35.8125,"end":38.0125,"target":"#0","summary":"The first shot of a burst hit.","at":37.8125,"round":10,"signal":"first-shots/rifle"}]},{"name":"input-integrity","version":1,"summary":"Looked past straight up or down in 0 of 12 stretches of ten seconds; honest players manage under 0.1% (over 90 player-matches).","certain":true,"measures":[{"signal":"impossible-pitch","did":"Looked past straight up or down","of":"stretches of ten seconds","chances":12,"successes":0,"honest":{"rate":0.0005,"spread":0.948,"sample":90}},{"signal":"overspeed","did":"Outran the top speed","of":"stretches of ten seconds","chances":12,"successes":0,"honest":{"rate":0.001,"spread":0.924,"sample":90}}]}]');
INSERT INTO public.appearances VALUES ('8849a3c99179f118b7ea8ed7da9a9d636d87f9f0e64f41a6faab11c96416186b', 3, 0, '', false, 30, 30, 30, 0, 0.9955023129963297, true, '{aim-snap}', '[{"name":"aim-snap","version":1,"score":0.9958468343367168,"flagged":true,"summary":"Jumped onto the enemy within one tick in 30 of 30 fights; honest players manage 0.2% (over 40 player-matches). Snapped onto the enemy and stopped dead in 30 of 30 fights; honest players manage 0.7% (over 40 player-matches).","measures":[{"signal":"instant-snaps","did":"Jumped onto the enemy within one tick","of":"fights","chances":30,"successes":30,"honest":{"rate":0.00155,"spread":1.03,"sample":40}},{"signal":"snaps","did":"Snapped onto the enemy and stopped dead","of":"fights","chances":30,"successes":30,"honest":{"rate":0.00686,"spread":0.848,"sample":40}},{"signal":"snaps-back","did":"Jumped onto the enemy for the shot and straight back","of":"fights","chances":30,"successes":0,"honest":{"rate":0.00167,"spread":1.04,"sample":40}}],"evidence":[{"start":56.9063,"end":58.625,"target":"#1","summary":"The view jumped 20.9° in 16 ms and stopped 0.0° from the enemy.","at":57.9063,"round":15,"signal":"instant-snaps","figures":{"error_degrees":0,"speed_degrees_per_s":1338.59,"turn_degrees":20.92,"turn_ms":15.63},"plot":{"time":[57.1406,57.1563,57.1719,57.1875,57.2031,57.2188,57.2344,57.25,57.2656,57.2813,57.2969,57.3125,57.3281,57.3438,57.3594,57.375,57.3906,57.4063,57.4219,57.4375,57.4531,57.4688,57.4844,57.5,57.5156,57.5313,57.5469,57.5625,57.5781,57.5938,57.6094,57.625,57.6406,57.6563,57.6719,57.6875,57.7031,57.7188,57.7344,57.75,57.7656,57.7813,57.7969,57.8125,57.8281,57.8438,57.8594,57.875,57.8906,57.9063,57.9219,57.9375,57.9531,57.9688,57.9844,58,58.0156,58.0313,58.0469,58.0625,58.0781,58.0938,58.1094,58.125,58.1406,58.1563,58.1719,58.1875,58.2031,58.2188,58.2344,58.25,58.2656,58.2813,58.2969,58.3125,58.3281,58.3438,58.3594,58.375,58.3906,58.4063,58.4219,58.4375,58.4531,58.4688,58.4844,58.5,58.5156,58.5313,58.5469,58.5625,58.5781,58.5938,58.6094,58.625],"series":[{"name":"aim error","unit":"°","values":[20.92,20.92,20.92,20.92,20.92,20.92,20.92,20.92,20.92,20.92,20.92,20.92,20.92,20.92,20.92,20.92,20.92,20.92,20.92,20.92,20.92,20.92,20.92,20.92,20.92,20.92,20.92,20.92,20.92,20.92,20.92,20.92,20.92,20.92,20.92,20.92,20.92,20.92,20.92,20.92,20.92,20.92,20.92,20.92,20.92,20.92,20.92,20.92,20.92,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]},{"name":"turn speed","unit":"°/s","values":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1338.59,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}]}},{"start":32.9063,"end":34.6875,"target":"#1","summary":"The view jumped 20.9° in 16 ms and stopped 0.0° from the enemy.","at":33.9063,"round":9,"signal":"instant-snaps","figures":{"error_degrees":0,"speed_degrees_per_s":1337.87,"turn_degrees":20.9,"turn_ms":15.63},"plot":{"time":[33.2031,33.2188,33.2344,33.25,33.2656,33.2813,33.2969,33.3125,33.3281,33.3438,33.3594,33.375,33.3906,33.4063,33.4219,33.4375,33.4531,33.4688,33.4844,33.5,33.5156,33.5313,33.5469,33.5625,33.5781,33.5938,33.6094,33.625,33.6406,33.6563,33.6719,33.6875,33.7031,33.7188,33.7344,33.75,33.7656,33.7813,33.7969,33.8125,33.8281,33.8438,33.8594,33.875,33.8906,33.9063,33.9219,33.9375,33.9531,33.9688,33.9844,34,34.0156,34.0313,34.0469,34.0625,34.0781,34.0938,34.1094,34.125,34.1406,34.1563,34.1719,34.1875,34.2031,34.2188,34.2344,34.25,34.2656,34.2813,34.2969,34.3125,34.3281,34.3438,34.3594,34.375,34.3906,34.4063,34.4219,34.4375,34.4531,34.4688,34.4844,34.5,34.5156,34.5313,34.5469,34.5625,34.5781,34.5938,34.6094,34.625,34.6406,34.6563,34.6719,34.6875],"series":[{"name":"aim error","unit":"°","values":[20.9,20.9,20.9,20.9,20.9,20.9,20.9,20.9,20.9,20.9,20.9,20.9,20.9,20.9,20.9,20.9,20.9,20.9,20.9,20.9,20.9,20.9,20.9,20.9,20.9,20.9,20.9,20.9,20.9,20.9,20.9,20.9,20.9,20.9,20.9,20.9,20.9,20.9,20.9,20.9,20.9,20.9,20.9,20.9,20.9,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]},{"name":"turn speed","unit":"°/s","values":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1337.87,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}]}},{"start":108.9063,"end":110.6406,"target":"#1","summary":"The view jumped 20.6° in 16 ms and stopped 0.0° from the enemy.","at":109.9063,"round":28,"signal":"instant-snaps","figures":{"error_degrees":0,"speed_degrees_per_s":1318.87,"turn_degrees":20.61,"turn_ms":15.63},"plot":{"time":[109.1563,109.1719,109.1875,109.2031,109.2188,109.2344,109.25,109.2656,109.2813,109.2969,109.3125,109.3281,109.3438,109.3594,109.375,109.3906,109.4063,109.4219,109.4375,109.4531,109.4688,109.4844,109.5,109.5156,109.5313,109.5469,109.5625,109.5781,109.5938,109.6094,109.625,109.6406,109.6563,109.6719,109.6875,109.7031,109.7188,109.7344,109.75,109.7656,109.7813,109.7969,109.8125,109.8281,109.8438,109.8594,109.875,109.8906,109.9063,109.9219,109.9375,109.9531,109.9688,109.9844,110,110.0156,110.0313,110.0469,110.0625,110.0781,110.0938,110.1094,110.125,110.1406,110.1563,110.1719,110.1875,110.2031,110.2188,110.2344,110.25,110.2656,110.2813,110.2969,110.3125,110.3281,110.3438,110.3594,110.375,110.3906,110.4063,110.4219,110.4375,110.4531,110.4688,110.4844,110.5,110.5156,110.5313,110.5469,110.5625,110.5781,110.5938,110.6094,110.625,110.6406],"series":[{"name":"aim error","unit":"°","values":[20.61,20.61,20.61,20.61,20.61,20.61,20.61,20.61,20.61,20.61,20.61,20.61,20.61,20.61,20.61,20.61,20.61,20.61,20.61,20.61,20.61,20.61,20.61,20.61,20.61,20.61,20.61,20.61,20.61,20.61,20.61,20.61,20.61,20.61,20.61,20.61,20.61,20.61,20.61,20.61,20.61,20.61,20.61,20.61,20.61,20.61,20.61,20.61,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]},{"name":"turn speed","unit":"°/s","values":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1318.87,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}]}},{"start":80.9063,"end":82.5781,"target":"#1","summary":"The view jumped 20.2° in 16 ms and stopped 0.0° from the enemy.","at":81.9063,"round":21,"signal":"instant-snaps","figures":{"error_degrees":0,"speed_degrees_per_s":1293.86,"turn_degrees":20.22,"turn_ms":15.63},"plot":{"time":[81.0938,81.1094,81.125,81.1406,81.1563,81.1719,81.1875,81.2031,81.2188,81.2344,81.25,81.2656,81.2813,81.2969,81.3125,81.3281,81.3438,81.3594,81.375,81.3906,81.4063,81.4219,81.4375,81.4531,81.4688,81.4844,81.5,81.5156,81.5313,81.5469,81.5625,81.5781,81.5938,81.6094,81.625,81.6406,81.6563,81.6719,81.6875,81.7031,81.7188,81.7344,81.75,81.7656,81.7813,81.7969,81.8125,81.8281,81.8438,81.8594,81.875,81.8906,81.9063,81.9219,81.9375,81.9531,81.9688,81.9844,82,82.0156,82.0313,82.0469,82.0625,82.0781,82.0938,82.1094,82.125,82.1406,82.1563,82.1719,82.1875,82.2031,82.2188,82.2344,82.25,82.2656,82.2813,82.2969,82.3125,82.3281,82.3438,82.3594,82.375,82.3906,82.4063,82.4219,82.4375,82.4531,82.4688,82.4844,82.5,82.5156,82.5313,82.5469,82.5625,82.5781],"series":[{"name":"aim error","unit":"°","values":[20.22,20.22,20.22,20.22,20.22,20.22,20.22,20.22,20.22,20.22,20.22,20.22,20.22,20.22,20.22,20.22,20.22,20.22,20.22,20.22,20.22,20.22,20.22,20.22,20.22,20.22,20.22,20.22,20.22,20.22,20.22,20.22,20.22,20.22,20.22,20.22,20.22,20.22,20.22,20.22,20.22,20.22,20.22,20.22,20.22,20.22,20.22,20.22,20.22,20.22,20.22,20.22,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]},{"name":"turn speed","unit":"°/s","values":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1293.86,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}]}},{"start":8.9063,"end":10.5469,"target":"#1","summary":"The view jumped 20.2° in 16 ms and stopped 0.0° from the enemy.","at":9.9063,"round":3,"signal":"instant-snaps","figures":{"error_degrees":0,"speed_degrees_per_s":1291.76,"turn_degrees":20.18,"turn_ms":15.63},"plot":{"time":[9.0625,9.0781,9.0938,9.1094,9.125,9.1406,9.1563,9.1719,9.1875,9.2031,9.2188,9.2344,9.25,9.2656,9.2813,9.2969,9.3125,9.3281,9.3438,9.3594,9.375,9.3906,9.4063,9.4219,9.4375,9.4531,9.4688,9.4844,9.5,9.5156,9.5313,9.5469,9.5625,9.5781,9.5938,9.6094,9.625,9.6406,9.6563,9.6719,9.6875,9.7031,9.7188,9.7344,9.75,9.7656,9.7813,9.7969,9.8125,9.8281,9.8438,9.8594,9.875,9.8906,9.9063,9.9219,9.9375,9.9531,9.9688,9.9844,10,10.0156,10.0313,10.0469,10.0625,10.0781,10.0938,10.1094,10.125,10.1406,10.1563,10.1719,10.1875,10.2031,10.2188,10.2344,10.25,10.2656,10.2813,10.2969,10.3125,10.3281,10.3438,10.3594,10.375,10.3906,10.4063,10.4219,10.4375,10.4531,10.4688,10.4844,10.5,10.5156,10.5313,10.5469],"series":[{"name":"aim error","unit":"°","values":[20.18,20.18,20.18,20.18,20.18,20.18,20.18,20.18,20.18,20.18,20.18,20.18,20.18,20.18,20.18,20.18,20.18,20.18,20.18,20.18,20.18,20.18,20.18,20.18,20.18,20.18,20.18,20.18,20.18,20.18,20.18,20.18,20.18,20.18,20.18,20.18,20.18,20.18,20.18,20.18,20.18,20.18,20.18,20.18,20.18,20.18,20.18,20.18,20.18,20.18,20.18,20.18,20.18,20.18,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]},{"name":"turn speed","unit":"°/s","values":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1291.76,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}]}},{"start":4.9063,"end":6.625,"target":"#1","summary":"The view jumped 19.6° in 16 ms and stopped 0.0° from the enemy.","at":5.9063,"round":2,"signal":"instant-snaps","figures":{"error_degrees":0,"speed_degrees_per_s":1252.69,"turn_degrees":19.57,"turn_ms":15.63},"plot":{"time":[5.1406,5.1563,5.1719,5.1875,5.2031,5.2188,5.2344,5.25,5.2656,5.2813,5.2969,5.3125,5.3281,5.3438,5.3594,5.375,5.3906,5.4063,5.4219,5.4375,5.4531,5.4688,5.4844,5.5,5.5156,5.5313,5.5469,5.5625,5.5781,5.5938,5.6094,5.625,5.6406,5.6563,5.6719,5.6875,5.7031,5.7188,5.7344,5.75,5.7656,5.7813,5.7969,5.8125,5.8281,5.8438,5.8594,5.875,5.8906,5.9063,5.9219,5.9375,5.9531,5.9688,5.9844,6,6.0156,6.0313,6.0469,6.0625,6.0781,6.0938,6.1094,6.125,6.1406,6.1563,6.1719,6.1875,6.2031,6.2188,6.2344,6.25,6.2656,6.2813,6.2969,6.3125,6.3281,6.3438,6.3594,6.375,6.3906,6.4063,6.4219,6.4375,6.4531,6.4688,6.4844,6.5,6.5156,6.5313,6.5469,6.5625,6.5781,6.5938,6.6094,6.625],"series":[{"name":"aim error","unit":"°","values":[19.57,19.57,19.57,19.57,19.57,19.57,19.57,19.57,19.57,19.57,19.57,19.57,19.57,19.57,19.57,19.57,19.57,19.57,19.57,19.57,19.57,19.57,19.57,19.57,19.57,19.57,19.57,19.57,19.57,19.57,19.57,19.57,19.57,19.57,19.57,19.57,19.57,19.57,19.57,19.57,19.57,19.57,19.57,19.57,19.57,19.57,19.57,19.57,19.57,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]},{"name":"turn speed","unit":"°/s","values":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1252.69,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}]}},{"start":84.9063,"end":86.7031,"target":"#1","summary":"The view jumped 19.5° in 16 ms and stopped 0.0° from the enemy.","at":85.9063,"round":22,"signal":"instant-snaps","figures":{"error_degrees":0,"speed_degrees_per_s":1249.91,"turn_degrees":19.53,"turn_ms":15.63},"plot":{"time":[85.2188,85.2344,85.25,85.2656,85.2813,85.2969,85.3125,85.3281,85.3438,85.3594,85.375,85.3906,85.4063,85.4219,85.4375,85.4531,85.4688,85.4844,85.5,85.5156,85.5313,85.5469,85.5625,85.5781,85.5938,85.6094,85.625,85.6406,85.6563,85.6719,85.6875,85.7031,85.7188,85.7344,85.75,85.7656,85.7813,85.7969,85.8125,85.8281,85.8438,85.8594,85.875,85.8906,85.9063,85.9219,85.9375,85.9531,85.9688,85.9844,86,86.0156,86.0313,86.0469,86.0625,86.0781,86.0938,86.1094,86.125,86.1406,86.1563,86.1719,86.1875,86.2031,86.2188,86.2344,86.25,86.2656,86.2813,86.2969,86.3125,86.3281,86.3438,86.3594,86.375,86.3906,86.4063,86.4219,86.4375,86.4531,86.4688,86.4844,86.5,86.5156,86.5313,86.5469,86.5625,86.5781,86.5938,86.6094,86.625,86.6406,86.6563,86.6719,86.6875,86.7031],"series":[{"name":"aim error","unit":"°","values":[19.53,19.53,19.53,19.53,19.53,19.53,19.53,19.53,19.53,19.53,19.53,19.53,19.53,19.53,19.53,19.53,19.53,19.53,19.53,19.53,19.53,19.53,19.53,19.53,19.53,19.53,19.53,19.53,19.53,19.53,19.53,19.53,19.53,19.53,19.53,19.53,19.53,19.53,19.53,19.53,19.53,19.53,19.53,19.53,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]},{"name":"turn speed","unit":"°/s","values":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1249.91,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}]}},{"start":104.9063,"end":106.5156,"target":"#1","summary":"The view jumped 18.9° in 16 ms and stopped 0.0° from the enemy.","at":105.9063,"round":27,"signal":"instant-snaps","figures":{"error_degrees":0,"speed_degrees_per_s":1207.23,"turn_degrees":18.86,"turn_ms":15.63},"plot":{"time":[105.0313,105.0469,105.0625,105.0781,105.0938,105.1094,105.125,105.1406,105.1563,105.1719,105.1875,105.2031,105.2188,105.2344,105.25,105.2656,105.2813,105.2969,105.3125,105.3281,105.3438,105.3594,105.375,105.3906,105.4063,105.4219,105.4375,105.4531,105.4688,105.4844,105.5,105.5156,105.5313,105.5469,105.5625,105.5781,105.5938,105.6094,105.625,105.6406,105.6563,105.6719,105.6875,105.7031,105.7188,105.7344,105.75,105.7656,105.7813,105.7969,105.8125,105.8281,105.8438,105.8594,105.875,105.8906,105.9063,105.9219,105.9375,105.9531,105.9688,105.9844,106,106.0156,106.0313,106.0469,106.0625,106.0781,106.0938,106.1094,106.125,106.1406,106.1563,106.1719,106.1875,106.2031,106.2188,106.2344,106.25,106.2656,106.2813,106.2969,106.3125,106.3281,106.3438,106.3594,106.375,106.3906,106.4063,106.4219,106.4375,106.4531,106.4688,106.4844,106.5,106.5156],"series":[{"name":"aim error","unit":"°","values":[18.86,18.86,18.86,18.86,18.86,18.86,18.86,18.86,18.86,18.86,18.86,18.86,18.86,18.86,18.86,18.86,18.86,18.86,18.86,18.86,18.86,18.86,18.86,18.86,18.86,18.86,18.86,18.86,18.86,18.86,18.86,18.86,18.86,18.86,18.86,18.86,18.86,18.86,18.86,18.86,18.86,18.86,18.86,18.86,18.86,18.86,18.86,18.86,18.86,18.86,18.86,18.86,18.86,18.86,18.86,18.86,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]},{"name":"turn speed","unit":"°/s","values":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1207.23,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}]}},{"start":28.9063,"end":30.5625,"target":"#1","summary":"The view jumped 17.9° in 16 ms and stopped 0.0° from the enemy.","at":29.9063,"round":8,"signal":"instant-snaps","figures":{"error_degrees":0,"speed_degrees_per_s":1146.42,"turn_degrees":17.91,"turn_ms":15.63},"plot":{"time":[29.0781,29.0938,29.1094,29.125,29.1406,29.1563,29.1719,29.1875,29.2031,29.2188,29.2344,29.25,29.2656,29.2813,29.2969,29.3125,29.3281,29.3438,29.3594,29.375,29.3906,29.4063,29.4219,29.4375,29.4531,29.4688,29.4844,29.5,29.5156,29.5313,29.5469,29.5625,29.5781,29.5938,29.6094,29.625,29.6406,29.6563,29.6719,29.6875,29.7031,29.7188,29.7344,29.75,29.7656,29.7813,29.7969,29.8125,29.8281,29.8438,29.8594,29.875,29.8906,29.9063,29.9219,29.9375,29.9531,29.9688,29.9844,30,30.0156,30.0313,30.0469,30.0625,30.0781,30.0938,30.1094,30.125,30.1406,30.1563,30.1719,30.1875,30.2031,30.2188,30.2344,30.25,30.2656,30.2813,30.2969,30.3125,30.3281,30.3438,30.3594,30.375,30.3906,30.4063,30.4219,30.4375,30.4531,30.4688,30.4844,30.5,30.5156,30.5313,30.5469,30.5625],"series":[{"name":"aim error","unit":"°","values":[17.91,17.91,17.91,17.91,17.91,17.91,17.91,17.91,17.91,17.91,17.91,17.91,17.91,17.91,17.91,17.91,17.91,17.91,17.91,17.91,17.91,17.91,17.91,17.91,17.91,17.91,17.91,17.91,17.91,17.91,17.91,17.91,17.91,17.91,17.91,17.91,17.91,17.91,17.91,17.91,17.91,17.91,17.91,17.91,17.91,17.91,17.91,17.91,17.91,17.91,17.91,17.91,17.91,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]},{"name":"turn speed","unit":"°/s","values":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1146.42,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}]}},{"start":60.9063,"end":62.5469,"target":"#1","summary":"The view jumped 17.9° in 16 ms and stopped 0.0° from the enemy.","at":61.9063,"round":16,"signal":"instant-snaps","figures":{"error_degrees":0,"speed_degrees_per_s":1142.57,"turn_degrees":17.85,"turn_ms":15.63},"plot":{"time":[61.0625,61.0781,61.0938,61.1094,61.125,61.1406,61.1563,61.1719,61.1875,61.2031,61.2188,61.2344,61.25,61.2656,61.2813,61.2969,61.3125,61.3281,61.3438,61.3594,61.375,61.3906,61.4063,61.4219,61.4375,61.4531,61.4688,61.4844,61.5,61.5156,61.5313,61.5469,61.5625,61.5781,61.5938,61.6094,61.625,61.6406,61.6563,61.6719,61.6875,61.7031,61.7188,61.7344,61.75,61.7656,61.7813,61.7969,61.8125,61.8281,61.8438,61.8594,61.875,61.8906,61.9063,61.9219,61.9375,61.9531,61.9688,61.9844,62,62.0156,62.0313,62.0469,62.0625,62.0781,62.0938,62.1094,62.125,62.1406,62.1563,62.1719,62.1875,62.2031,62.2188,62.2344,62.25,62.2656,62.2813,62.2969,62.3125,62.3281,62.3438,62.3594,62.375,62.3906,62.4063,62.4219,62.4375,62.4531,62.4688,62.4844,62.5,62.5156,62.5313,62.5469],"series":[{"name":"aim error","unit":"°","values":[17.85,17.85,17.85,17.85,17.85,17.85,17.85,17.85,17.85,17.85,17.85,17.85,17.85,17.85,17.85,17.85,17.85,17.85,17.85,17.85,17.85,17.85,17.85,17.85,17.85,17.85,17.85,17.85,17.85,17.85,17.85,17.85,17.85,17.85,17.85,17.85,17.85,17.85,17.85,17.85,17.85,17.85,17.85,17.85,17.85,17.85,17.85,17.85,17.85,17.85,17.85,17.85,17.85,17.85,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]},{"name":"turn speed","unit":"°/s","values":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1142.57,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}]}}]},{"name":"aim-lock","version":1,"summary":"Closed on the enemy like a machine in 0 of 30 fights; honest players manage 0.3% (over 40 player-matches).","measures":[{"signal":"converges","did":"Closed on the enemy like a machine","of":"fights","chances":30,"successes":0,"honest":{"rate":0.00268,"spread":0.984,"sample":40}},{"signal":"eases","did":"Slowed onto the enemy by an exact formula","of":"fights","chances":30,"successes":0,"honest":{"rate":0.00204,"spread":0.932,"sample":40}}]},{"name":"reaction-time","version":1,"summary":"Fired after the very same delay in 0 of 4 shots just after the crosshair met an enemy; honest players manage 14% (over 40 player-matches). Reactions to a first sighting were not checked: the match does not name its map.","measures":[{"signal":"trigger-delay","did":"Fired after the very same delay","of":"shots just after the crosshair met an enemy","chances":4,"successes":0,"honest":{"rate":0.143,"spread":0.402,"sample":40}}]},{"name":"wall-tracking","version":1,"abstained":"the match does not name its map"},{"name":"mouse-grid","version":2,"abstained":"the player turned too little for a mouse step to be learned"},{"name":"outcomes","version":1,"score":0.4904398254338362,"summary":"Hit in 30 of 30 first rifle shots; honest players manage 20% (over 2847 player-matches).","pooled":true,"measures":[{"signal":"first-shots/rifle","did":"Hit","of":"first rifle shots","chances":30,"successes":30,"honest":{"rate":0.199,"spread":0.386,"sample":2847}},{"signal":"first-heads/rifle","did":"Hit the head","of":"first rifle shots that hit","chances":30,"successes":0,"honest":{"rate":0.205,"spread":0.478,"sample":2580}}],"evidence":[{"start":0,"end":2.2,"target":"#1","summary":"The first shot of a burst hit.","at":2,"round":1,"signal":"first-shots/rifle"},{"start":4.125,"end":6.325,"target":"#1","summary":"The first shot of a burst hit.","at":6.125,"round":2,"signal":"first-shots/rifle"},{"start":8.0469,"end":10.2469,"target":"#1","summary":"The first shot of a burst hit.","at":10.0469,"round":3,"signal":"first-shots/rifle"},{"start":12.1719,"end":14.3719,"target":"#1","summary":"The first shot of a burst hit.","at":14.1719,"round":4,"signal":"first-shots/rifle"},{"start":16.0938,"end":18.2938,"target":"#1","summary":"The first shot of a burst hit.","at":18.0938,"round":5,"signal":"first-shots/rifle"},{"start":20.0156,"end":22.2156,"target":"#1","summary":"The first shot of a burst hit.","at":22.0156,"round":6,"signal":"first-shots/rifle"},{"start":24.1406,"end":26.3406,"target":"#1","summary":"The first shot of a burst hit.","at":26.1406,"round":7,"signal":"first-shots/rifle"},{"start":28.0625,"end":30.2625,"target":"#1","summary":"The first shot of a burst hit.","at":30.0625,"round":8,"signal":"first-shots/rifle"},{"start":32.1875,"end":34.3875,"target":"#1","summary":"The first shot of a burst hit.","at":34.1875,"round":9,"signal":"first-shots/rifle"},{"start":36.1094,"end":38.3094,"target":"#1","summary":"The first shot of a burst hit.","at":38.1094,"round":10,"signal":"first-shots/rifle"}]},{"name":"input-integrity","version":1,"summary":"Looked past straight up or down in 0 of 12 stretches of ten seconds; honest players manage under 0.1% (over 90 player-matches).","certain":true,"measures":[{"signal":"impossible-pitch","did":"Looked past straight up or down","of":"stretches of ten seconds","chances":12,"successes":0,"honest":{"rate":0.0005,"spread":0.948,"sample":90}},{"signal":"overspeed","did":"Outran the top speed","of":"stretches of ten seconds","chances":12,"successes":0,"honest":{"rate":0.001,"spread":0.924,"sample":90}}]}]');
INSERT INTO public.appearances VALUES ('8849a3c99179f118b7ea8ed7da9a9d636d87f9f0e64f41a6faab11c96416186b', 2, 1, '', false, 30, 30, 0, 30, 0.25238834814439093, false, '{}', '[{"name":"aim-snap","version":1,"summary":"Jumped onto the enemy within one tick in 0 of 30 fights; honest players manage 0.2% (over 40 player-matches).","measures":[{"signal":"instant-snaps","did":"Jumped onto the enemy within one tick","of":"fights","chances":30,"successes":0,"honest":{"rate":0.00155,"spread":1.03,"sample":40}},{"signal":"snaps","did":"Snapped onto the enemy and stopped dead","of":"fights","chances":30,"successes":0,"honest":{"rate":0.00686,"spread":0.848,"sample":40}},{"signal":"snaps-back","did":"Jumped onto the enemy for the shot and straight back","of":"fights","chances":30,"successes":0,"honest":{"rate":0.00167,"spread":1.04,"sample":40}}]},{"name":"aim-lock","version":1,"summary":"Closed on the enemy like a machine in 0 of 30 fights; honest players manage 0.3% (over 40 player-matches).","measures":[{"signal":"converges","did":"Closed on the enemy like a machine","of":"fights","chances":30,"successes":0,"honest":{"rate":0.00268,"spread":0.984,"sample":40}},{"signal":"eases","did":"Slowed onto the enemy by an exact formula","of":"fights","chances":30,"successes":0,"honest":{"rate":0.00204,"spread":0.932,"sample":40}}]},{"name":"reaction-time","version":1,"abstained":"the match does not name its map"},{"name":"wall-tracking","version":1,"abstained":"the match does not name its map"},{"name":"mouse-grid","version":2,"abstained":"the view is not on a mouse grid, as with a controller, acceleration or smoothing"},{"name":"outcomes","version":1,"score":0.4904398254338362,"summary":"Hit in 30 of 30 first rifle shots; honest players manage 20% (over 2847 player-matches).","pooled":true,"measures":[{"signal":"first-shots/rifle","did":"Hit","of":"first rifle shots","chances":30,"successes":30,"honest":{"rate":0.199,"spread":0.386,"sample":2847}},{"signal":"first-heads/rifle","did":"Hit the head","of":"first rifle shots that hit","chances":30,"successes":0,"honest":{"rate":0.205,"spread":0.478,"sample":2580}}],"evidence":[{"start":0,"end":1.9031,"target":"#0","summary":"The first shot of a burst hit.","at":1.7031,"round":1,"signal":"first-shots/rifle"},{"start":3.8281,"end":6.0281,"target":"#0","summary":"The first shot of a burst hit.","at":5.8281,"round":2,"signal":"first-shots/rifle"},{"start":7.75,"end":9.95,"target":"#0","summary":"The first shot of a burst hit.","at":9.75,"round":3,"signal":"first-shots/rifle"},{"start":11.875,"end":14.075,"target":"#0","summary":"The first shot of a burst hit.","at":13.875,"round":4,"signal":"first-shots/rifle"},{"start":15.7969,"end":17.9969,"target":"#0","summary":"The first shot of a burst hit.","at":17.7969,"round":5,"signal":"first-shots/rifle"},{"start":19.7188,"end":21.9188,"target":"#0","summary":"The first shot of a burst hit.","at":21.7188,"round":6,"signal":"first-shots/rifle"},{"start":23.8438,"end":26.0438,"target":"#0","summary":"The first shot of a burst hit.","at":25.8438,"round":7,"signal":"first-shots/rifle"},{"start":27.7656,"end":29.9656,"target":"#0","summary":"The first shot of a burst hit.","at":29.7656,"round":8,"signal":"first-shots/rifle"},{"start":31.8906,"end":34.0906,"target":"#0","summary":"The first shot of a burst hit.","at":33.8906,"round":9,"signal":"first-shots/rifle"},{"start":35.8125,"end":38.0125,"target":"#0","summary":"The first shot of a burst hit.","at":37.8125,"round":10,"signal":"first-shots/rifle"}]},{"name":"input-integrity","version":1,"summary":"Looked past straight up or down in 0 of 12 stretches of ten seconds; honest players manage under 0.1% (over 90 player-matches).","certain":true,"measures":[{"signal":"impossible-pitch","did":"Looked past straight up or down","of":"stretches of ten seconds","chances":12,"successes":0,"honest":{"rate":0.0005,"spread":0.948,"sample":90}},{"signal":"overspeed","did":"Outran the top speed","of":"stretches of ten seconds","chances":12,"successes":0,"honest":{"rate":0.001,"spread":0.924,"sample":90}}]}]');
INSERT INTO public.appearances VALUES ('1037b3ac5bb0621296f04cab7fabc3557743dac03dd0424bf8d0e22f089e25d8', 7, 0, 'red', false, 9, 0, 0, 1, 0.056264649063936516, false, '{}', '[{"name":"aim-snap","version":1,"abstained":"the player hit no recorded enemy with a gun"},{"name":"aim-lock","version":1,"abstained":"the player hit no recorded enemy with a gun"},{"name":"reaction-time","version":1,"abstained":"the player hit no recorded enemy with a gun"},{"name":"wall-tracking","version":1,"summary":"Kept up with a hidden, silent enemy in 0 of 4 chances; honest players manage 0.3% (over 50 player-matches).","measures":[{"signal":"follows-unknown","did":"Kept up with a hidden, silent enemy","of":"chances","chances":4,"successes":0,"honest":{"rate":0.0029,"spread":0.736,"sample":50}},{"signal":"follows-hidden","did":"Kept up with a hidden enemy, silent or not,","of":"chances","chances":4,"successes":0,"honest":{"rate":0.002,"spread":0.714,"sample":50}},{"signal":"follows-far","did":"Swung along with a hidden enemy, silent or not,","of":"chances","chances":2,"successes":0,"honest":{"rate":0.00321,"spread":0.716,"sample":50}}]},{"name":"mouse-grid","version":2,"abstained":"the match gave this player no chance to show it"},{"name":"outcomes","version":1,"score":0.1415135478740433,"summary":"Hit in 0 of 1 first smg shots; honest players manage 21% (over 11 player-matches).","pooled":true,"measures":[{"signal":"first-shots/smg","did":"Hit","of":"first smg shots","chances":1,"successes":0,"honest":{"rate":0.214,"spread":0.646,"sample":11}}]},{"name":"input-integrity","version":1,"summary":"Looked past straight up or down in 0 of 3 stretches of ten seconds; honest players manage under 0.1% (over 50 player-matches).","certain":true,"measures":[{"signal":"impossible-pitch","did":"Looked past straight up or down","of":"stretches of ten seconds","chances":3,"successes":0,"honest":{"rate":0.000861,"spread":1.04,"sample":50}},{"signal":"overspeed","did":"Outran the top speed","of":"stretches of ten seconds","chances":3,"successes":0,"honest":{"rate":0.0011,"spread":1,"sample":50}}]}]');
INSERT INTO public.appearances VALUES ('1037b3ac5bb0621296f04cab7fabc3557743dac03dd0424bf8d0e22f089e25d8', 6, 1, 'blue', false, 12, 5, 1, 1, 0.0962449195859634, false, '{}', '[{"name":"aim-snap","version":1,"summary":"Jumped onto the enemy within one tick in 0 of 1 fights; honest players manage 0.1% (over 50 player-matches).","measures":[{"signal":"instant-snaps","did":"Jumped onto the enemy within one tick","of":"fights","chances":1,"successes":0,"honest":{"rate":0.0015,"spread":1.02,"sample":50}},{"signal":"snaps","did":"Snapped onto the enemy and stopped dead","of":"fights","chances":1,"successes":0,"honest":{"rate":0.016,"spread":0.954,"sample":50}},{"signal":"snaps-back","did":"Jumped onto the enemy for the shot and straight back","of":"fights","chances":1,"successes":0,"honest":{"rate":0.00115,"spread":1.06,"sample":50}}]},{"name":"aim-lock","version":1,"score":0.29848984512990717,"summary":"Tracked more steadily than a hand in 1 of 1 fights with a moving enemy; honest players manage 8% (over 50 player-matches).","measures":[{"signal":"converges","did":"Closed on the enemy like a machine","of":"fights","chances":1,"successes":0,"honest":{"rate":0.0038,"spread":0.947,"sample":50}},{"signal":"eases","did":"Slowed onto the enemy by an exact formula","of":"fights","chances":1,"successes":0,"honest":{"rate":0.00256,"spread":0.904,"sample":50}},{"signal":"locks-on","did":"Tracked more steadily than a hand","of":"fights with a moving enemy","chances":1,"successes":1,"honest":{"rate":0.075,"spread":0.64,"sample":50}}],"evidence":[{"start":15.6167,"end":17.1167,"target":"#0","summary":"The enemy''s bearing moved 9.9° in 300 ms, and the aim error wavered by only 0.43°.","at":16.6167,"signal":"locks-on","figures":{"movement_degrees":9.87,"scatter_degrees":0.43},"plot":{"time":[15.6167,15.6333,15.65,15.6667,15.6833,15.7,15.7167,15.7333,15.75,15.7667,15.7833,15.8,15.8167,15.8333,15.85,15.8667,15.8833,15.9,15.9167,15.9333,15.95,15.9667,15.9833,16,16.0167,16.0333,16.05,16.0667,16.0833,16.1,16.1167,16.1333,16.15,16.1667,16.1833,16.2,16.2167,16.2333,16.25,16.2667,16.2833,16.3,16.3167,16.3333,16.35,16.3667,16.3833,16.4,16.4167,16.4333,16.45,16.4667,16.4833,16.5,16.5167,16.5333,16.55,16.5667,16.5833,16.6,16.6167,16.6333,16.65,16.6667,16.6833,16.7,16.7167,16.7333,16.75,16.7667,16.7833,16.8,16.8167,16.8333,16.85,16.8667,16.8833,16.9,16.9167,16.9333,16.95,16.9667,16.9833,17,17.0167,17.0333,17.05,17.0667,17.0833,17.1,17.1167],"series":[{"name":"aim error","unit":"°","values":[32.89,30.63,27.61,24.95,21.99,19.15,16.56,14.36,12.68,11.69,10.68,10.24,10.21,10.32,10.62,10.73,10.34,9.14,7.34,5.54,3.94,2.52,1.78,1.35,1.1,0.91,0.76,0.54,0.33,0.12,0.05,0.24,0.46,0.64,0.85,1.02,1.19,1.44,1.58,1.64,1.69,1.72,1.77,1.88,1.99,2.07,1.9,1.59,1.4,1.32,1.18,1,0.83,0.69,0.65,0.7,0.8,0.97,1.19,1.4,1.67,1.8,1.88,2.01,2.12,2.25,2.42,2.59,2.46,2.19,2.02,1.95,2.03,2.15,2.22,2.35,2.41,2.4,2.31,2.34,2.45,2.62,2.83,3.06,3.29,3.48,3.71,3.76,3.86,3.99,4.04]},{"name":"turn speed","unit":"°/s","values":[0,160.87,206.7,186.21,204.96,198.06,184.72,162.53,130.29,87.77,89.53,54,26.98,18.55,6.75,12.85,39.25,84.54,118.56,117.84,106.52,92.2,44.04,20.34,5.34,5.34,10.27,8.44,11.82,13.61,18.88,19.25,19.76,22.96,22.96,25.82,25.82,20.53,27.47,35.48,37.92,40.24,34.76,29.09,28.65,30.75,48.52,52.01,40.03,24.51,20.19,18.51,15.24,13.57,8.58,3.76,1.69,3.77,6.08,5.32,6.07,21.28,28.19,24.48,31.9,27.71,24.05,25.69,47.05,63.83,55.41,42.01,26.92,20.15,26.86,21.83,28.54,36.94,60.44,60.47,42.01,45.36,35.3,25.24,26.91,31.89,28.59,26.86,20.14,20.21,26.91]}]}}]},{"name":"reaction-time","version":1,"abstained":"the match gave this player no chance to show it"},{"name":"wall-tracking","version":1,"summary":"Kept up with a hidden enemy, silent or not, in 0 of 2 chances; honest players manage 0.2% (over 50 player-matches).","measures":[{"signal":"follows-hidden","did":"Kept up with a hidden enemy, silent or not,","of":"chances","chances":2,"successes":0,"honest":{"rate":0.002,"spread":0.714,"sample":50}},{"signal":"follows-far","did":"Swung along with a hidden enemy, silent or not,","of":"chances","chances":1,"successes":0,"honest":{"rate":0.00321,"spread":0.716,"sample":50}}]},{"name":"mouse-grid","version":2,"summary":"Left their own mouse grid in 0 of 1 kills; honest players manage 0.2% (over 43 player-matches).","measures":[{"signal":"leaves-grid","did":"Left their own mouse grid","of":"kills","chances":1,"successes":0,"honest":{"rate":0.00232,"spread":1.06,"sample":43}}]},{"name":"outcomes","version":1,"score":0.20027565695523067,"summary":"Stopped firing at once in 1 of 1 rifle kills; honest players manage 11% (over 28 player-matches). Had just hit as well in 3 of 5 later rifle shots that hit; honest players manage 42% (over 28 player-matches).","pooled":true,"measures":[{"signal":"first-shots/rifle","did":"Hit","of":"first rifle shots","chances":2,"successes":0,"honest":{"rate":0.195,"spread":0.503,"sample":28}},{"signal":"later-heads/rifle","did":"Hit the head","of":"later rifle shots that hit","chances":5,"successes":0,"honest":{"rate":0.15,"spread":0.683,"sample":28}},{"signal":"sticky-hits/rifle","did":"Had just hit as well","of":"later rifle shots that hit","chances":5,"successes":3,"honest":{"rate":0.418,"spread":0.454,"sample":28}},{"signal":"one-shot-kills/rifle","did":"Fired only once","of":"rifle kills","chances":1,"successes":0,"honest":{"rate":0.143,"spread":0.651,"sample":28}},{"signal":"wall-kills/rifle","did":"Shot through a wall","of":"rifle kills","chances":1,"successes":0,"honest":{"rate":0.00548,"spread":0.94,"sample":28}},{"signal":"clean-stops/rifle","did":"Stopped firing at once","of":"rifle kills","chances":1,"successes":1,"honest":{"rate":0.113,"spread":0.731,"sample":28}}],"evidence":[{"start":15.0833,"end":17.2833,"target":"#0","summary":"Firing stopped with the kill.","at":17.0833,"signal":"clean-stops/rifle"}]},{"name":"input-integrity","version":1,"summary":"Looked past straight up or down in 0 of 3 stretches of ten seconds; honest players manage under 0.1% (over 50 player-matches).","certain":true,"measures":[{"signal":"impossible-pitch","did":"Looked past straight up or down","of":"stretches of ten seconds","chances":3,"successes":0,"honest":{"rate":0.000861,"spread":1.04,"sample":50}},{"signal":"overspeed","did":"Outran the top speed","of":"stretches of ten seconds","chances":3,"successes":0,"honest":{"rate":0.0011,"spread":1,"sample":50}},{"signal":"unexplained-turns","did":"Turned onto the enemy without the mouse","of":"fights","chances":1,"successes":0,"honest":{"rate":0.0015,"spread":1.02,"sample":50}}]}]');
INSERT INTO public.appearances VALUES ('1037b3ac5bb0621296f04cab7fabc3557743dac03dd0424bf8d0e22f089e25d8', 8, 2, 'red', false, 7, 2, 1, 0, 0.16209433885329044, false, '{}', '[{"name":"aim-snap","version":1,"score":0.46223238287954466,"summary":"Jumped onto the enemy within one tick in 1 of 1 fights; honest players manage 0.1% (over 50 player-matches).","measures":[{"signal":"instant-snaps","did":"Jumped onto the enemy within one tick","of":"fights","chances":1,"successes":1,"honest":{"rate":0.0015,"spread":1.02,"sample":50}},{"signal":"snaps","did":"Snapped onto the enemy and stopped dead","of":"fights","chances":1,"successes":1,"honest":{"rate":0.016,"spread":0.954,"sample":50}},{"signal":"snaps-back","did":"Jumped onto the enemy for the shot and straight back","of":"fights","chances":1,"successes":0,"honest":{"rate":0.00115,"spread":1.06,"sample":50}}],"evidence":[{"start":22.1833,"end":24.0667,"target":"#1","summary":"The view jumped 10.2° in 17 ms and stopped 0.1° from the enemy.","at":23.1833,"signal":"instant-snaps","figures":{"error_degrees":0.13,"speed_degrees_per_s":610.03,"turn_degrees":10.17,"turn_ms":16.67},"plot":{"time":[22.5833,22.6,22.6167,22.6333,22.65,22.6667,22.6833,22.7,22.7167,22.7333,22.75,22.7667,22.7833,22.8,22.8167,22.8333,22.85,22.8667,22.8833,22.9,22.9167,22.9333,22.95,22.9667,22.9833,23,23.0167,23.0333,23.05,23.0667,23.0833,23.1,23.1167,23.1333,23.15,23.1667,23.1833,23.2,23.2167,23.2333,23.25,23.2667,23.2833,23.3,23.3167,23.3333,23.35,23.3667,23.3833,23.4,23.4167,23.4333,23.45,23.4667,23.4833,23.5,23.5167,23.5333,23.55,23.5667,23.5833,23.6,23.6167,23.6333,23.65,23.6667,23.6833,23.7,23.7167,23.7333,23.75,23.7667,23.7833,23.8,23.8167,23.8333,23.85,23.8667,23.8833,23.9,23.9167,23.9333,23.95,23.9667,23.9833,24,24.0167,24.0333,24.05,24.0667],"series":[{"name":"aim error","unit":"°","values":[13.86,13.69,13.51,13.34,13.17,13,12.83,12.66,12.49,12.33,12.16,12,11.84,11.68,11.52,11.37,11.21,11.07,10.92,10.78,10.65,10.52,10.39,10.27,10.16,10.05,9.94,9.84,9.75,9.66,9.58,9.5,9.42,9.34,9.27,9.21,0.13,0.13,0.13,0.14,0.14,0.13,0.13,0.12,0.14,0.14,0.13,0.13,0.28,0.27,0.27,0.24,0.23,0.23,0.62,0.5,0.51,0.45,0.39,0.33,1.19,1.11,1.01,0.91,0.83,0.76,1.74,1.61,1.5,1.39,1.28,1.18,1.07,0.98,0.9,0.81,0.73,0.66,0.58,0.51,0.45,0.39,0.34,0.3,0.27,0.25,0.25,0.24,0.22,0.8]},{"name":"turn speed","unit":"°/s","values":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,610.03,5.22,5.22,3.7,2.29,1.45,1.45,1.45,2.3,1.45,2.29,1.45,61.43,4.36,3.71,5.13,5.14,2.9,57.76,6,22.14,11.47,11.47,10.1,58.44,11.48,11.98,11.98,12.4,12.4,63.08,13.17,13.4,12.55,12.54,12.54,12.54,11.98,11.98,11.97,11.97,11.47,11.1,11.47,11.47,11.47,11.47,11.46,11.04,11.46,11.99,11.04,11.03,57.1]}]}}]},{"name":"aim-lock","version":1,"summary":"Closed on the enemy like a machine in 0 of 1 fights; honest players manage 0.4% (over 50 player-matches).","measures":[{"signal":"converges","did":"Closed on the enemy like a machine","of":"fights","chances":1,"successes":0,"honest":{"rate":0.0038,"spread":0.947,"sample":50}},{"signal":"eases","did":"Slowed onto the enemy by an exact formula","of":"fights","chances":1,"successes":0,"honest":{"rate":0.00256,"spread":0.904,"sample":50}},{"signal":"locks-on","did":"Tracked more steadily than a hand","of":"fights with a moving enemy","chances":1,"successes":0,"honest":{"rate":0.075,"spread":0.64,"sample":50}}]},{"name":"reaction-time","version":1,"abstained":"the match gave this player no chance to show it"},{"name":"wall-tracking","version":1,"summary":"Kept up with a hidden, silent enemy in 0 of 2 chances; honest players manage 0.3% (over 50 player-matches).","measures":[{"signal":"follows-unknown","did":"Kept up with a hidden, silent enemy","of":"chances","chances":2,"successes":0,"honest":{"rate":0.0029,"spread":0.736,"sample":50}},{"signal":"follows-hidden","did":"Kept up with a hidden enemy, silent or not,","of":"chances","chances":3,"successes":0,"honest":{"rate":0.002,"spread":0.714,"sample":50}},{"signal":"follows-far","did":"Swung along with a hidden enemy, silent or not,","of":"chances","chances":2,"successes":0,"honest":{"rate":0.00321,"spread":0.716,"sample":50}}]},{"name":"mouse-grid","version":2,"summary":"Left their own mouse grid in 0 of 1 kills; honest players manage 0.2% (over 43 player-matches).","measures":[{"signal":"leaves-grid","did":"Left their own mouse grid","of":"kills","chances":1,"successes":0,"honest":{"rate":0.00232,"spread":1.06,"sample":43}}]},{"name":"outcomes","version":1,"score":0.12614096221074653,"summary":"Hit the head in 1 of 2 later rifle shots that hit; honest players manage 15% (over 28 player-matches).","pooled":true,"measures":[{"signal":"first-shots/rifle","did":"Hit","of":"first rifle shots","chances":1,"successes":0,"honest":{"rate":0.195,"spread":0.503,"sample":28}},{"signal":"later-heads/rifle","did":"Hit the head","of":"later rifle shots that hit","chances":2,"successes":1,"honest":{"rate":0.15,"spread":0.683,"sample":28}},{"signal":"sticky-hits/rifle","did":"Had just hit as well","of":"later rifle shots that hit","chances":2,"successes":0,"honest":{"rate":0.418,"spread":0.454,"sample":28}},{"signal":"one-shot-kills/rifle","did":"Fired only once","of":"rifle kills","chances":1,"successes":0,"honest":{"rate":0.143,"spread":0.651,"sample":28}},{"signal":"wall-kills/rifle","did":"Shot through a wall","of":"rifle kills","chances":1,"successes":0,"honest":{"rate":0.00548,"spread":0.94,"sample":28}},{"signal":"clean-stops/rifle","did":"Stopped firing at once","of":"rifle kills","chances":1,"successes":0,"honest":{"rate":0.113,"spread":0.731,"sample":28}}],"evidence":[{"start":22.05,"end":24.25,"target":"#1","summary":"A later shot of a burst hit the head.","at":24.05,"signal":"later-heads/rifle"}]},{"name":"input-integrity","version":1,"summary":"Looked past straight up or down in 0 of 3 stretches of ten seconds; honest players manage under 0.1% (over 50 player-matches).","certain":true,"measures":[{"signal":"impossible-pitch","did":"Looked past straight up or down","of":"stretches of ten seconds","chances":3,"successes":0,"honest":{"rate":0.000861,"spread":1.04,"sample":50}},{"signal":"overspeed","did":"Outran the top speed","of":"stretches of ten seconds","chances":3,"successes":0,"honest":{"rate":0.0011,"spread":1,"sample":50}},{"signal":"unexplained-turns","did":"Turned onto the enemy without the mouse","of":"fights","chances":1,"successes":0,"honest":{"rate":0.0015,"spread":1.02,"sample":50}}]}]');
INSERT INTO public.appearances VALUES ('1037b3ac5bb0621296f04cab7fabc3557743dac03dd0424bf8d0e22f089e25d8', 5, 3, 'blue', false, 0, 0, 0, 0, 0, false, '{}', '[{"name":"aim-snap","version":1,"abstained":"the player hit no recorded enemy with a gun"},{"name":"aim-lock","version":1,"abstained":"the player hit no recorded enemy with a gun"},{"name":"reaction-time","version":1,"abstained":"the player hit no recorded enemy with a gun"},{"name":"wall-tracking","version":1,"summary":"Kept up with a hidden, silent enemy in 0 of 1 chances; honest players manage 0.3% (over 50 player-matches).","measures":[{"signal":"follows-unknown","did":"Kept up with a hidden, silent enemy","of":"chances","chances":1,"successes":0,"honest":{"rate":0.0029,"spread":0.736,"sample":50}},{"signal":"follows-hidden","did":"Kept up with a hidden enemy, silent or not,","of":"chances","chances":1,"successes":0,"honest":{"rate":0.002,"spread":0.714,"sample":50}}]},{"name":"mouse-grid","version":2,"abstained":"the match gave this player no chance to show it"},{"name":"outcomes","version":1,"abstained":"the match has no gun shots by this player"},{"name":"input-integrity","version":1,"summary":"Looked past straight up or down in 0 of 3 stretches of ten seconds; honest players manage under 0.1% (over 50 player-matches).","certain":true,"measures":[{"signal":"impossible-pitch","did":"Looked past straight up or down","of":"stretches of ten seconds","chances":3,"successes":0,"honest":{"rate":0.000861,"spread":1.04,"sample":50}},{"signal":"overspeed","did":"Outran the top speed","of":"stretches of ten seconds","chances":3,"successes":0,"honest":{"rate":0.0011,"spread":1,"sample":50}}]}]');
INSERT INTO public.assets OVERRIDING SYSTEM VALUE VALUES (1, 'profile', 'skirmish', '', 'profile.toml', 'ccbd3d7313c09ed960d0c69df79f5856e580449136cb63cbce61e1a89df8d980', 4357, 'ready', '', '', true, 1, '2026-12-31 07:26:41.689816+00', 1, '2026-12-31 07:26:33.471825+00');
INSERT INTO public.assets OVERRIDING SYSTEM VALUE VALUES (2, 'baseline', 'arena', '', 'baseline.json', '54c98f2b798a319a54b96404de007aaf365e773adb40a44260ab956855e82ec2', 3083, 'ready', '', '31 norms', true, 1, '2026-12-31 07:26:41.945685+00', 1, '2026-12-31 07:26:33.888471+00');
INSERT INTO public.audit_log OVERRIDING SYSTEM VALUE VALUES (1, '2026-12-31 07:26:33.390712+00', NULL, 'account.created', 'admin', '{"role": "administrator"}');
INSERT INTO public.audit_log OVERRIDING SYSTEM VALUE VALUES (2, '2026-12-31 07:26:33.39435+00', NULL, 'token.issued', 'admin', '{"id": 1, "name": "command line", "scopes": [], "expires_at": null}');
INSERT INTO public.audit_log OVERRIDING SYSTEM VALUE VALUES (3, '2026-12-31 07:26:33.395697+00', NULL, 'link.issued', 'admin', '{"kind": "code"}');
INSERT INTO public.audit_log OVERRIDING SYSTEM VALUE VALUES (4, '2026-12-31 07:26:33.474365+00', 1, 'asset.uploaded', 'ccbd3d7313c09ed960d0c69df79f5856e580449136cb63cbce61e1a89df8d980', '{"id": 1, "file": "profile.toml", "game": "", "kind": "profile", "name": ""}');
INSERT INTO public.audit_log OVERRIDING SYSTEM VALUE VALUES (5, '2026-12-31 07:26:33.693836+00', NULL, 'asset.accepted', 'ccbd3d7313c09ed960d0c69df79f5856e580449136cb63cbce61e1a89df8d980', '{"id": 1, "file": "profile.toml", "game": "skirmish", "kind": "profile", "name": ""}');
INSERT INTO public.audit_log OVERRIDING SYSTEM VALUE VALUES (6, '2026-12-31 07:26:33.88998+00', 1, 'asset.uploaded', '54c98f2b798a319a54b96404de007aaf365e773adb40a44260ab956855e82ec2', '{"id": 2, "file": "baseline.json", "game": "", "kind": "baseline", "name": ""}');
INSERT INTO public.audit_log OVERRIDING SYSTEM VALUE VALUES (7, '2026-12-31 07:26:33.951836+00', NULL, 'asset.accepted', '54c98f2b798a319a54b96404de007aaf365e773adb40a44260ab956855e82ec2', '{"id": 2, "file": "baseline.json", "game": "arena", "kind": "baseline", "name": ""}');
INSERT INTO public.audit_log OVERRIDING SYSTEM VALUE VALUES (8, '2026-12-31 07:26:34.160761+00', NULL, 'replay.rejected', '9bc94ab9b39bfff44297d99f66b2d1dc08ba96658be582098c879d223aa84283', '{}');
INSERT INTO public.audit_log OVERRIDING SYSTEM VALUE VALUES (9, '2026-12-31 07:26:34.221694+00', NULL, 'case.opened', '2bae7b38-1c95-4f2d-a44b-6094db52d846', '{"origin": "detectors"}');
INSERT INTO public.audit_log OVERRIDING SYSTEM VALUE VALUES (10, '2026-12-31 07:26:34.228084+00', NULL, 'evidence.added', '2bae7b38-1c95-4f2d-a44b-6094db52d846', '{"report": "a0365ae2c90cc63d3eb1bb23530329ded87964f114859c5011abd2eea58e84f8", "evidence_revision": 1}');
INSERT INTO public.audit_log OVERRIDING SYSTEM VALUE VALUES (11, '2026-12-31 07:26:34.266068+00', 1, 'vote.cast', '2bae7b38-1c95-4f2d-a44b-6094db52d846', '{"alone": false, "event": "01a2cafe-5115-765b-a530-ff0d3768e8ba", "shadow": false, "verdict": "cheating", "evidence_revision": 1}');
INSERT INTO public.audit_log OVERRIDING SYSTEM VALUE VALUES (12, '2026-12-31 07:26:34.387758+00', NULL, 'case.opened', '0faec77f-fbb3-4469-8bfb-8c234391e48d', '{"origin": "detectors"}');
INSERT INTO public.audit_log OVERRIDING SYSTEM VALUE VALUES (13, '2026-12-31 07:26:34.396488+00', NULL, 'evidence.added', '0faec77f-fbb3-4469-8bfb-8c234391e48d', '{"report": "8849a3c99179f118b7ea8ed7da9a9d636d87f9f0e64f41a6faab11c96416186b", "evidence_revision": 1}');
INSERT INTO public.audit_log OVERRIDING SYSTEM VALUE VALUES (14, '2026-12-31 07:26:34.432538+00', 1, 'note.added', '0faec77f-fbb3-4469-8bfb-8c234391e48d', '{"note": 1}');
INSERT INTO public.audit_log OVERRIDING SYSTEM VALUE VALUES (15, '2026-12-31 07:26:34.445977+00', 1, 'vote.cast', '0faec77f-fbb3-4469-8bfb-8c234391e48d', '{"alone": false, "event": "01a2cafe-51c9-799d-bbaa-11faf261524c", "shadow": false, "verdict": "legitimate", "evidence_revision": 1}');
INSERT INTO public.audit_log OVERRIDING SYSTEM VALUE VALUES (16, '2026-12-31 07:26:34.460939+00', 1, 'appeal.filed', '2bae7b38-1c95-4f2d-a44b-6094db52d846', '{"appeal": 1}');
INSERT INTO public.audit_log OVERRIDING SYSTEM VALUE VALUES (17, '2026-12-31 07:26:34.508455+00', 1, 'replay.downloaded', '7f4934c8844c9362d10f95c5b77d566fb1de47ae4d45b3abe27e51c71b68d02a', '{}');
INSERT INTO public.audit_log OVERRIDING SYSTEM VALUE VALUES (18, '2026-12-31 07:26:34.512439+00', 1, 'replay.downloaded', '1cc080b1e6b41631b3513c7b7d7ff7977611291cd7a5d870c2738f6fbef16126', '{}');
INSERT INTO public.audit_log OVERRIDING SYSTEM VALUE VALUES (19, '2026-12-31 07:26:34.514911+00', 1, 'replay.downloaded', '9bc94ab9b39bfff44297d99f66b2d1dc08ba96658be582098c879d223aa84283', '{}');
INSERT INTO public.audit_log OVERRIDING SYSTEM VALUE VALUES (20, '2026-12-31 07:26:34.5174+00', 1, 'replay.downloaded', 'f6c74851d24662f92912427c7528d17112c857b9aee39721cfefa584d882efff', '{}');
INSERT INTO public.cases VALUES ('2bae7b38-1c95-4f2d-a44b-6094db52d846', 'cs2', 1, NULL, NULL, 'detectors', 'decided', 0.9955023129963297, '{aim-snap}', 0, 1, NULL, NULL, NULL, NULL, NULL, '2026-12-31 07:26:34.218507+00', '2026-12-31 07:26:34.202057+00', '2026-12-31 07:26:34.261017+00', DEFAULT);
INSERT INTO public.cases VALUES ('0faec77f-fbb3-4469-8bfb-8c234391e48d', 'cs2', 3, NULL, NULL, 'detectors', 'decided', 0.9955023129963297, '{aim-snap}', 0, 1, NULL, NULL, NULL, NULL, NULL, '2026-12-31 07:26:34.380805+00', '2026-12-31 07:26:34.359292+00', '2026-12-31 07:26:34.441179+00', DEFAULT);
INSERT INTO public.credentials OVERRIDING SYSTEM VALUE VALUES (2, '\xb1d140b735403ac9ead052a13ea32b54f0c35d268779fffd1eca91cc11d322e6', 1, 'code', '', '{}', '', NULL, '2026-12-31 07:26:33.394607+00', NULL, '2026-12-31 08:26:33.394607+00');
INSERT INTO public.credentials OVERRIDING SYSTEM VALUE VALUES (1, '\xe4640c0dc428da2903388a6d15625787a42ebb525b47a01141ef8f96ad8260f8', 1, 'token', 'command line', '{}', '', NULL, '2026-12-31 07:26:33.388973+00', '2026-12-31 07:26:33.452399+00', NULL);
INSERT INTO public.desk_secret VALUES ('\xe0a4adc68792ab88914f335a624b018cba9cf5f5f5e057b4a5b4b8f52ce14e0c');
INSERT INTO public.detector_queue VALUES ('2bae7b38-1c95-4f2d-a44b-6094db52d846', 'aim-snap', 'cs2', 'decided', -1798701994.261017);
INSERT INTO public.detector_queue VALUES ('0faec77f-fbb3-4469-8bfb-8c234391e48d', 'aim-snap', 'cs2', 'decided', -1798701994.441179);
INSERT INTO public.evidence VALUES (1, 1, '2bae7b38-1c95-4f2d-a44b-6094db52d846', 'a0365ae2c90cc63d3eb1bb23530329ded87964f114859c5011abd2eea58e84f8', 0.9955023129963297, true, false, false);
INSERT INTO public.evidence VALUES (3, 3, '0faec77f-fbb3-4469-8bfb-8c234391e48d', '8849a3c99179f118b7ea8ed7da9a9d636d87f9f0e64f41a6faab11c96416186b', 0.9955023129963297, true, false, false);
INSERT INTO public.evidence_archive VALUES ('fd4c15f9-65ca-4be3-92ca-5256cc34072f', false);
INSERT INTO public.goose_db_version VALUES (1, 0, true, '2026-12-31 07:26:33.251402');
INSERT INTO public.goose_db_version VALUES (2, 1, true, '2026-12-31 07:26:33.257201');
INSERT INTO public.goose_db_version VALUES (3, 2, true, '2026-12-31 07:26:33.274161');
INSERT INTO public.goose_db_version VALUES (4, 3, true, '2026-12-31 07:26:33.308207');
INSERT INTO public.goose_db_version VALUES (5, 4, true, '2026-12-31 07:26:33.343887');
INSERT INTO public.goose_db_version VALUES (6, 5, true, '2026-12-31 07:26:33.35534');
INSERT INTO public.goose_db_version VALUES (7, 6, true, '2026-12-31 07:26:33.362653');
INSERT INTO public.goose_db_version VALUES (8, 7, true, '2026-12-31 07:26:33.369664');
INSERT INTO public.goose_db_version VALUES (9, 8, true, '2026-12-31 07:26:33.371952');
INSERT INTO public.history VALUES (1, 1, 'a0365ae2c90cc63d3eb1bb23530329ded87964f114859c5011abd2eea58e84f8', '2026-12-31 23:59:59+00', '[{"name":"aim-snap","version":1,"score":0.9958468343367168,"flagged":true,"measures":[{"signal":"instant-snaps","did":"Jumped onto the enemy within one tick","of":"fights","chances":30,"successes":30,"honest":{"rate":0.00155,"spread":1.03,"sample":40}},{"signal":"snaps","did":"Snapped onto the enemy and stopped dead","of":"fights","chances":30,"successes":30,"honest":{"rate":0.00686,"spread":0.848,"sample":40}},{"signal":"snaps-back","did":"Jumped onto the enemy for the shot and straight back","of":"fights","chances":30,"successes":0,"honest":{"rate":0.00167,"spread":1.04,"sample":40}}]},{"name":"aim-lock","version":1,"measures":[{"signal":"converges","did":"Closed on the enemy like a machine","of":"fights","chances":30,"successes":0,"honest":{"rate":0.00268,"spread":0.984,"sample":40}},{"signal":"eases","did":"Slowed onto the enemy by an exact formula","of":"fights","chances":30,"successes":0,"honest":{"rate":0.00204,"spread":0.932,"sample":40}}]},{"name":"reaction-time","version":1,"measures":[{"signal":"trigger-delay","did":"Fired after the very same delay","of":"shots just after the crosshair met an enemy","chances":4,"successes":0,"honest":{"rate":0.143,"spread":0.402,"sample":40}}]},{"name":"outcomes","version":1,"score":0.4904398254338362,"pooled":true,"measures":[{"signal":"first-shots/rifle","did":"Hit","of":"first rifle shots","chances":30,"successes":30,"honest":{"rate":0.199,"spread":0.386,"sample":2847}},{"signal":"first-heads/rifle","did":"Hit the head","of":"first rifle shots that hit","chances":30,"successes":0,"honest":{"rate":0.205,"spread":0.478,"sample":2580}}]},{"name":"input-integrity","version":1,"certain":true,"measures":[{"signal":"impossible-pitch","did":"Looked past straight up or down","of":"stretches of ten seconds","chances":12,"successes":0,"honest":{"rate":0.0005,"spread":0.948,"sample":90}},{"signal":"overspeed","did":"Outran the top speed","of":"stretches of ten seconds","chances":12,"successes":0,"honest":{"rate":0.001,"spread":0.924,"sample":90}}]}]');
INSERT INTO public.history VALUES (1, 2, 'a0365ae2c90cc63d3eb1bb23530329ded87964f114859c5011abd2eea58e84f8', '2026-12-31 23:59:59+00', '[{"name":"aim-snap","version":1,"measures":[{"signal":"instant-snaps","did":"Jumped onto the enemy within one tick","of":"fights","chances":30,"successes":0,"honest":{"rate":0.00155,"spread":1.03,"sample":40}},{"signal":"snaps","did":"Snapped onto the enemy and stopped dead","of":"fights","chances":30,"successes":0,"honest":{"rate":0.00686,"spread":0.848,"sample":40}},{"signal":"snaps-back","did":"Jumped onto the enemy for the shot and straight back","of":"fights","chances":30,"successes":0,"honest":{"rate":0.00167,"spread":1.04,"sample":40}}]},{"name":"aim-lock","version":1,"measures":[{"signal":"converges","did":"Closed on the enemy like a machine","of":"fights","chances":30,"successes":0,"honest":{"rate":0.00268,"spread":0.984,"sample":40}},{"signal":"eases","did":"Slowed onto the enemy by an exact formula","of":"fights","chances":30,"successes":0,"honest":{"rate":0.00204,"spread":0.932,"sample":40}}]},{"name":"outcomes","version":1,"score":0.4904398254338362,"pooled":true,"measures":[{"signal":"first-shots/rifle","did":"Hit","of":"first rifle shots","chances":30,"successes":30,"honest":{"rate":0.199,"spread":0.386,"sample":2847}},{"signal":"first-heads/rifle","did":"Hit the head","of":"first rifle shots that hit","chances":30,"successes":0,"honest":{"rate":0.205,"spread":0.478,"sample":2580}}]},{"name":"input-integrity","version":1,"certain":true,"measures":[{"signal":"impossible-pitch","did":"Looked past straight up or down","of":"stretches of ten seconds","chances":12,"successes":0,"honest":{"rate":0.0005,"spread":0.948,"sample":90}},{"signal":"overspeed","did":"Outran the top speed","of":"stretches of ten seconds","chances":12,"successes":0,"honest":{"rate":0.001,"spread":0.924,"sample":90}}]}]');
INSERT INTO public.history VALUES (2, 7, '1037b3ac5bb0621296f04cab7fabc3557743dac03dd0424bf8d0e22f089e25d8', '2025-07-10 06:45:28+00', '[{"name":"wall-tracking","version":1,"measures":[{"signal":"follows-unknown","did":"Kept up with a hidden, silent enemy","of":"chances","chances":4,"successes":0,"honest":{"rate":0.0029,"spread":0.736,"sample":50}},{"signal":"follows-hidden","did":"Kept up with a hidden enemy, silent or not,","of":"chances","chances":4,"successes":0,"honest":{"rate":0.002,"spread":0.714,"sample":50}},{"signal":"follows-far","did":"Swung along with a hidden enemy, silent or not,","of":"chances","chances":2,"successes":0,"honest":{"rate":0.00321,"spread":0.716,"sample":50}}]},{"name":"outcomes","version":1,"score":0.1415135478740433,"pooled":true,"measures":[{"signal":"first-shots/smg","did":"Hit","of":"first smg shots","chances":1,"successes":0,"honest":{"rate":0.214,"spread":0.646,"sample":11}}]},{"name":"input-integrity","version":1,"certain":true,"measures":[{"signal":"impossible-pitch","did":"Looked past straight up or down","of":"stretches of ten seconds","chances":3,"successes":0,"honest":{"rate":0.000861,"spread":1.04,"sample":50}},{"signal":"overspeed","did":"Outran the top speed","of":"stretches of ten seconds","chances":3,"successes":0,"honest":{"rate":0.0011,"spread":1,"sample":50}}]}]');
INSERT INTO public.history VALUES (2, 6, '1037b3ac5bb0621296f04cab7fabc3557743dac03dd0424bf8d0e22f089e25d8', '2025-07-10 06:45:28+00', '[{"name":"aim-snap","version":1,"measures":[{"signal":"instant-snaps","did":"Jumped onto the enemy within one tick","of":"fights","chances":1,"successes":0,"honest":{"rate":0.0015,"spread":1.02,"sample":50}},{"signal":"snaps","did":"Snapped onto the enemy and stopped dead","of":"fights","chances":1,"successes":0,"honest":{"rate":0.016,"spread":0.954,"sample":50}},{"signal":"snaps-back","did":"Jumped onto the enemy for the shot and straight back","of":"fights","chances":1,"successes":0,"honest":{"rate":0.00115,"spread":1.06,"sample":50}}]},{"name":"aim-lock","version":1,"score":0.29848984512990717,"measures":[{"signal":"converges","did":"Closed on the enemy like a machine","of":"fights","chances":1,"successes":0,"honest":{"rate":0.0038,"spread":0.947,"sample":50}},{"signal":"eases","did":"Slowed onto the enemy by an exact formula","of":"fights","chances":1,"successes":0,"honest":{"rate":0.00256,"spread":0.904,"sample":50}},{"signal":"locks-on","did":"Tracked more steadily than a hand","of":"fights with a moving enemy","chances":1,"successes":1,"honest":{"rate":0.075,"spread":0.64,"sample":50}}]},{"name":"wall-tracking","version":1,"measures":[{"signal":"follows-hidden","did":"Kept up with a hidden enemy, silent or not,","of":"chances","chances":2,"successes":0,"honest":{"rate":0.002,"spread":0.714,"sample":50}},{"signal":"follows-far","did":"Swung along with a hidden enemy, silent or not,","of":"chances","chances":1,"successes":0,"honest":{"rate":0.00321,"spread":0.716,"sample":50}}]},{"name":"mouse-grid","version":2,"measures":[{"signal":"leaves-grid","did":"Left their own mouse grid","of":"kills","chances":1,"successes":0,"honest":{"rate":0.00232,"spread":1.06,"sample":43}}]},{"name":"outcomes","version":1,"score":0.20027565695523067,"pooled":true,"measures":[{"signal":"first-shots/rifle","did":"Hit","of":"first rifle shots","chances":2,"successes":0,"honest":{"rate":0.195,"spread":0.503,"sample":28}},{"signal":"later-heads/rifle","did":"Hit the head","of":"later rifle shots that hit","chances":5,"successes":0,"honest":{"rate":0.15,"spread":0.683,"sample":28}},{"signal":"sticky-hits/rifle","did":"Had just hit as well","of":"later rifle shots that hit","chances":5,"successes":3,"honest":{"rate":0.418,"spread":0.454,"sample":28}},{"signal":"one-shot-kills/rifle","did":"Fired only once","of":"rifle kills","chances":1,"successes":0,"honest":{"rate":0.143,"spread":0.651,"sample":28}},{"signal":"wall-kills/rifle","did":"Shot through a wall","of":"rifle kills","chances":1,"successes":0,"honest":{"rate":0.00548,"spread":0.94,"sample":28}},{"signal":"clean-stops/rifle","did":"Stopped firing at once","of":"rifle kills","chances":1,"successes":1,"honest":{"rate":0.113,"spread":0.731,"sample":28}}]},{"name":"input-integrity","version":1,"certain":true,"measures":[{"signal":"impossible-pitch","did":"Looked past straight up or down","of":"stretches of ten seconds","chances":3,"successes":0,"honest":{"rate":0.000861,"spread":1.04,"sample":50}},{"signal":"overspeed","did":"Outran the top speed","of":"stretches of ten seconds","chances":3,"successes":0,"honest":{"rate":0.0011,"spread":1,"sample":50}},{"signal":"unexplained-turns","did":"Turned onto the enemy without the mouse","of":"fights","chances":1,"successes":0,"honest":{"rate":0.0015,"spread":1.02,"sample":50}}]}]');
INSERT INTO public.history VALUES (2, 8, '1037b3ac5bb0621296f04cab7fabc3557743dac03dd0424bf8d0e22f089e25d8', '2025-07-10 06:45:28+00', '[{"name":"aim-snap","version":1,"score":0.46223238287954466,"measures":[{"signal":"instant-snaps","did":"Jumped onto the enemy within one tick","of":"fights","chances":1,"successes":1,"honest":{"rate":0.0015,"spread":1.02,"sample":50}},{"signal":"snaps","did":"Snapped onto the enemy and stopped dead","of":"fights","chances":1,"successes":1,"honest":{"rate":0.016,"spread":0.954,"sample":50}},{"signal":"snaps-back","did":"Jumped onto the enemy for the shot and straight back","of":"fights","chances":1,"successes":0,"honest":{"rate":0.00115,"spread":1.06,"sample":50}}]},{"name":"aim-lock","version":1,"measures":[{"signal":"converges","did":"Closed on the enemy like a machine","of":"fights","chances":1,"successes":0,"honest":{"rate":0.0038,"spread":0.947,"sample":50}},{"signal":"eases","did":"Slowed onto the enemy by an exact formula","of":"fights","chances":1,"successes":0,"honest":{"rate":0.00256,"spread":0.904,"sample":50}},{"signal":"locks-on","did":"Tracked more steadily than a hand","of":"fights with a moving enemy","chances":1,"successes":0,"honest":{"rate":0.075,"spread":0.64,"sample":50}}]},{"name":"wall-tracking","version":1,"measures":[{"signal":"follows-unknown","did":"Kept up with a hidden, silent enemy","of":"chances","chances":2,"successes":0,"honest":{"rate":0.0029,"spread":0.736,"sample":50}},{"signal":"follows-hidden","did":"Kept up with a hidden enemy, silent or not,","of":"chances","chances":3,"successes":0,"honest":{"rate":0.002,"spread":0.714,"sample":50}},{"signal":"follows-far","did":"Swung along with a hidden enemy, silent or not,","of":"chances","chances":2,"successes":0,"honest":{"rate":0.00321,"spread":0.716,"sample":50}}]},{"name":"mouse-grid","version":2,"measures":[{"signal":"leaves-grid","did":"Left their own mouse grid","of":"kills","chances":1,"successes":0,"honest":{"rate":0.00232,"spread":1.06,"sample":43}}]},{"name":"outcomes","version":1,"score":0.12614096221074653,"pooled":true,"measures":[{"signal":"first-shots/rifle","did":"Hit","of":"first rifle shots","chances":1,"successes":0,"honest":{"rate":0.195,"spread":0.503,"sample":28}},{"signal":"later-heads/rifle","did":"Hit the head","of":"later rifle shots that hit","chances":2,"successes":1,"honest":{"rate":0.15,"spread":0.683,"sample":28}},{"signal":"sticky-hits/rifle","did":"Had just hit as well","of":"later rifle shots that hit","chances":2,"successes":0,"honest":{"rate":0.418,"spread":0.454,"sample":28}},{"signal":"one-shot-kills/rifle","did":"Fired only once","of":"rifle kills","chances":1,"successes":0,"honest":{"rate":0.143,"spread":0.651,"sample":28}},{"signal":"wall-kills/rifle","did":"Shot through a wall","of":"rifle kills","chances":1,"successes":0,"honest":{"rate":0.00548,"spread":0.94,"sample":28}},{"signal":"clean-stops/rifle","did":"Stopped firing at once","of":"rifle kills","chances":1,"successes":0,"honest":{"rate":0.113,"spread":0.731,"sample":28}}]},{"name":"input-integrity","version":1,"certain":true,"measures":[{"signal":"impossible-pitch","did":"Looked past straight up or down","of":"stretches of ten seconds","chances":3,"successes":0,"honest":{"rate":0.000861,"spread":1.04,"sample":50}},{"signal":"overspeed","did":"Outran the top speed","of":"stretches of ten seconds","chances":3,"successes":0,"honest":{"rate":0.0011,"spread":1,"sample":50}},{"signal":"unexplained-turns","did":"Turned onto the enemy without the mouse","of":"fights","chances":1,"successes":0,"honest":{"rate":0.0015,"spread":1.02,"sample":50}}]}]');
INSERT INTO public.history VALUES (2, 5, '1037b3ac5bb0621296f04cab7fabc3557743dac03dd0424bf8d0e22f089e25d8', '2025-07-10 06:45:28+00', '[{"name":"wall-tracking","version":1,"measures":[{"signal":"follows-unknown","did":"Kept up with a hidden, silent enemy","of":"chances","chances":1,"successes":0,"honest":{"rate":0.0029,"spread":0.736,"sample":50}},{"signal":"follows-hidden","did":"Kept up with a hidden enemy, silent or not,","of":"chances","chances":1,"successes":0,"honest":{"rate":0.002,"spread":0.714,"sample":50}}]},{"name":"input-integrity","version":1,"certain":true,"measures":[{"signal":"impossible-pitch","did":"Looked past straight up or down","of":"stretches of ten seconds","chances":3,"successes":0,"honest":{"rate":0.000861,"spread":1.04,"sample":50}},{"signal":"overspeed","did":"Outran the top speed","of":"stretches of ten seconds","chances":3,"successes":0,"honest":{"rate":0.0011,"spread":1,"sample":50}}]}]');
INSERT INTO public.history VALUES (3, 3, '8849a3c99179f118b7ea8ed7da9a9d636d87f9f0e64f41a6faab11c96416186b', '2026-12-31 23:59:59+00', '[{"name":"aim-snap","version":1,"score":0.9958468343367168,"flagged":true,"measures":[{"signal":"instant-snaps","did":"Jumped onto the enemy within one tick","of":"fights","chances":30,"successes":30,"honest":{"rate":0.00155,"spread":1.03,"sample":40}},{"signal":"snaps","did":"Snapped onto the enemy and stopped dead","of":"fights","chances":30,"successes":30,"honest":{"rate":0.00686,"spread":0.848,"sample":40}},{"signal":"snaps-back","did":"Jumped onto the enemy for the shot and straight back","of":"fights","chances":30,"successes":0,"honest":{"rate":0.00167,"spread":1.04,"sample":40}}]},{"name":"aim-lock","version":1,"measures":[{"signal":"converges","did":"Closed on the enemy like a machine","of":"fights","chances":30,"successes":0,"honest":{"rate":0.00268,"spread":0.984,"sample":40}},{"signal":"eases","did":"Slowed onto the enemy by an exact formula","of":"fights","chances":30,"successes":0,"honest":{"rate":0.00204,"spread":0.932,"sample":40}}]},{"name":"reaction-time","version":1,"measures":[{"signal":"trigger-delay","did":"Fired after the very same delay","of":"shots just after the crosshair met an enemy","chances":4,"successes":0,"honest":{"rate":0.143,"spread":0.402,"sample":40}}]},{"name":"outcomes","version":1,"score":0.4904398254338362,"pooled":true,"measures":[{"signal":"first-shots/rifle","did":"Hit","of":"first rifle shots","chances":30,"successes":30,"honest":{"rate":0.199,"spread":0.386,"sample":2847}},{"signal":"first-heads/rifle","did":"Hit the head","of":"first rifle shots that hit","chances":30,"successes":0,"honest":{"rate":0.205,"spread":0.478,"sample":2580}}]},{"name":"input-integrity","version":1,"certain":true,"measures":[{"signal":"impossible-pitch","did":"Looked past straight up or down","of":"stretches of ten seconds","chances":12,"successes":0,"honest":{"rate":0.0005,"spread":0.948,"sample":90}},{"signal":"overspeed","did":"Outran the top speed","of":"stretches of ten seconds","chances":12,"successes":0,"honest":{"rate":0.001,"spread":0.924,"sample":90}}]}]');
INSERT INTO public.history VALUES (3, 2, '8849a3c99179f118b7ea8ed7da9a9d636d87f9f0e64f41a6faab11c96416186b', '2026-12-31 23:59:59+00', '[{"name":"aim-snap","version":1,"measures":[{"signal":"instant-snaps","did":"Jumped onto the enemy within one tick","of":"fights","chances":30,"successes":0,"honest":{"rate":0.00155,"spread":1.03,"sample":40}},{"signal":"snaps","did":"Snapped onto the enemy and stopped dead","of":"fights","chances":30,"successes":0,"honest":{"rate":0.00686,"spread":0.848,"sample":40}},{"signal":"snaps-back","did":"Jumped onto the enemy for the shot and straight back","of":"fights","chances":30,"successes":0,"honest":{"rate":0.00167,"spread":1.04,"sample":40}}]},{"name":"aim-lock","version":1,"measures":[{"signal":"converges","did":"Closed on the enemy like a machine","of":"fights","chances":30,"successes":0,"honest":{"rate":0.00268,"spread":0.984,"sample":40}},{"signal":"eases","did":"Slowed onto the enemy by an exact formula","of":"fights","chances":30,"successes":0,"honest":{"rate":0.00204,"spread":0.932,"sample":40}}]},{"name":"outcomes","version":1,"score":0.4904398254338362,"pooled":true,"measures":[{"signal":"first-shots/rifle","did":"Hit","of":"first rifle shots","chances":30,"successes":30,"honest":{"rate":0.199,"spread":0.386,"sample":2847}},{"signal":"first-heads/rifle","did":"Hit the head","of":"first rifle shots that hit","chances":30,"successes":0,"honest":{"rate":0.205,"spread":0.478,"sample":2580}}]},{"name":"input-integrity","version":1,"certain":true,"measures":[{"signal":"impossible-pitch","did":"Looked past straight up or down","of":"stretches of ten seconds","chances":12,"successes":0,"honest":{"rate":0.0005,"spread":0.948,"sample":90}},{"signal":"overspeed","did":"Outran the top speed","of":"stretches of ten seconds","chances":12,"successes":0,"honest":{"rate":0.001,"spread":0.924,"sample":90}}]}]');
INSERT INTO public.matches OVERRIDING SYSTEM VALUE VALUES (1, 'cs2', 'm1', '2026-12-31 07:26:34.144564+00', 'a0365ae2c90cc63d3eb1bb23530329ded87964f114859c5011abd2eea58e84f8', '{}', NULL);
INSERT INTO public.matches OVERRIDING SYSTEM VALUE VALUES (2, 'arena', 'm-d20feff89263', '2026-12-31 07:26:34.30145+00', '1037b3ac5bb0621296f04cab7fabc3557743dac03dd0424bf8d0e22f089e25d8', '{}', NULL);
INSERT INTO public.matches OVERRIDING SYSTEM VALUE VALUES (3, 'cs2', 'm2', '2026-12-31 07:26:34.303277+00', '8849a3c99179f118b7ea8ed7da9a9d636d87f9f0e64f41a6faab11c96416186b', '{}', NULL);
INSERT INTO public.notes OVERRIDING SYSTEM VALUE VALUES (1, '0faec77f-fbb3-4469-8bfb-8c234391e48d', 1, 'note', 'Ünïcode, ''quotes'' and \ stay.', NULL, NULL, NULL, '2026-12-31 07:26:34.428371+00');
INSERT INTO public.outbox OVERRIDING SYSTEM VALUE VALUES (1, 1, 'verdict', 'cs2', '01a2cafe-5115-765b-a530-ff0d3768e8ba', 1, '\x7b227370656376657273696f6e223a22312e30222c226964223a2230316132636166652d353131352d373635622d613533302d666630643337363865386261222c22736f75726365223a222f68696e6473696768742f726576696577617069222c2274797065223a2268696e6473696768742e766572646963742e7631222c227375626a656374223a2232626165376233382d316339352d346632642d613434622d363039346462353264383436222c2274696d65223a22323032362d31322d33315430373a32363a33342e3236313031375a222c2264617461636f6e74656e7474797065223a226170706c69636174696f6e2f6a736f6e222c2264617461223a7b22636173655f6964223a2232626165376233382d316339352d346632642d613434622d363039346462353264383436222c2273657175656e6365223a312c22656666656374223a22636f6e76696374222c2273757065727365646573223a6e756c6c2c2267616d65223a22637332222c22706c617965725f6964223a2263686561746572222c2269645f73636f7065223a226163636f756e74222c2276657264696374223a226368656174696e67222c22706c617965725f636f6e766963746564223a747275652c2263617465676f72696573223a5b2261696d626f74225d2c2273746174656d656e74223a224175746f6d6174656420636865636b7320666c616767656420796f757220706c61792e2041206d6f64657261746f7220726576696577656420697420616e6420666f756e64207468617420796f7520636865617465642e222c226175746f6d617465645f646574656374696f6e223a747275652c226175746f6d617465645f6465636973696f6e223a66616c73652c226d617463686573223a5b7b226964223a226d31222c22737461727465645f6174223a22323032362d31322d33315430373a32363a33342e3134343536345a222c227265706c61795f736861323536223a2266366337343835316432343636326639323931323432376337353238643137313132633835376239616565333937323163666566613538346438383265666666227d5d2c226465746563746f7273223a5b7b226e616d65223a2261696d2d736e6170222c2276657273696f6e223a317d5d2c22646563696465645f6174223a22323032362d31322d33315430373a32363a33342e3236313031375a227d7d', '2026-12-31 07:26:34.252176+00', '2026-12-31 07:26:34.269526+00', 1, NULL);
INSERT INTO public.outbox OVERRIDING SYSTEM VALUE VALUES (2, 2, 'verdict', 'cs2', '01a2cafe-51c9-799d-bbaa-11faf261524c', 3, '\x7b227370656376657273696f6e223a22312e30222c226964223a2230316132636166652d353163392d373939642d626261612d313166616632363135323463222c22736f75726365223a222f68696e6473696768742f726576696577617069222c2274797065223a2268696e6473696768742e766572646963742e7631222c227375626a656374223a2230666165633737662d666262332d343436392d386266622d386332333433393165343864222c2274696d65223a22323032362d31322d33315430373a32363a33342e3434313137395a222c2264617461636f6e74656e7474797065223a226170706c69636174696f6e2f6a736f6e222c2264617461223a7b22636173655f6964223a2230666165633737662d666262332d343436392d386266622d386332333433393165343864222c2273657175656e6365223a312c22656666656374223a226e6f6e65222c2273757065727365646573223a6e756c6c2c2267616d65223a22637332222c22706c617965725f6964223a22636c6561726564222c2269645f73636f7065223a226163636f756e74222c2276657264696374223a226c65676974696d617465222c22706c617965725f636f6e766963746564223a66616c73652c2263617465676f72696573223a5b5d2c2273746174656d656e74223a224175746f6d6174656420636865636b7320666c616767656420796f757220706c61792e2041206d6f64657261746f7220726576696577656420697420616e6420666f756e64206e6f206368656174696e672e222c226175746f6d617465645f646574656374696f6e223a747275652c226175746f6d617465645f6465636973696f6e223a66616c73652c226d617463686573223a5b7b226964223a226d32222c22737461727465645f6174223a22323032362d31322d33315430373a32363a33342e3330333237375a222c227265706c61795f736861323536223a2237663439333463383834346339333632643130663935633562373764353636666231646534376165346434356233616265323765353163373162363864303261227d5d2c226465746563746f7273223a5b7b226e616d65223a2261696d2d736e6170222c2276657273696f6e223a317d5d2c22646563696465645f6174223a22323032362d31322d33315430373a32363a33342e3434313137395a227d7d', '2026-12-31 07:26:34.433742+00', '2026-12-31 07:26:34.451827+00', 2, NULL);
INSERT INTO public.players OVERRIDING SYSTEM VALUE VALUES (2, 'cs2', 'honest', NULL, '', '-infinity', 0, NULL);
INSERT INTO public.players OVERRIDING SYSTEM VALUE VALUES (1, 'cs2', 'cheater', NULL, '', '-infinity', 1, NULL);
INSERT INTO public.players OVERRIDING SYSTEM VALUE VALUES (7, 'arena', 'p-d9ad7ad83e79', NULL, 'TidalHeron', '2025-07-10 06:45:28+00', 0, NULL);
INSERT INTO public.players OVERRIDING SYSTEM VALUE VALUES (6, 'arena', 'p-b072439dcda3', NULL, 'JadeOtter', '2025-07-10 06:45:28+00', 0, NULL);
INSERT INTO public.players OVERRIDING SYSTEM VALUE VALUES (8, 'arena', 'p-e86835bb95b0', NULL, 'VelvetIbex', '2025-07-10 06:45:28+00', 0, NULL);
INSERT INTO public.players OVERRIDING SYSTEM VALUE VALUES (5, 'arena', 'p-18735594e37f', NULL, 'FrostyFerret', '2025-07-10 06:45:28+00', 0, NULL);
INSERT INTO public.players OVERRIDING SYSTEM VALUE VALUES (3, 'cs2', 'cleared', NULL, '', '-infinity', 1, NULL);
INSERT INTO public.replay_files VALUES ('9bc94ab9b39bfff44297d99f66b2d1dc08ba96658be582098c879d223aa84283', '9bc94ab9b39bfff44297d99f66b2d1dc08ba96658be582098c879d223aa84283');
INSERT INTO public.replay_files VALUES ('f6c74851d24662f92912427c7528d17112c857b9aee39721cfefa584d882efff', 'f6c74851d24662f92912427c7528d17112c857b9aee39721cfefa584d882efff');
INSERT INTO public.replay_files VALUES ('f6c74851d24662f92912427c7528d17112c857b9aee39721cfefa584d882efff', 'b3081f60ffe6a503cc393a01f4e6fc72260b07d424e5bf45290fd119913a9fbf');
INSERT INTO public.replay_files VALUES ('f6c74851d24662f92912427c7528d17112c857b9aee39721cfefa584d882efff', '6df055260e5fc1b957f8b25d3843ba520434b8873dbfe429a1adea53fb3a5342');
INSERT INTO public.replay_files VALUES ('f6c74851d24662f92912427c7528d17112c857b9aee39721cfefa584d882efff', '5f10ca789e5a6ebc2015b93759656d66623f082c477f14c4f4b269d71e0c7a7d');
INSERT INTO public.replay_files VALUES ('1cc080b1e6b41631b3513c7b7d7ff7977611291cd7a5d870c2738f6fbef16126', '1cc080b1e6b41631b3513c7b7d7ff7977611291cd7a5d870c2738f6fbef16126');
INSERT INTO public.replay_files VALUES ('7f4934c8844c9362d10f95c5b77d566fb1de47ae4d45b3abe27e51c71b68d02a', '7f4934c8844c9362d10f95c5b77d566fb1de47ae4d45b3abe27e51c71b68d02a');
INSERT INTO public.replay_files VALUES ('7f4934c8844c9362d10f95c5b77d566fb1de47ae4d45b3abe27e51c71b68d02a', '17e145f14fd18e18835df0eb763f468245b2519bdaee67a712128c02b13e788e');
INSERT INTO public.replay_files VALUES ('7f4934c8844c9362d10f95c5b77d566fb1de47ae4d45b3abe27e51c71b68d02a', '6df055260e5fc1b957f8b25d3843ba520434b8873dbfe429a1adea53fb3a5342');
INSERT INTO public.replay_files VALUES ('7f4934c8844c9362d10f95c5b77d566fb1de47ae4d45b3abe27e51c71b68d02a', '5f10ca789e5a6ebc2015b93759656d66623f082c477f14c4f4b269d71e0c7a7d');
INSERT INTO public.replay_files VALUES ('1cc080b1e6b41631b3513c7b7d7ff7977611291cd7a5d870c2738f6fbef16126', '4e2b3bae1d81a4ff82bad9e78655817bd9b534461436e0522de70ec7efcae44b');
INSERT INTO public.replay_files VALUES ('1cc080b1e6b41631b3513c7b7d7ff7977611291cd7a5d870c2738f6fbef16126', '9940d146b6a3f9c271ca620bfacceac5e05cf9bde9775358522da4c808ca7320');
INSERT INTO public.replay_files VALUES ('1cc080b1e6b41631b3513c7b7d7ff7977611291cd7a5d870c2738f6fbef16126', '7e869f2194629ff07461df5ad67959d78634a08cb0359f023855f0dc97e93a68');
INSERT INTO public.replays OVERRIDING SYSTEM VALUE VALUES ('9bc94ab9b39bfff44297d99f66b2d1dc08ba96658be582098c879d223aa84283', 2, 'notes.txt', 8, 'rejected', 1, 'notes.txt: the format is unknown: the file starts with "no match", and a match is an .hsr replay, a demo of CS2 or QuakeWorld, a zip or a folder of match.json, ticks.csv and events.csv, or the tables of demoparser2', '', '{}', NULL, '2026-12-31 07:26:34.147505+00', '2026-12-31 07:26:34.147505+00', '2026-12-31 07:26:34.159967+00', NULL, NULL);
INSERT INTO public.replays OVERRIDING SYSTEM VALUE VALUES ('f6c74851d24662f92912427c7528d17112c857b9aee39721cfefa584d882efff', 1, 'm1.zip', 41266, 'analysed', 1, NULL, '', '{}', 1, '2026-12-31 07:26:34.144564+00', '2026-12-31 07:26:34.144564+00', '2026-12-31 07:26:34.202057+00', NULL, NULL);
INSERT INTO public.replays OVERRIDING SYSTEM VALUE VALUES ('1cc080b1e6b41631b3513c7b7d7ff7977611291cd7a5d870c2738f6fbef16126', 3, 'hybrid.hsr', 7846, 'analysed', 1, NULL, '', '{}', 2, '2026-12-31 07:26:34.30145+00', '2026-12-31 07:26:34.30145+00', '2026-12-31 07:26:34.358151+00', NULL, NULL);
INSERT INTO public.replays OVERRIDING SYSTEM VALUE VALUES ('7f4934c8844c9362d10f95c5b77d566fb1de47ae4d45b3abe27e51c71b68d02a', 4, 'm2.zip', 41278, 'analysed', 1, NULL, '', '{}', 3, '2026-12-31 07:26:34.303277+00', '2026-12-31 07:26:34.303277+00', '2026-12-31 07:26:34.359292+00', NULL, NULL);
INSERT INTO public.reports VALUES ('a0365ae2c90cc63d3eb1bb23530329ded87964f114859c5011abd2eea58e84f8', 1, 'f6c74851d24662f92912427c7528d17112c857b9aee39721cfefa584d882efff', '', NULL, 64, 0, 119, '{}', 0.001, '{"profile": "55b59cc1c269383513aff3862b0bbe282cf7aabc710cd079590681f10e183a13", "baseline": "5d7549b077dbd37bc5d04f8407b3da20050a8a4adc582d23637748186895827b"}', 8, 9, '2026-12-31 07:26:34.202057+00');
INSERT INTO public.reports VALUES ('8849a3c99179f118b7ea8ed7da9a9d636d87f9f0e64f41a6faab11c96416186b', 3, '7f4934c8844c9362d10f95c5b77d566fb1de47ae4d45b3abe27e51c71b68d02a', '', NULL, 64, 0, 119, '{}', 0.001, '{"profile": "55b59cc1c269383513aff3862b0bbe282cf7aabc710cd079590681f10e183a13", "baseline": "5d7549b077dbd37bc5d04f8407b3da20050a8a4adc582d23637748186895827b"}', 8, 9, '2026-12-31 07:26:34.359292+00');
INSERT INTO public.reports VALUES ('1037b3ac5bb0621296f04cab7fabc3557743dac03dd0424bf8d0e22f089e25d8', 2, '1cc080b1e6b41631b3513c7b7d7ff7977611291cd7a5d870c2738f6fbef16126', 'kiln', '2025-07-10 06:45:28+00', 60, 0, 29.983333333333334, '{}', 0.001, '{"map": "839be70a601b8f02f8fc8579f2b0b3ffcb513bce22878c68ff1920847f270da4", "profile": "9093ac86eb84db1f46ac4876cd1348120ace02572a297f059c5d99fc2747656e", "baseline": "54c98f2b798a319a54b96404de007aaf365e773adb40a44260ab956855e82ec2"}', 8, 17, '2026-12-31 07:26:34.358151+00');
INSERT INTO public.verdicts OVERRIDING SYSTEM VALUE VALUES ('01a2cafe-5115-765b-a530-ff0d3768e8ba', 1, '2bae7b38-1c95-4f2d-a44b-6094db52d846', 1, false, 1, 1, 'cheating', 'convict', '{aimbot}', '[{"name": "aim-snap", "version": 1}]', NULL, '2026-12-31 07:26:34.261017+00');
INSERT INTO public.verdicts OVERRIDING SYSTEM VALUE VALUES ('01a2cafe-51c9-799d-bbaa-11faf261524c', 2, '0faec77f-fbb3-4469-8bfb-8c234391e48d', 3, false, 1, 2, 'legitimate', 'none', '{}', '[{"name": "aim-snap", "version": 1}]', NULL, '2026-12-31 07:26:34.441179+00');
INSERT INTO public.views VALUES ('a0365ae2c90cc63d3eb1bb23530329ded87964f114859c5011abd2eea58e84f8', 'b3081f60ffe6a503cc393a01f4e6fc72260b07d424e5bf45290fd119913a9fbf', '6df055260e5fc1b957f8b25d3843ba520434b8873dbfe429a1adea53fb3a5342', '5f10ca789e5a6ebc2015b93759656d66623f082c477f14c4f4b269d71e0c7a7d', NULL, NULL, 0, NULL);
INSERT INTO public.views VALUES ('8849a3c99179f118b7ea8ed7da9a9d636d87f9f0e64f41a6faab11c96416186b', '17e145f14fd18e18835df0eb763f468245b2519bdaee67a712128c02b13e788e', '6df055260e5fc1b957f8b25d3843ba520434b8873dbfe429a1adea53fb3a5342', '5f10ca789e5a6ebc2015b93759656d66623f082c477f14c4f4b269d71e0c7a7d', NULL, NULL, 0, NULL);
INSERT INTO public.views VALUES ('1037b3ac5bb0621296f04cab7fabc3557743dac03dd0424bf8d0e22f089e25d8', '4e2b3bae1d81a4ff82bad9e78655817bd9b534461436e0522de70ec7efcae44b', '9940d146b6a3f9c271ca620bfacceac5e05cf9bde9775358522da4c808ca7320', '7e869f2194629ff07461df5ad67959d78634a08cb0359f023855f0dc97e93a68', NULL, NULL, 1, NULL);
INSERT INTO public.votes OVERRIDING SYSTEM VALUE VALUES (1, '2bae7b38-1c95-4f2d-a44b-6094db52d846', 1, 'cheating', '{aimbot}', 'seen', 1, false, '2026-12-31 07:26:34.25857+00');
INSERT INTO public.votes OVERRIDING SYSTEM VALUE VALUES (2, '0faec77f-fbb3-4469-8bfb-8c234391e48d', 1, 'legitimate', '{}', 'Fast, and no more.', 1, false, '2026-12-31 07:26:34.438958+00');
SELECT pg_catalog.setval('public.accounts_id_seq', 1, true);
SELECT pg_catalog.setval('public.appeals_id_seq', 1, true);
SELECT pg_catalog.setval('public.assets_id_seq', 2, true);
SELECT pg_catalog.setval('public.audit_log_id_seq', 20, true);
SELECT pg_catalog.setval('public.credentials_id_seq', 2, true);
SELECT pg_catalog.setval('public.deliveries_id_seq', 1, false);
SELECT pg_catalog.setval('public.goose_db_version_id_seq', 9, true);
SELECT pg_catalog.setval('public.live_matches_id_seq', 1, false);
SELECT pg_catalog.setval('public.match_links_id_seq', 1, false);
SELECT pg_catalog.setval('public.matches_id_seq', 3, true);
SELECT pg_catalog.setval('public.notes_id_seq', 1, true);
SELECT pg_catalog.setval('public.outbox_id_seq', 2, true);
SELECT pg_catalog.setval('public.outbox_position', 2, true);
SELECT pg_catalog.setval('public.players_id_seq', 8, true);
SELECT pg_catalog.setval('public.reanalyses_id_seq', 1, false);
SELECT pg_catalog.setval('public.replays_arrival_seq', 4, true);
SELECT pg_catalog.setval('public.reruns_id_seq', 1, false);
SELECT pg_catalog.setval('public.verdicts_number_seq', 2, true);
SELECT pg_catalog.setval('public.votes_id_seq', 2, true);
ALTER TABLE ONLY public.accounts
    ADD CONSTRAINT accounts_issuer_subject_key UNIQUE (issuer, subject);
ALTER TABLE ONLY public.accounts
    ADD CONSTRAINT accounts_name_key UNIQUE (name);
ALTER TABLE ONLY public.accounts
    ADD CONSTRAINT accounts_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.appeals
    ADD CONSTRAINT appeals_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.appearances
    ADD CONSTRAINT appearances_pkey PRIMARY KEY (report, player_id);
ALTER TABLE ONLY public.assets
    ADD CONSTRAINT assets_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.audit_log
    ADD CONSTRAINT audit_log_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.cases
    ADD CONSTRAINT cases_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.cases
    ADD CONSTRAINT cases_player_id_id_key UNIQUE (player_id, id);
ALTER TABLE ONLY public.credentials
    ADD CONSTRAINT credentials_hash_key UNIQUE (hash);
ALTER TABLE ONLY public.credentials
    ADD CONSTRAINT credentials_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.cut_replays
    ADD CONSTRAINT cut_replays_pkey PRIMARY KEY (replay);
ALTER TABLE ONLY public.deliveries
    ADD CONSTRAINT deliveries_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.deliveries
    ADD CONSTRAINT deliveries_webhook_id_message_id_key UNIQUE (webhook_id, message_id);
ALTER TABLE ONLY public.detector_queue
    ADD CONSTRAINT detector_queue_pkey PRIMARY KEY (id, detector);
ALTER TABLE ONLY public.evidence_archive
    ADD CONSTRAINT evidence_archive_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.evidence
    ADD CONSTRAINT evidence_pkey PRIMARY KEY (match_id, player_id);
ALTER TABLE ONLY public.game_settings
    ADD CONSTRAINT game_settings_pkey PRIMARY KEY (game);
ALTER TABLE ONLY public.goose_db_version
    ADD CONSTRAINT goose_db_version_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.history
    ADD CONSTRAINT history_pkey PRIMARY KEY (match_id, player_id);
ALTER TABLE ONLY public.known_answers
    ADD CONSTRAINT known_answers_pkey PRIMARY KEY (case_id);
ALTER TABLE ONLY public.live_holds
    ADD CONSTRAINT live_holds_pkey PRIMARY KEY (replay);
ALTER TABLE ONLY public.live_matches
    ADD CONSTRAINT live_matches_game_external_id_recording_key UNIQUE (game, external_id, recording);
ALTER TABLE ONLY public.live_matches
    ADD CONSTRAINT live_matches_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.live_parts
    ADD CONSTRAINT live_parts_pkey PRIMARY KEY (match_id, number);
ALTER TABLE ONLY public.live_segments
    ADD CONSTRAINT live_segments_pkey PRIMARY KEY (match_id, index);
ALTER TABLE ONLY public.match_links
    ADD CONSTRAINT match_links_hash_key UNIQUE (hash);
ALTER TABLE ONLY public.match_links
    ADD CONSTRAINT match_links_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.matches
    ADD CONSTRAINT matches_game_external_id_key UNIQUE (game, external_id);
ALTER TABLE ONLY public.matches
    ADD CONSTRAINT matches_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.notes
    ADD CONSTRAINT notes_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.outbox
    ADD CONSTRAINT outbox_message_id_key UNIQUE (message_id);
ALTER TABLE ONLY public.outbox
    ADD CONSTRAINT outbox_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.outbox
    ADD CONSTRAINT outbox_position_key UNIQUE ("position");
ALTER TABLE ONLY public.player_reports
    ADD CONSTRAINT player_reports_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.reanalyses
    ADD CONSTRAINT reanalyses_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.released_files
    ADD CONSTRAINT released_files_pkey PRIMARY KEY (file);
ALTER TABLE ONLY public.replay_files
    ADD CONSTRAINT replay_files_pkey PRIMARY KEY (replay, file);
ALTER TABLE ONLY public.replays
    ADD CONSTRAINT replays_arrival_key UNIQUE (arrival);
ALTER TABLE ONLY public.replays
    ADD CONSTRAINT replays_pkey PRIMARY KEY (sha256);
ALTER TABLE ONLY public.reports
    ADD CONSTRAINT reports_match_id_digest_key UNIQUE (match_id, digest);
ALTER TABLE ONLY public.reports
    ADD CONSTRAINT reports_pkey PRIMARY KEY (digest);
ALTER TABLE ONLY public.reruns
    ADD CONSTRAINT reruns_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.restores
    ADD CONSTRAINT restores_pkey PRIMARY KEY (at);
ALTER TABLE ONLY public.throttles
    ADD CONSTRAINT throttles_pkey PRIMARY KEY (key);
ALTER TABLE ONLY public.verdicts
    ADD CONSTRAINT verdicts_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.verdicts
    ADD CONSTRAINT verdicts_player_id_sequence_key UNIQUE (player_id, sequence);
ALTER TABLE ONLY public.verdicts
    ADD CONSTRAINT verdicts_supersedes_key UNIQUE (supersedes);
ALTER TABLE ONLY public.verdicts
    ADD CONSTRAINT verdicts_vote_id_key UNIQUE (vote_id);
ALTER TABLE ONLY public.views
    ADD CONSTRAINT views_pkey PRIMARY KEY (report);
ALTER TABLE ONLY public.votes
    ADD CONSTRAINT votes_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.webhooks
    ADD CONSTRAINT webhooks_pkey PRIMARY KEY (id);
CREATE UNIQUE INDEX accounts_by_folded_name ON public.accounts USING btree (lower(name));
CREATE INDEX appeals_by_case ON public.appeals USING btree (case_id, id);
CREATE INDEX appeals_by_state ON public.appeals USING btree (state, id);
CREATE UNIQUE INDEX appeals_one_at_a_time ON public.appeals USING btree (case_id) WHERE (state = 'pending'::text);
CREATE INDEX appearances_by_player ON public.appearances USING btree (player_id);
CREATE INDEX assets_by_content ON public.assets USING btree (sha256);
CREATE UNIQUE INDEX assets_current ON public.assets USING btree (game, kind, name) WHERE current;
CREATE INDEX assets_to_check ON public.assets USING btree (id) WHERE (state = 'checking'::text);
CREATE INDEX audit_log_by_action ON public.audit_log USING btree (action text_pattern_ops, id);
CREATE INDEX audit_log_by_actor ON public.audit_log USING btree (account_id, id) WHERE (account_id IS NOT NULL);
CREATE INDEX audit_log_by_subject ON public.audit_log USING btree (subject, id);
CREATE INDEX audit_log_by_time ON public.audit_log USING btree (at);
CREATE INDEX cases_by_holder ON public.cases USING btree (claimed_by) WHERE (claimed_by IS NOT NULL);
CREATE INDEX cases_by_opening ON public.cases USING btree (opened_at, id) WHERE (player_id IS NOT NULL);
CREATE INDEX cases_dealt ON public.cases USING btree (dealt_to) WHERE (dealt_to IS NOT NULL);
CREATE UNIQUE INDEX cases_dealt_once ON public.cases USING btree (copy_of, dealt_to) WHERE (copy_of IS NOT NULL);
CREATE UNIQUE INDEX cases_one_open_per_player ON public.cases USING btree (player_id) WHERE (closed_at IS NULL);
CREATE INDEX cases_queue ON public.cases USING btree (state, place, id);
CREATE INDEX cases_queue_by_game ON public.cases USING btree (game, state, place, id);
CREATE INDEX convictions_by_detector ON public.verdicts USING gin (detectors jsonb_path_ops) WHERE (effect = 'convict'::text);
CREATE INDEX credentials_by_account ON public.credentials USING btree (account_id, kind);
CREATE INDEX credentials_by_expiry ON public.credentials USING btree (expires_at);
CREATE INDEX credentials_by_parent ON public.credentials USING btree (parent_id) WHERE (parent_id IS NOT NULL);
CREATE INDEX deliveries_due ON public.deliveries USING btree (webhook_id, due_at, id) WHERE (state = 'pending'::text);
CREATE INDEX deliveries_in_order ON public.deliveries USING btree (webhook_id, player_id, event) WHERE (state = 'pending'::text);
CREATE INDEX deliveries_log ON public.deliveries USING btree (webhook_id, id);
CREATE INDEX deliveries_settled ON public.deliveries USING btree (due_at) WHERE (state <> 'pending'::text);
CREATE INDEX detector_queue_by_game ON public.detector_queue USING btree (detector, game, state, place, id);
CREATE INDEX detector_queue_in_order ON public.detector_queue USING btree (detector, state, place, id);
CREATE INDEX evidence_by_case ON public.evidence USING btree (case_id, score);
CREATE INDEX evidence_for_sums ON public.evidence USING btree (case_id) WHERE (NOT flagged);
CREATE INDEX history_by_player ON public.history USING btree (player_id, played_at, report);
CREATE INDEX live_matches_cleared ON public.live_matches USING btree (ended_at) WHERE (cleared_at IS NOT NULL);
CREATE INDEX live_matches_kept ON public.live_matches USING btree (id) WHERE (cleared_at IS NULL);
CREATE INDEX match_links_by_expiry ON public.match_links USING btree (expires_at);
CREATE INDEX matches_by_game ON public.matches USING btree (game, id);
CREATE INDEX matches_by_prefix ON public.matches USING btree (external_id text_pattern_ops);
CREATE INDEX matches_sealed ON public.matches USING btree (id) WHERE (sealed_at IS NOT NULL);
CREATE INDEX notes_by_case ON public.notes USING btree (case_id, id);
CREATE INDEX outbox_by_game ON public.outbox USING btree (key, "position") WHERE (body IS NOT NULL);
CREATE INDEX outbox_by_player ON public.outbox USING btree (player_id);
CREATE INDEX outbox_in_stream ON public.outbox USING btree (stream_sequence) WHERE (stream_sequence IS NOT NULL);
CREATE INDEX outbox_pending ON public.outbox USING btree (topic, "position") WHERE (published_at IS NULL);
CREATE INDEX outbox_to_erase ON public.outbox USING btree (erase_at) WHERE ((erase_at IS NOT NULL) AND (stream_sequence IS NOT NULL));
CREATE INDEX player_reports_by_case ON public.player_reports USING btree (case_id, filed_at);
CREATE INDEX player_reports_by_player ON public.player_reports USING btree (player_id);
CREATE INDEX player_reports_waiting ON public.player_reports USING btree (game, awaited_match) WHERE (player_id IS NULL);
CREATE INDEX players_by_bare_id ON public.players USING btree (external_id);
CREATE UNIQUE INDEX players_by_id ON public.players USING btree (game, external_id, COALESCE(scope, (0)::bigint));
CREATE INDEX players_by_id_prefix ON public.players USING btree (lower(external_id) text_pattern_ops);
CREATE INDEX players_by_name_prefix ON public.players USING btree ("left"(lower(name), 256) COLLATE "C");
CREATE INDEX players_erased ON public.players USING btree (game, sequence) WHERE (erased_at IS NOT NULL);
CREATE INDEX replay_files_by_file ON public.replay_files USING btree (file);
CREATE INDEX replays_by_match ON public.replays USING btree (match_id);
CREATE INDEX replays_by_status ON public.replays USING btree (status, arrival);
CREATE INDEX replays_kept ON public.replays USING btree (last_sent_at) WHERE (removed_at IS NULL);
CREATE INDEX reruns_by_match ON public.reruns USING btree (match_id, id);
CREATE INDEX reruns_by_outcome ON public.reruns USING btree (reanalysis, outcome, id);
CREATE INDEX reruns_due ON public.reruns USING btree (due_at, id) WHERE (outcome = 'waiting'::text);
CREATE INDEX throttles_by_time ON public.throttles USING btree (full_at);
CREATE INDEX verdicts_by_case ON public.verdicts USING btree (case_id, number);
CREATE INDEX verdicts_by_time ON public.verdicts USING btree (decided_at, number);
CREATE INDEX views_due ON public.views USING btree (due_at) WHERE (due_at IS NOT NULL);
CREATE INDEX votes_by_account ON public.votes USING btree (account_id, id);
CREATE INDEX votes_by_case ON public.votes USING btree (case_id, account_id);
CREATE TRIGGER append_only BEFORE DELETE OR TRUNCATE ON public.appearances FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.audit_log FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER append_only BEFORE DELETE OR TRUNCATE ON public.reports FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.verdicts FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER append_only BEFORE DELETE OR TRUNCATE ON public.votes FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER fixed_body BEFORE UPDATE OF body ON public.outbox FOR EACH ROW WHEN (((new.body IS NOT NULL) OR (new.erase_at IS NULL))) EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER fixed_message BEFORE UPDATE OF topic, key, message_id ON public.outbox FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER moved AFTER UPDATE ON public.cases FOR EACH ROW WHEN (((old.state <> new.state) OR (old.place <> new.place) OR (old.detectors <> new.detectors))) EXECUTE FUNCTION public.queue_by_detector();
CREATE TRIGGER only_redaction BEFORE UPDATE ON public.appearances FOR EACH ROW EXECUTE FUNCTION public.refuse_all_but_redaction();
CREATE TRIGGER only_redaction BEFORE UPDATE ON public.reports FOR EACH ROW EXECUTE FUNCTION public.refuse_all_but_redaction();
CREATE TRIGGER only_redaction BEFORE UPDATE ON public.votes FOR EACH ROW EXECUTE FUNCTION public.refuse_all_but_redaction();
CREATE CONSTRAINT TRIGGER place_message AFTER INSERT ON public.outbox DEFERRABLE INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION public.place_message();
CREATE TRIGGER queued AFTER INSERT ON public.cases FOR EACH ROW EXECUTE FUNCTION public.queue_by_detector();
CREATE TRIGGER want_views AFTER INSERT OR UPDATE OF report ON public.evidence FOR EACH ROW EXECUTE FUNCTION public.want_views();
ALTER TABLE ONLY public.appeals
    ADD CONSTRAINT appeals_case_id_fkey FOREIGN KEY (case_id) REFERENCES public.cases(id);
ALTER TABLE ONLY public.appeals
    ADD CONSTRAINT appeals_decided_by_fkey FOREIGN KEY (decided_by) REFERENCES public.accounts(id);
ALTER TABLE ONLY public.appearances
    ADD CONSTRAINT appearances_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.appearances
    ADD CONSTRAINT appearances_report_fkey FOREIGN KEY (report) REFERENCES public.reports(digest);
ALTER TABLE ONLY public.assets
    ADD CONSTRAINT assets_uploaded_by_fkey FOREIGN KEY (uploaded_by) REFERENCES public.accounts(id);
ALTER TABLE ONLY public.audit_log
    ADD CONSTRAINT audit_log_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id);
ALTER TABLE ONLY public.cases
    ADD CONSTRAINT cases_claimed_by_fkey FOREIGN KEY (claimed_by) REFERENCES public.accounts(id);
ALTER TABLE ONLY public.cases
    ADD CONSTRAINT cases_copy_of_fkey FOREIGN KEY (copy_of) REFERENCES public.cases(id);
ALTER TABLE ONLY public.cases
    ADD CONSTRAINT cases_dealt_to_fkey FOREIGN KEY (dealt_to) REFERENCES public.accounts(id);
ALTER TABLE ONLY public.cases
    ADD CONSTRAINT cases_escalated_by_fkey FOREIGN KEY (escalated_by) REFERENCES public.accounts(id);
ALTER TABLE ONLY public.cases
    ADD CONSTRAINT cases_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.credentials
    ADD CONSTRAINT credentials_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id);
ALTER TABLE ONLY public.credentials
    ADD CONSTRAINT credentials_parent_id_fkey FOREIGN KEY (parent_id) REFERENCES public.credentials(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.deliveries
    ADD CONSTRAINT deliveries_event_fkey FOREIGN KEY (event) REFERENCES public.outbox(id);
ALTER TABLE ONLY public.deliveries
    ADD CONSTRAINT deliveries_webhook_id_fkey FOREIGN KEY (webhook_id) REFERENCES public.webhooks(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.detector_queue
    ADD CONSTRAINT detector_queue_id_fkey FOREIGN KEY (id) REFERENCES public.cases(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.evidence
    ADD CONSTRAINT evidence_match_id_report_fkey FOREIGN KEY (match_id, report) REFERENCES public.reports(match_id, digest);
ALTER TABLE ONLY public.evidence
    ADD CONSTRAINT evidence_player_id_case_id_fkey FOREIGN KEY (player_id, case_id) REFERENCES public.cases(player_id, id);
ALTER TABLE ONLY public.evidence
    ADD CONSTRAINT evidence_report_player_id_fkey FOREIGN KEY (report, player_id) REFERENCES public.appearances(report, player_id);
ALTER TABLE ONLY public.history
    ADD CONSTRAINT history_match_id_report_fkey FOREIGN KEY (match_id, report) REFERENCES public.reports(match_id, digest);
ALTER TABLE ONLY public.history
    ADD CONSTRAINT history_report_player_id_fkey FOREIGN KEY (report, player_id) REFERENCES public.appearances(report, player_id);
ALTER TABLE ONLY public.known_answers
    ADD CONSTRAINT known_answers_case_id_fkey FOREIGN KEY (case_id) REFERENCES public.cases(id);
ALTER TABLE ONLY public.live_parts
    ADD CONSTRAINT live_parts_match_id_fkey FOREIGN KEY (match_id) REFERENCES public.live_matches(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.live_segments
    ADD CONSTRAINT live_segments_match_id_fkey FOREIGN KEY (match_id) REFERENCES public.live_matches(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.match_links
    ADD CONSTRAINT match_links_created_by_fkey FOREIGN KEY (created_by) REFERENCES public.accounts(id);
ALTER TABLE ONLY public.matches
    ADD CONSTRAINT matches_id_current_report_fkey FOREIGN KEY (id, current_report) REFERENCES public.reports(match_id, digest) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.notes
    ADD CONSTRAINT notes_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id);
ALTER TABLE ONLY public.notes
    ADD CONSTRAINT notes_case_id_fkey FOREIGN KEY (case_id) REFERENCES public.cases(id);
ALTER TABLE ONLY public.notes
    ADD CONSTRAINT notes_match_id_fkey FOREIGN KEY (match_id) REFERENCES public.matches(id);
ALTER TABLE ONLY public.outbox
    ADD CONSTRAINT outbox_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.player_reports
    ADD CONSTRAINT player_reports_case_id_fkey FOREIGN KEY (case_id) REFERENCES public.cases(id);
ALTER TABLE ONLY public.player_reports
    ADD CONSTRAINT player_reports_match_id_fkey FOREIGN KEY (match_id) REFERENCES public.matches(id);
ALTER TABLE ONLY public.player_reports
    ADD CONSTRAINT player_reports_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_scope_fkey FOREIGN KEY (scope) REFERENCES public.matches(id);
ALTER TABLE ONLY public.reanalyses
    ADD CONSTRAINT reanalyses_requested_by_fkey FOREIGN KEY (requested_by) REFERENCES public.accounts(id);
ALTER TABLE ONLY public.replay_files
    ADD CONSTRAINT replay_files_replay_fkey FOREIGN KEY (replay) REFERENCES public.replays(sha256);
ALTER TABLE ONLY public.replays
    ADD CONSTRAINT replays_match_id_fkey FOREIGN KEY (match_id) REFERENCES public.matches(id);
ALTER TABLE ONLY public.reports
    ADD CONSTRAINT reports_match_id_fkey FOREIGN KEY (match_id) REFERENCES public.matches(id);
ALTER TABLE ONLY public.reports
    ADD CONSTRAINT reports_replay_fkey FOREIGN KEY (replay) REFERENCES public.replays(sha256);
ALTER TABLE ONLY public.reruns
    ADD CONSTRAINT reruns_match_id_fkey FOREIGN KEY (match_id) REFERENCES public.matches(id);
ALTER TABLE ONLY public.reruns
    ADD CONSTRAINT reruns_reanalysis_fkey FOREIGN KEY (reanalysis) REFERENCES public.reanalyses(id);
ALTER TABLE ONLY public.reruns
    ADD CONSTRAINT reruns_replay_fkey FOREIGN KEY (replay) REFERENCES public.replays(sha256);
ALTER TABLE ONLY public.verdicts
    ADD CONSTRAINT verdicts_player_id_case_id_fkey FOREIGN KEY (player_id, case_id) REFERENCES public.cases(player_id, id);
ALTER TABLE ONLY public.verdicts
    ADD CONSTRAINT verdicts_supersedes_fkey FOREIGN KEY (supersedes) REFERENCES public.verdicts(id);
ALTER TABLE ONLY public.verdicts
    ADD CONSTRAINT verdicts_vote_id_fkey FOREIGN KEY (vote_id) REFERENCES public.votes(id);
ALTER TABLE ONLY public.views
    ADD CONSTRAINT views_report_fkey FOREIGN KEY (report) REFERENCES public.reports(digest);
ALTER TABLE ONLY public.views
    ADD CONSTRAINT views_source_fkey FOREIGN KEY (source) REFERENCES public.replays(sha256);
ALTER TABLE ONLY public.votes
    ADD CONSTRAINT votes_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id);
ALTER TABLE ONLY public.votes
    ADD CONSTRAINT votes_case_id_fkey FOREIGN KEY (case_id) REFERENCES public.cases(id);
