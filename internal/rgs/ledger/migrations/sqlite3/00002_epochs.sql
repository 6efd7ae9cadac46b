-- +goose Up
-- +goose StatementBegin

-- An epoch is a time in which the game's books stay the same, and nothing is
-- restored. A pair of seeds is bound to the epoch that it began in. Both tables are append-only.
CREATE TABLE epochs (
    id        INTEGER PRIMARY KEY,
    lineup_id INTEGER NOT NULL, -- its own id if it began with new books
    began_at  INTEGER NOT NULL
) STRICT;
CREATE TABLE lineups (
    lineup_id  INTEGER NOT NULL REFERENCES epochs,
    edition_id INTEGER NOT NULL REFERENCES editions,
    PRIMARY KEY (lineup_id, edition_id)
) STRICT;

-- It has one row.
CREATE TABLE game (
    present_epoch INTEGER NOT NULL REFERENCES epochs,
    lineup_sha256 TEXT    NOT NULL, -- of that epoch's editions, for a bet to compare with its server's
    game_name     TEXT              -- NULL until a game claims the ledger
) STRICT;

-- Version 1 did not record which books a pair began under, so its pairs are bound
-- to all that it served. They go on only if a server starts with just those.
INSERT INTO epochs VALUES (1, 1, 0);
INSERT INTO lineups SELECT 1, id FROM editions;
INSERT INTO game VALUES (1, '', NULL);
ALTER TABLE players        ADD COLUMN epoch_id INTEGER NOT NULL DEFAULT 1;
ALTER TABLE revealed_seeds ADD COLUMN epoch_id INTEGER NOT NULL DEFAULT 1;

-- A server of version 1 that is still running would draw from retired seeds. Without this name it can load no player.
ALTER TABLE players RENAME COLUMN resume_event TO open_resume_event;

-- What a loss limit needs to know of a player's rounds. losses.go explains it.
ALTER TABLE players ADD COLUMN tally_micros INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN tally_pair   INTEGER NOT NULL DEFAULT 0; -- with the nonce, the first round not yet counted
ALTER TABLE players ADD COLUMN tally_nonce  INTEGER NOT NULL DEFAULT 0;
CREATE TABLE loss_marks (
    player_id    INTEGER NOT NULL,
    tally_micros INTEGER NOT NULL,
    played_at    INTEGER NOT NULL,
    PRIMARY KEY (player_id, tally_micros)
) STRICT;

-- The first answer to a transfer for a name that was nobody's.
CREATE TABLE unclaimed_answers (
    player_name    TEXT NOT NULL,
    key_sha256     TEXT NOT NULL,
    request_sha256 TEXT NOT NULL,
    answer         BLOB NOT NULL,
    PRIMARY KEY (player_name, key_sha256)
) STRICT;

-- A health check adds a row and removes it.
CREATE TABLE heartbeats (
    beat_at INTEGER NOT NULL
) STRICT;

-- A demo player's one session is the only way to them. Once it is gone, they may be erased.
CREATE VIEW expired_players AS SELECT id FROM players WHERE name IS NULL AND NOT EXISTS (SELECT 1 FROM sessions WHERE player_id = players.id);
CREATE INDEX sessions_by_player ON sessions (player_id);
-- With one_entry_for_each_reason these find all of their entries, and cost a real-money bet nothing.
CREATE INDEX demo_entries_by_round ON entries (round_id) WHERE account = 'demo';
CREATE INDEX transfers_by_player ON entries (player_id) WHERE round_id IS NULL;

-- Expired play money may be removed, and nothing else of the past.
DROP TRIGGER revealed_seeds_no_delete;
CREATE TRIGGER revealed_seeds_no_delete BEFORE DELETE ON revealed_seeds
    WHEN NOT EXISTS (SELECT 1 FROM expired_players WHERE id = OLD.player_id)
    BEGIN SELECT RAISE(ABORT, 'revealed_seeds is append-only'); END;
DROP TRIGGER rounds_no_delete;
CREATE TRIGGER rounds_no_delete BEFORE DELETE ON rounds
    WHEN NOT EXISTS (SELECT 1 FROM expired_players WHERE id = OLD.player_id)
    BEGIN SELECT RAISE(ABORT, 'rounds is append-only'); END;
DROP TRIGGER entries_no_delete;
CREATE TRIGGER entries_no_delete BEFORE DELETE ON entries
    WHEN NOT EXISTS (SELECT 1 FROM expired_players WHERE id = OLD.player_id)
    BEGIN SELECT RAISE(ABORT, 'entries is append-only'); END;

