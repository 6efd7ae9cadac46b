-- +goose Up
-- +goose StatementBegin

-- An epoch is a time in which the game's books stay the same, and nothing is
-- restored. A pair of seeds is bound to the epoch that it began in. Both tables are append-only.
CREATE TABLE epochs (
    id        BIGINT PRIMARY KEY,
    lineup_id BIGINT NOT NULL, -- its own id if it began with new books
    began_at  BIGINT NOT NULL
);
CREATE TABLE lineups (
    lineup_id  BIGINT NOT NULL REFERENCES epochs,
    edition_id BIGINT NOT NULL REFERENCES editions,
    PRIMARY KEY (lineup_id, edition_id)
);

-- It has one row.
CREATE TABLE game (
    present_epoch BIGINT NOT NULL REFERENCES epochs,
    lineup_sha256 TEXT   NOT NULL, -- of that epoch's editions, for a bet to compare with its server's
    game_name     TEXT             -- NULL until a game claims the ledger
);

-- Version 1 did not record which books a pair began under, so its pairs are bound
-- to all that it served. They go on only if a server starts with just those.
INSERT INTO epochs VALUES (1, 1, 0);
INSERT INTO lineups SELECT 1, id FROM editions;
INSERT INTO game VALUES (1, '', NULL);
ALTER TABLE players        ADD COLUMN epoch_id BIGINT NOT NULL DEFAULT 1;
ALTER TABLE revealed_seeds ADD COLUMN epoch_id BIGINT NOT NULL DEFAULT 1;

-- A server of version 1 that is still running would draw from retired seeds. Without this name it can load no player.
ALTER TABLE players RENAME COLUMN resume_event TO open_resume_event;

-- What a loss limit needs to know of a player's rounds. losses.go explains it.
ALTER TABLE players ADD COLUMN tally_micros BIGINT NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN tally_pair   BIGINT NOT NULL DEFAULT 0; -- with the nonce, the first round not yet counted
ALTER TABLE players ADD COLUMN tally_nonce  BIGINT NOT NULL DEFAULT 0;
CREATE TABLE loss_marks (
    player_id    BIGINT NOT NULL,
    tally_micros BIGINT NOT NULL,
    played_at    BIGINT NOT NULL,
    PRIMARY KEY (player_id, tally_micros)
);

-- The first answer to a transfer for a name that was nobody's.
CREATE TABLE unclaimed_answers (
    player_name    TEXT  NOT NULL,
    key_sha256     TEXT  NOT NULL,
    request_sha256 TEXT  NOT NULL,
    answer         BYTEA NOT NULL,
    PRIMARY KEY (player_name, key_sha256)
);

-- A health check adds a row and removes it.
CREATE TABLE heartbeats (
    beat_at BIGINT NOT NULL
);

-- A demo player's one session is the only way to them. Once it is gone, they may be erased.
CREATE VIEW expired_players AS SELECT id FROM players WHERE name IS NULL AND NOT EXISTS (SELECT 1 FROM sessions WHERE player_id = players.id);
CREATE INDEX sessions_by_player ON sessions (player_id);
-- With one_entry_for_each_reason these find all of their entries, and cost a real-money bet nothing.
CREATE INDEX demo_entries_by_round ON entries (round_id) WHERE account = 'demo';
CREATE INDEX transfers_by_player ON entries (player_id) WHERE round_id IS NULL;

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

-- +goose StatementEnd
