-- Reading the record, and the one way in which history may lose something.

-- +goose Up

CREATE INDEX audit_log_by_actor ON audit_log (account_id, id) WHERE account_id IS NOT NULL;
CREATE INDEX audit_log_by_action ON audit_log (action text_pattern_ops, id);
CREATE INDEX audit_log_by_time ON audit_log (at);
CREATE INDEX cases_by_opening ON cases (opened_at, id) WHERE player_id IS NOT NULL;
CREATE INDEX verdicts_by_time ON verdicts (decided_at, number);

-- Blots out what matches hindsight.erasing, a regular expression that an
-- erasure sets for its own transaction. Anywhere else it changes nothing.
CREATE FUNCTION redacted(words text) RETURNS text LANGUAGE sql STABLE AS $$
    SELECT coalesce(regexp_replace(words, nullif(current_setting('hindsight.erasing', true), ''), '[erased]', 'gi'), words)
$$;
CREATE FUNCTION redacted(lines text[]) RETURNS text[] LANGUAGE sql STABLE AS $$
    SELECT ARRAY(SELECT redacted(line) FROM unnest(lines) AS line)
$$;

-- +goose StatementBegin
CREATE FUNCTION refuse_all_but_redaction() RETURNS trigger LANGUAGE plpgsql AS $$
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
-- +goose StatementEnd

DROP TRIGGER append_only ON votes;
DROP TRIGGER append_only ON reports;
DROP TRIGGER append_only ON appearances;
CREATE TRIGGER append_only BEFORE DELETE OR TRUNCATE ON votes EXECUTE FUNCTION refuse_change();
CREATE TRIGGER append_only BEFORE DELETE OR TRUNCATE ON reports EXECUTE FUNCTION refuse_change();
CREATE TRIGGER append_only BEFORE DELETE OR TRUNCATE ON appearances EXECUTE FUNCTION refuse_change();
CREATE TRIGGER only_redaction BEFORE UPDATE ON votes FOR EACH ROW EXECUTE FUNCTION refuse_all_but_redaction();
CREATE TRIGGER only_redaction BEFORE UPDATE ON reports FOR EACH ROW EXECUTE FUNCTION refuse_all_but_redaction();
CREATE TRIGGER only_redaction BEFORE UPDATE ON appearances FOR EACH ROW EXECUTE FUNCTION refuse_all_but_redaction();

-- The matches whose files must stay, each with a case that needs them.
CREATE VIEW held_matches AS
    SELECT e.match_id, e.case_id FROM evidence e JOIN cases c ON c.id = e.case_id
    WHERE c.closed_at IS NULL
       OR EXISTS (SELECT FROM appeals WHERE case_id = c.id AND state = 'pending')
       OR EXISTS (SELECT FROM known_answers WHERE case_id = c.id)
       OR EXISTS (SELECT FROM cases WHERE copy_of = c.id AND closed_at IS NULL)
       OR EXISTS (SELECT FROM standing_verdicts v JOIN players p ON p.id = v.player_id
                  WHERE v.case_id = c.id AND v.effect = 'convict' AND p.erased_at IS NULL);
