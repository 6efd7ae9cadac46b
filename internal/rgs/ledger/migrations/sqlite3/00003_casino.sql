-- +goose Up
-- +goose StatementBegin

-- It has one row. Changes of epoch take turns at it.
CREATE TABLE ledger (
    owner          TEXT,           -- the program that serves its own game here; NULL until one does
    least_round_id INTEGER NOT NULL -- past any id that a restore may have lost
) STRICT;
INSERT INTO ledger SELECT game_name, 1 FROM game;

CREATE TABLE games (
    id            INTEGER PRIMARY KEY,
    name          TEXT    NOT NULL UNIQUE, -- its gameID
    listed        INTEGER NOT NULL,        -- false of the one game of a server whose settings list none, which may be renamed
    present_epoch INTEGER NOT NULL REFERENCES epochs,
    lineup_sha256 TEXT    NOT NULL         -- of that epoch's editions, for a bet to compare with its server's
) STRICT;
-- Version 1 did not keep its game's name. No listed game can have this one.
INSERT INTO games SELECT 1, coalesce(game_name, '(first game)'), FALSE, present_epoch, lineup_sha256 FROM game;
DROP TABLE game;
ALTER TABLE epochs   ADD COLUMN game_id INTEGER NOT NULL DEFAULT 1;
ALTER TABLE sessions ADD COLUMN game_id INTEGER NOT NULL DEFAULT 1;

-- SQLite cannot change a table's keys, so players, rounds and unclaimed_answers are made again.
PRAGMA defer_foreign_keys = ON;

CREATE TABLE new_rounds (
    id              INTEGER PRIMARY KEY,
    player_id       INTEGER NOT NULL,
    seed_pair       INTEGER NOT NULL,
    nonce           INTEGER NOT NULL,
    edition_id      INTEGER NOT NULL,
    mode            TEXT    NOT NULL, -- as the client spelt it
    book_id         INTEGER NOT NULL, -- the 64 bits of an unsigned id
    payout_multiple INTEGER NOT NULL,
    amount_micros   INTEGER NOT NULL,
    debit_micros    INTEGER NOT NULL,
    payout_micros   INTEGER NOT NULL,
    played_at       INTEGER NOT NULL,
    game_id         INTEGER NOT NULL,
    ordinal         INTEGER NOT NULL, -- how many rounds the player had played, in any game
    UNIQUE (player_id, ordinal)
) STRICT;
INSERT INTO new_rounds SELECT *, 1, row_number() OVER (PARTITION BY player_id ORDER BY seed_pair, nonce) - 1 FROM rounds;
DROP TABLE rounds;
ALTER TABLE new_rounds RENAME TO rounds;
CREATE TRIGGER rounds_no_update BEFORE UPDATE ON rounds BEGIN SELECT RAISE(ABORT, 'rounds is append-only'); END;
CREATE TRIGGER rounds_no_delete BEFORE DELETE ON rounds
    WHEN NOT EXISTS (SELECT 1 FROM expired_players WHERE id = OLD.player_id)
    BEGIN SELECT RAISE(ABORT, 'rounds is append-only'); END;
CREATE TRIGGER rounds_no_replace BEFORE INSERT ON rounds
    WHEN EXISTS (SELECT 1 FROM rounds WHERE rowid = NEW.rowid)
      OR EXISTS (SELECT 1 FROM rounds WHERE player_id = NEW.player_id AND ordinal = NEW.ordinal)
    BEGIN SELECT RAISE(FAIL, 'rounds is append-only'); END;

ALTER TABLE entries ADD COLUMN transfer_key TEXT; -- the operator's Idempotency-Key, for a deposit or a withdrawal
CREATE INDEX transfers_by_time ON entries (created_at) WHERE round_id IS NULL;

