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
