-- Expired play money may be removed, and nothing else of the past. The argument names the column that holds the player.
CREATE FUNCTION refuse_unless_expired() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
    owner BIGINT := to_jsonb(OLD) ->> TG_ARGV[0];
BEGIN
    IF NOT EXISTS (SELECT 1 FROM expired_players WHERE id = owner) THEN
        RAISE '% is append-only', TG_TABLE_NAME;
    END IF;
    RETURN OLD;
END $$;

DROP TRIGGER append_only ON revealed_seeds;
DROP TRIGGER append_only ON rounds;
DROP TRIGGER append_only ON entries;
CREATE TRIGGER append_only BEFORE UPDATE OR TRUNCATE ON revealed_seeds EXECUTE FUNCTION refuse_change();
CREATE TRIGGER append_only BEFORE UPDATE OR TRUNCATE ON rounds EXECUTE FUNCTION refuse_change();
CREATE TRIGGER append_only BEFORE UPDATE OR TRUNCATE ON entries EXECUTE FUNCTION refuse_change();
CREATE TRIGGER expired_only BEFORE DELETE ON revealed_seeds FOR EACH ROW EXECUTE FUNCTION refuse_unless_expired('player_id');
CREATE TRIGGER expired_only BEFORE DELETE ON rounds FOR EACH ROW EXECUTE FUNCTION refuse_unless_expired('player_id');
CREATE TRIGGER expired_only BEFORE DELETE ON entries FOR EACH ROW EXECUTE FUNCTION refuse_unless_expired('player_id');

-- So a real player must not pass for a demo one, even for a moment.
CREATE TRIGGER expired_only BEFORE DELETE ON players FOR EACH ROW EXECUTE FUNCTION refuse_unless_expired('id');
CREATE TRIGGER append_only BEFORE UPDATE OF id, name, currency OR TRUNCATE ON players EXECUTE FUNCTION refuse_change();

CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON epochs EXECUTE FUNCTION refuse_change();
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON lineups EXECUTE FUNCTION refuse_change();