CREATE TABLE old_players AS SELECT * FROM players;
DROP TABLE players;
CREATE TABLE players (
    id                 INTEGER PRIMARY KEY,
    operator           TEXT    NOT NULL, -- empty for play money
    name               TEXT,             -- the operator's; null for play money
    currency           TEXT    NOT NULL,
    created_at         INTEGER NOT NULL,

    balance_micros     INTEGER NOT NULL DEFAULT 0 CHECK (balance_micros >= 0),
    owed_micros        INTEGER NOT NULL DEFAULT 0, -- open wins that will join the balance
    seed_pairs         INTEGER NOT NULL DEFAULT 0, -- how many have begun
    rounds_played      INTEGER NOT NULL DEFAULT 0,
    debit_round_id     INTEGER NOT NULL DEFAULT 0, -- the round whose debit is on its way to a wallet, or 0
    debit_until        INTEGER NOT NULL DEFAULT 0,

    loss_limit_micros  INTEGER,
    loss_period_millis INTEGER NOT NULL DEFAULT 0,
    excluded_until     INTEGER NOT NULL DEFAULT 0,
    tally_micros       INTEGER NOT NULL DEFAULT 0,
    tally_ordinal      INTEGER NOT NULL DEFAULT 0, -- of the first round not yet counted
    loss_bound_micros  INTEGER NOT NULL DEFAULT 9223372036854775807, -- limits.go explains it
    UNIQUE (operator, name)
) STRICT;
INSERT INTO players (id, operator, name, currency, created_at, balance_micros, owed_micros, seed_pairs, rounds_played,
        loss_limit_micros, loss_period_millis, excluded_until)
    SELECT id, CASE WHEN name IS NULL THEN '' ELSE 'default' END, name, currency, created_at, balance_micros, open_payout_micros,
        seed_pair + 1, (SELECT count(*) FROM rounds WHERE player_id = old_players.id),
        loss_limit_micros, loss_period_millis, excluded_until
    FROM old_players;
DELETE FROM loss_marks;
CREATE TRIGGER players_no_update BEFORE UPDATE OF id, rowid, oid, _rowid_, operator, name, currency ON players
    BEGIN SELECT RAISE(ABORT, 'players is append-only'); END;
CREATE TRIGGER players_no_delete BEFORE DELETE ON players
    WHEN NOT EXISTS (SELECT 1 FROM expired_players WHERE id = OLD.id)
    BEGIN SELECT RAISE(ABORT, 'players is append-only'); END;
CREATE TRIGGER players_no_replace BEFORE INSERT ON players
    WHEN EXISTS (SELECT 1 FROM players WHERE rowid = NEW.rowid)
      OR EXISTS (SELECT 1 FROM players WHERE operator = NEW.operator AND name = NEW.name)
    BEGIN SELECT RAISE(FAIL, 'players is append-only'); END;

-- How a player stands in one game. The lock on their row of players covers it.
-- The sweep reads it all, since an index of open wins would cost PostgreSQL a tenth of its bets.
CREATE TABLE standings (
    player_id          INTEGER NOT NULL REFERENCES players,
    game_id            INTEGER NOT NULL,

    seed_pair          INTEGER NOT NULL, -- numbered among all of the player's, in any game
    epoch_id           INTEGER NOT NULL,
    server_seed        TEXT    NOT NULL,
    client_seed        BLOB    NOT NULL,
    next_nonce         INTEGER NOT NULL DEFAULT 0,
    next_server_seed   TEXT    NOT NULL,

    open_round_id      INTEGER NOT NULL DEFAULT 0, -- a win that has yet to be credited, or 0
    open_payout_micros INTEGER NOT NULL DEFAULT 0,
    open_since         INTEGER NOT NULL DEFAULT 0,
    open_resume_event  BLOB,
    open_debit_id      TEXT    NOT NULL DEFAULT '', -- if its bet came from the operator's wallet
    open_debit_game    TEXT    NOT NULL DEFAULT '', -- the gameID that went with it
    PRIMARY KEY (player_id, game_id)
) STRICT, WITHOUT ROWID;
INSERT INTO standings SELECT id, 1, seed_pair, epoch_id, server_seed, client_seed, next_nonce, next_server_seed,
    open_round_id, open_payout_micros, open_since, open_resume_event, '', '' FROM old_players;