-- So a real player must not pass for a demo one, even for a moment.
CREATE TRIGGER players_no_delete BEFORE DELETE ON players
    WHEN NOT EXISTS (SELECT 1 FROM expired_players WHERE id = OLD.id)
    BEGIN SELECT RAISE(ABORT, 'players is append-only'); END;
CREATE TRIGGER players_no_update BEFORE UPDATE OF id, rowid, oid, _rowid_, name, currency ON players
    BEGIN SELECT RAISE(ABORT, 'players is append-only'); END;

CREATE TRIGGER epochs_no_update BEFORE UPDATE ON epochs BEGIN SELECT RAISE(ABORT, 'epochs is append-only'); END;
CREATE TRIGGER epochs_no_delete BEFORE DELETE ON epochs BEGIN SELECT RAISE(ABORT, 'epochs is append-only'); END;
CREATE TRIGGER lineups_no_update BEFORE UPDATE ON lineups BEGIN SELECT RAISE(ABORT, 'lineups is append-only'); END;
CREATE TRIGGER lineups_no_delete BEFORE DELETE ON lineups BEGIN SELECT RAISE(ABORT, 'lineups is append-only'); END;

-- REPLACE deletes the rows in its way without firing their triggers, so an insert is refused if it
-- would meet one by any unique key. FAIL, unlike ABORT, costs an insert no journal of its own.
-- A rowid that is yet to be chosen reads as -1, which spares each bet a search.
CREATE TRIGGER players_no_replace BEFORE INSERT ON players
    WHEN EXISTS (SELECT 1 FROM players WHERE rowid = NEW.rowid)
      OR EXISTS (SELECT 1 FROM players WHERE name = NEW.name)
    BEGIN SELECT RAISE(FAIL, 'players is append-only'); END;
CREATE TRIGGER revealed_seeds_no_replace BEFORE INSERT ON revealed_seeds
    WHEN EXISTS (SELECT 1 FROM revealed_seeds WHERE rowid = NEW.rowid)
      OR EXISTS (SELECT 1 FROM revealed_seeds WHERE player_id = NEW.player_id AND seed_pair = NEW.seed_pair)
    BEGIN SELECT RAISE(FAIL, 'revealed_seeds is append-only'); END;
CREATE TRIGGER files_no_replace BEFORE INSERT ON files
    WHEN EXISTS (SELECT 1 FROM files WHERE rowid = NEW.rowid)
      OR EXISTS (SELECT 1 FROM files WHERE sha256 = NEW.sha256 AND part = NEW.part)
    BEGIN SELECT RAISE(FAIL, 'files is append-only'); END;
CREATE TRIGGER editions_no_replace BEFORE INSERT ON editions
    WHEN EXISTS (SELECT 1 FROM editions WHERE rowid = NEW.rowid)
      OR EXISTS (SELECT 1 FROM editions WHERE digest = NEW.digest AND mode = NEW.mode AND cost_multiple = NEW.cost_multiple)
    BEGIN SELECT RAISE(FAIL, 'editions is append-only'); END;
CREATE TRIGGER epochs_no_replace BEFORE INSERT ON epochs
    WHEN EXISTS (SELECT 1 FROM epochs WHERE rowid = NEW.rowid)
    BEGIN SELECT RAISE(FAIL, 'epochs is append-only'); END;
CREATE TRIGGER lineups_no_replace BEFORE INSERT ON lineups
    WHEN EXISTS (SELECT 1 FROM lineups WHERE rowid = NEW.rowid)
      OR EXISTS (SELECT 1 FROM lineups WHERE lineup_id = NEW.lineup_id AND edition_id = NEW.edition_id)
    BEGIN SELECT RAISE(FAIL, 'lineups is append-only'); END;
CREATE TRIGGER rounds_no_replace BEFORE INSERT ON rounds
    WHEN NEW.rowid <> -1 AND EXISTS (SELECT 1 FROM rounds WHERE rowid = NEW.rowid)
      OR EXISTS (SELECT 1 FROM rounds WHERE player_id = NEW.player_id AND seed_pair = NEW.seed_pair AND nonce = NEW.nonce)
    BEGIN SELECT RAISE(FAIL, 'rounds is append-only'); END;
CREATE TRIGGER entries_no_replace BEFORE INSERT ON entries
    WHEN NEW.rowid <> -1 AND EXISTS (SELECT 1 FROM entries WHERE rowid = NEW.rowid)
      OR NEW.account = 'player' AND EXISTS (SELECT 1 FROM entries WHERE round_id = NEW.round_id AND reason = NEW.reason AND account = 'player')
    BEGIN SELECT RAISE(FAIL, 'entries is append-only'); END;

-- +goose StatementEnd
