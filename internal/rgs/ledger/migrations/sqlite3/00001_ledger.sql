-- +goose Up
-- +goose StatementBegin

-- Money is in millionths, multiples in hundredths, and times in Unix milliseconds.

-- All that a bet reads or changes about a player is in this one row, so one lock covers it.
CREATE TABLE players (
    id                 INTEGER PRIMARY KEY,
    name               TEXT UNIQUE, -- the operator's; null for play money
    currency           TEXT    NOT NULL,
    balance_micros     INTEGER NOT NULL DEFAULT 0 CHECK (balance_micros >= 0),

    seed_pair          INTEGER NOT NULL DEFAULT 0, -- how many pairs came before this one
    server_seed        TEXT    NOT NULL,
    client_seed        BLOB    NOT NULL, -- bytes, since text cannot hold U+0000
    next_nonce         INTEGER NOT NULL DEFAULT 0,
    next_server_seed   TEXT    NOT NULL,

    open_round_id      INTEGER NOT NULL DEFAULT 0, -- a win that has yet to be credited, or 0
    open_payout_micros INTEGER NOT NULL DEFAULT 0,
    open_since         INTEGER NOT NULL DEFAULT 0,
    resume_event       BLOB,

    loss_limit_micros  INTEGER,
    loss_period_millis INTEGER NOT NULL DEFAULT 0,
    excluded_until     INTEGER NOT NULL DEFAULT 0,
    created_at         INTEGER NOT NULL
) STRICT;
CREATE INDEX players_with_open_wins ON players (open_since) WHERE open_since > 0;

CREATE TABLE sessions (
    token_sha256 TEXT    PRIMARY KEY,
    player_id    INTEGER NOT NULL REFERENCES players,
    expires_at   INTEGER NOT NULL
) STRICT;
CREATE INDEX sessions_by_expiry ON sessions (expires_at);

-- The first answer to each idempotency key.
CREATE TABLE answers (
    player_id      INTEGER NOT NULL REFERENCES players,
    key_sha256     TEXT    NOT NULL,
    request_sha256 TEXT    NOT NULL,
    answer         BLOB    NOT NULL,
    expires_at     INTEGER NOT NULL,
    PRIMARY KEY (player_id, key_sha256)
) STRICT;
CREATE INDEX answers_by_expiry ON answers (expires_at);

-- Every table from here on is append-only.

CREATE TABLE revealed_seeds (
    player_id   INTEGER NOT NULL REFERENCES players,
    seed_pair   INTEGER NOT NULL,
    server_seed TEXT    NOT NULL,
    client_seed BLOB    NOT NULL,
    bets        INTEGER NOT NULL,
    revealed_at INTEGER NOT NULL,
    PRIMARY KEY (player_id, seed_pair)
) STRICT;

-- The files of every book that has been served, so that its rounds can be shown and proved without the folder.
CREATE TABLE files (
    sha256 TEXT    NOT NULL,
    part   INTEGER NOT NULL,
    bytes  BLOB    NOT NULL,
    PRIMARY KEY (sha256, part)
) STRICT;

CREATE TABLE editions (
    id            INTEGER PRIMARY KEY,
    digest        TEXT    NOT NULL,
    mode          TEXT    NOT NULL,
    cost_multiple INTEGER NOT NULL,
    table_sha256  TEXT    NOT NULL,
    events_sha256 TEXT    NOT NULL,
    UNIQUE (digest, mode, cost_multiple)
) STRICT;

CREATE TABLE rounds (
    id              INTEGER PRIMARY KEY,
    player_id       INTEGER NOT NULL REFERENCES players,
    seed_pair       INTEGER NOT NULL,
    nonce           INTEGER NOT NULL,
    edition_id      INTEGER NOT NULL, -- no foreign key, which would have every bet lock the same row
    mode            TEXT    NOT NULL, -- as the client spelt it
    book_id         INTEGER NOT NULL, -- the 64 bits of an unsigned id
    payout_multiple INTEGER NOT NULL,
    amount_micros   INTEGER NOT NULL,
    debit_micros    INTEGER NOT NULL,
    payout_micros   INTEGER NOT NULL,
    played_at       INTEGER NOT NULL,
    UNIQUE (player_id, seed_pair, nonce)
) STRICT;

-- Each movement of money is two entries that sum to zero: the player's, and another account's.
CREATE TABLE entries (
    id            INTEGER PRIMARY KEY,
    player_id     INTEGER NOT NULL,
    round_id      INTEGER,
    reason        TEXT    NOT NULL, -- bet, win, credit or debit
    account       TEXT    NOT NULL, -- player, house, operator, or demo for all play money
    amount_micros INTEGER NOT NULL,
    created_at    INTEGER NOT NULL
) STRICT;
-- The last line of defence against paying a win twice.
CREATE UNIQUE INDEX one_entry_for_each_reason ON entries (round_id, reason) WHERE account = 'player';

-- Nothing may change or remove a row of the past.
CREATE TRIGGER revealed_seeds_no_update BEFORE update ON revealed_seeds BEGIN SELECT RAISE(ABORT, 'revealed_seeds is append-only'); END;
CREATE TRIGGER revealed_seeds_no_delete BEFORE delete ON revealed_seeds BEGIN SELECT RAISE(ABORT, 'revealed_seeds is append-only'); END;
CREATE TRIGGER files_no_update BEFORE update ON files BEGIN SELECT RAISE(ABORT, 'files is append-only'); END;
CREATE TRIGGER files_no_delete BEFORE delete ON files BEGIN SELECT RAISE(ABORT, 'files is append-only'); END;
CREATE TRIGGER editions_no_update BEFORE update ON editions BEGIN SELECT RAISE(ABORT, 'editions is append-only'); END;
CREATE TRIGGER editions_no_delete BEFORE delete ON editions BEGIN SELECT RAISE(ABORT, 'editions is append-only'); END;
CREATE TRIGGER rounds_no_update BEFORE update ON rounds BEGIN SELECT RAISE(ABORT, 'rounds is append-only'); END;
CREATE TRIGGER rounds_no_delete BEFORE delete ON rounds BEGIN SELECT RAISE(ABORT, 'rounds is append-only'); END;
CREATE TRIGGER entries_no_update BEFORE update ON entries BEGIN SELECT RAISE(ABORT, 'entries is append-only'); END;
CREATE TRIGGER entries_no_delete BEFORE delete ON entries BEGIN SELECT RAISE(ABORT, 'entries is append-only'); END;

-- +goose StatementEnd