DROP TABLE old_players;

CREATE TABLE new_unclaimed_answers (
    player_name    TEXT NOT NULL,
    key_sha256     TEXT NOT NULL,
    request_sha256 TEXT NOT NULL,
    answer         BLOB NOT NULL,
    operator       TEXT NOT NULL,
    PRIMARY KEY (operator, player_name, key_sha256)
) STRICT;
INSERT INTO new_unclaimed_answers SELECT *, 'default' FROM unclaimed_answers;
DROP TABLE unclaimed_answers;
ALTER TABLE new_unclaimed_answers RENAME TO unclaimed_answers;

-- What is asked of operators' own wallets. Such money has no entries, as it is never in this ledger.
-- The key allows a debit one credit or one rollback, and never both.
CREATE TABLE wallet_transactions (
    round_id       INTEGER NOT NULL, -- which is in rounds only if it was drawn
    step           INTEGER NOT NULL, -- 1 for the debit, and 2 for what ends it
    kind           TEXT    NOT NULL, -- debit, credit or rollback
    transaction_id TEXT    NOT NULL,
    operator       TEXT    NOT NULL,
    player_id      INTEGER NOT NULL,
    game_name      TEXT    NOT NULL, -- as it is sent
    amount_micros  INTEGER NOT NULL, -- for a rollback, that of its debit
    created_at     INTEGER NOT NULL,

    state          TEXT    NOT NULL, -- pending or done; for a debit also refused or void; for the others also resolved or unpaid
    attempts       INTEGER NOT NULL DEFAULT 0,
    due_at         INTEGER NOT NULL, -- while it is pending, when a debit is given up, or another is next sent
    ended_at       INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (round_id, step)
) STRICT, WITHOUT ROWID;
CREATE INDEX wallet_transactions_due     ON wallet_transactions (operator, step, due_at) WHERE state = 'pending';
CREATE INDEX wallet_transactions_by_time ON wallet_transactions (operator, created_at);
CREATE INDEX wallet_troubles_by_player   ON wallet_transactions (player_id, round_id) WHERE state <> 'done';
CREATE INDEX wallet_transactions_overnight ON wallet_transactions (operator, ended_at)
    WHERE ended_at / 86400000 > created_at / 86400000;
CREATE TRIGGER wallet_transactions_no_update
    BEFORE UPDATE OF round_id, step, kind, transaction_id, operator, player_id, game_name, amount_micros, created_at ON wallet_transactions
    BEGIN SELECT RAISE(ABORT, 'wallet_transactions is append-only'); END;
CREATE TRIGGER wallet_transactions_ended BEFORE UPDATE ON wallet_transactions WHEN OLD.state <> 'pending'
    BEGIN SELECT RAISE(FAIL, 'wallet_transactions is append-only'); END;
CREATE TRIGGER wallet_transactions_no_delete BEFORE DELETE ON wallet_transactions BEGIN SELECT RAISE(ABORT, 'wallet_transactions is append-only'); END;
CREATE TRIGGER wallet_transactions_no_replace BEFORE INSERT ON wallet_transactions
    WHEN EXISTS (SELECT 1 FROM wallet_transactions WHERE round_id = NEW.round_id AND step = NEW.step)
    BEGIN SELECT RAISE(FAIL, 'wallet_transactions is append-only'); END;

