-- Money is in millionths, multiples in hundredths, and times in Unix milliseconds.

-- +goose Up
CREATE TABLE players (
    id               INTEGER PRIMARY KEY,
    currency         TEXT    NOT NULL,
    demo             INTEGER NOT NULL, -- 1 for play money
    balance_micros   INTEGER NOT NULL CHECK (balance_micros >= 0),
    next_server_seed TEXT    NOT NULL,
    created_at       INTEGER NOT NULL
) STRICT;

CREATE TABLE sessions (
    token_sha256 TEXT    PRIMARY KEY,
    player_id    INTEGER NOT NULL REFERENCES players,
    expires_at   INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE seed_pairs (
    id          INTEGER PRIMARY KEY,
    player_id   INTEGER NOT NULL REFERENCES players,
    server_seed TEXT    NOT NULL,
    client_seed TEXT    NOT NULL,
    next_nonce  INTEGER NOT NULL DEFAULT 0,
    revealed_at INTEGER
) STRICT;
CREATE UNIQUE INDEX one_live_seed_pair ON seed_pairs (player_id) WHERE revealed_at IS NULL;

CREATE TABLE rounds (
    id              INTEGER PRIMARY KEY,
    player_id       INTEGER NOT NULL REFERENCES players,
    seed_pair_id    INTEGER NOT NULL REFERENCES seed_pairs,
    nonce           INTEGER NOT NULL,
    mode            TEXT    NOT NULL, -- as the client spelt it
    book_digest     TEXT    NOT NULL,
    book_id         INTEGER NOT NULL, -- the 64 bits of an unsigned id
    amount_micros   INTEGER NOT NULL,
    cost_multiple   INTEGER NOT NULL,
    payout_multiple INTEGER NOT NULL,
    payout_micros   INTEGER NOT NULL,
    events          BLOB,             -- kept while the round is open, so that it resumes whatever books are served
    resume_event    TEXT,
    opened_at       INTEGER NOT NULL,
    settled_at      INTEGER,
    UNIQUE (seed_pair_id, nonce)
) STRICT;
CREATE UNIQUE INDEX one_open_round ON rounds (player_id) WHERE settled_at IS NULL;

-- Each movement of money is two entries that sum to zero: the player's and the house's.
CREATE TABLE entries (
    id            INTEGER PRIMARY KEY,
    player_id     INTEGER NOT NULL REFERENCES players,
    round_id      INTEGER REFERENCES rounds,
    reason        TEXT    NOT NULL, -- grant, bet or win
    account       TEXT    NOT NULL CHECK (account IN ('player', 'house')),
    amount_micros INTEGER NOT NULL,
    created_at    INTEGER NOT NULL,
    UNIQUE (round_id, reason, account)
) STRICT;
