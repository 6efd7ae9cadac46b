-- +goose Up
-- +goose StatementBegin

-- Money is in millionths, multiples in hundredths, and times in Unix milliseconds.

-- All that a bet reads or changes about a player is in this one row, so one lock covers it.
CREATE TABLE players (
    id                 BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    name               TEXT UNIQUE, -- the operator's; null for play money
    currency           TEXT   NOT NULL,
    balance_micros     BIGINT NOT NULL DEFAULT 0 CHECK (balance_micros >= 0),

    seed_pair          BIGINT NOT NULL DEFAULT 0, -- how many pairs came before this one
    server_seed        TEXT   NOT NULL,
    client_seed        BYTEA  NOT NULL, -- bytes, since text cannot hold U+0000
    next_nonce         BIGINT NOT NULL DEFAULT 0,
    next_server_seed   TEXT   NOT NULL,

    open_round_id      BIGINT NOT NULL DEFAULT 0, -- a win that has yet to be credited, or 0
    open_payout_micros BIGINT NOT NULL DEFAULT 0,
    open_since         BIGINT NOT NULL DEFAULT 0,
    resume_event       BYTEA,

    loss_limit_micros  BIGINT,
    loss_period_millis BIGINT NOT NULL DEFAULT 0,
    excluded_until     BIGINT NOT NULL DEFAULT 0,
    created_at         BIGINT NOT NULL
);
CREATE INDEX players_with_open_wins ON players (open_since) WHERE open_since > 0;

CREATE TABLE sessions (
    token_sha256 TEXT   PRIMARY KEY,
    player_id    BIGINT NOT NULL REFERENCES players,
    expires_at   BIGINT NOT NULL
);
CREATE INDEX sessions_by_expiry ON sessions (expires_at);

-- The first answer to each idempotency key.
CREATE TABLE answers (
    player_id      BIGINT NOT NULL REFERENCES players,
    key_sha256     TEXT   NOT NULL,
    request_sha256 TEXT   NOT NULL,
    answer         BYTEA  NOT NULL,
    expires_at     BIGINT NOT NULL,
    PRIMARY KEY (player_id, key_sha256)
);
CREATE INDEX answers_by_expiry ON answers (expires_at);

-- Every table from here on is append-only.

CREATE TABLE revealed_seeds (
    player_id   BIGINT NOT NULL REFERENCES players,
    seed_pair   BIGINT NOT NULL,
    server_seed TEXT   NOT NULL,
    client_seed BYTEA  NOT NULL,
    bets        BIGINT NOT NULL,
    revealed_at BIGINT NOT NULL,
    PRIMARY KEY (player_id, seed_pair)
);

-- The files of every book that has been served, so that its rounds can be shown and proved without the folder.
CREATE TABLE files (
    sha256 TEXT   NOT NULL,
    part   BIGINT NOT NULL,
    bytes  BYTEA  NOT NULL,
    PRIMARY KEY (sha256, part)
);

CREATE TABLE editions (
    id            BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    digest        TEXT   NOT NULL,
    mode          TEXT   NOT NULL,
    cost_multiple BIGINT NOT NULL,
    table_sha256  TEXT   NOT NULL,
    events_sha256 TEXT   NOT NULL,
    UNIQUE (digest, mode, cost_multiple)
);

CREATE TABLE rounds (
    id              BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    player_id       BIGINT NOT NULL REFERENCES players,
    seed_pair       BIGINT NOT NULL,
    nonce           BIGINT NOT NULL,
    edition_id      BIGINT NOT NULL, -- no foreign key, which would have every bet lock the same row
    mode            TEXT   NOT NULL, -- as the client spelt it
    book_id         BIGINT NOT NULL, -- the 64 bits of an unsigned id
    payout_multiple BIGINT NOT NULL,
    amount_micros   BIGINT NOT NULL,
    debit_micros    BIGINT NOT NULL,
    payout_micros   BIGINT NOT NULL,
    played_at       BIGINT NOT NULL,
    UNIQUE (player_id, seed_pair, nonce)
);

-- Each movement of money is two entries that sum to zero: the player's, and another account's.
CREATE TABLE entries (
    id            BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    player_id     BIGINT NOT NULL,
    round_id      BIGINT,
    reason        TEXT   NOT NULL, -- bet, win, credit or debit
    account       TEXT   NOT NULL, -- player, house, operator, or demo for all play money
    amount_micros BIGINT NOT NULL,
    created_at    BIGINT NOT NULL
);
-- The last line of defence against paying a win twice.
CREATE UNIQUE INDEX one_entry_for_each_reason ON entries (round_id, reason) WHERE account = 'player';

-- Nothing may change or remove a row of the past.
CREATE FUNCTION refuse_change() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE '% is append-only', TG_TABLE_NAME; END $$;
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON revealed_seeds EXECUTE FUNCTION refuse_change();
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON files EXECUTE FUNCTION refuse_change();
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON editions EXECUTE FUNCTION refuse_change();
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON rounds EXECUTE FUNCTION refuse_change();
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON entries EXECUTE FUNCTION refuse_change();

-- +goose StatementEnd