-- Each time that one of them was sent, unless its server crashed before the answer.
CREATE TABLE wallet_calls (
    round_id    INTEGER NOT NULL,
    step        INTEGER NOT NULL,
    sent_at     INTEGER NOT NULL,
    took_millis INTEGER NOT NULL,
    outcome     TEXT    NOT NULL, -- ok, refused or unknown
    detail      TEXT    NOT NULL  -- the refusal's code, or what went wrong
) STRICT;
CREATE INDEX wallet_calls_by_round ON wallet_calls (round_id);
CREATE TRIGGER wallet_calls_no_update BEFORE UPDATE ON wallet_calls BEGIN SELECT RAISE(ABORT, 'wallet_calls is append-only'); END;
CREATE TRIGGER wallet_calls_no_delete BEFORE DELETE ON wallet_calls BEGIN SELECT RAISE(ABORT, 'wallet_calls is append-only'); END;
CREATE TRIGGER wallet_calls_no_replace BEFORE INSERT ON wallet_calls
    WHEN NEW.rowid <> -1 AND EXISTS (SELECT 1 FROM wallet_calls WHERE rowid = NEW.rowid)
    BEGIN SELECT RAISE(FAIL, 'wallet_calls is append-only'); END;

-- What operators and their staff have changed.
CREATE TABLE changes (
    id        INTEGER PRIMARY KEY,
    operator  TEXT    NOT NULL,
    actor     TEXT    NOT NULL, -- a person's name, or empty for a call to the operator's routes
    made_at   INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    round_id  INTEGER NOT NULL, -- or 0
    action    TEXT    NOT NULL, -- loss limit, exclusion, settle, retry, resolve as paid or resolve as unpaid
    detail    TEXT    NOT NULL
) STRICT;
CREATE INDEX changes_by_operator ON changes (operator, id);
CREATE INDEX changes_by_player   ON changes (player_id, id);
CREATE TRIGGER changes_no_update BEFORE UPDATE ON changes BEGIN SELECT RAISE(ABORT, 'changes is append-only'); END;
CREATE TRIGGER changes_no_delete BEFORE DELETE ON changes BEGIN SELECT RAISE(ABORT, 'changes is append-only'); END;
CREATE TRIGGER changes_no_replace BEFORE INSERT ON changes
    WHEN EXISTS (SELECT 1 FROM changes WHERE rowid = NEW.rowid)
    BEGIN SELECT RAISE(FAIL, 'changes is append-only'); END;

-- Real-money rounds are added here as they are committed, so that no report need read them all.
CREATE TABLE hourly_totals (
    operator       TEXT    NOT NULL,
    hour           INTEGER NOT NULL, -- since 1970, in UTC
    game_id        INTEGER NOT NULL,
    edition_id     INTEGER NOT NULL,
    currency       TEXT    NOT NULL,
    lane           INTEGER NOT NULL, -- spreads servers over several rows, so that they seldom wait for each other
    rounds         INTEGER NOT NULL,
    bet_high       INTEGER NOT NULL, -- sums of amounts' high and low 32 bits, as the whole may pass 64
    bet_low        INTEGER NOT NULL,
    won_high       INTEGER NOT NULL,
    won_low        INTEGER NOT NULL,
    bet_squares    REAL    NOT NULL, -- the sum of each debit squared, for the deviation of RTP
    bet_cubes      REAL    NOT NULL, -- and cubed, for its skewness
    first_round_id INTEGER NOT NULL,
    last_round_id  INTEGER NOT NULL,
    PRIMARY KEY (operator, hour, game_id, edition_id, currency, lane)
) STRICT, WITHOUT ROWID;
INSERT INTO hourly_totals SELECT operator, played_at / 3600000, 1, edition_id, currency, 0, count(*),
    sum(debit_micros >> 32), sum(debit_micros & 4294967295), sum(payout_micros >> 32), sum(payout_micros & 4294967295),
    sum(CAST(debit_micros AS REAL) * debit_micros),
    sum(CAST(debit_micros AS REAL) * debit_micros * debit_micros), min(r.id), max(r.id)
    FROM rounds r JOIN players p ON p.id = player_id WHERE name IS NOT NULL GROUP BY 1, 2, 4, 5;

-- +goose StatementEnd
