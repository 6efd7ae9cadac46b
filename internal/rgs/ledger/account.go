package ledger

import (
	"database/sql"
	"errors"
	"time"

	"example.com/downbeat/fair"
)

// account is all that a bet reads: a player, one game, and how they stand in it. The player's lock covers it.
type account struct {
	player
	standing
	game game
}

// player is a row of the players table.
type player struct {
	id      int64
	named   Named
	balance Balance
	owed    Micros // open wins that will join the balance
	played  int64  // rounds, in all games

	// debit is the one on its way to a wallet, if any. A player has one at a time, so that limits need count no other.
	debit struct{ roundID, untilMilli int64 }

	lossLimit                       *Micros
	lossPeriodMillis, excludedMilli int64
	lossBound                       Micros
	tally                           tally // its sum is loaded only for a count
}

// standing is a row of the standings table.
type standing struct {
	seedPair       int64
	epoch          int64 // that the pair is bound to
	seeds          fair.Seeds
	nextServerSeed string
	open           openWin
}

// openWin is zero if there is none.
type openWin struct {
	roundID    int64
	payout     Micros
	sinceMilli int64
	resume     sql.NullString
	debit      debitRef // if its bet came from the operator's wallet
}

const (
	playerColumns = `p.id, p.operator, coalesce(p.name, ''), currency, balance_micros, owed_micros, rounds_played,
		debit_round_id, debit_until, loss_limit_micros, loss_period_millis, excluded_until, loss_bound_micros, tally_ordinal`
	standingColumns = `g.id, g.name, present_epoch, lineup_sha256, seed_pair, epoch_id, server_seed, client_seed, next_nonce,
		next_server_seed, open_round_id, open_payout_micros, open_since, open_resume_event, open_debit_id, open_debit_game`

	// accountsBySession gives an account and when its session expires.
	accountsBySession = `s.expires_at, ` + playerColumns + `, ` + standingColumns + ` FROM sessions s
		JOIN players p ON p.id = s.player_id JOIN games g ON g.id = s.game_id
		JOIN standings t ON t.player_id = s.player_id AND t.game_id = s.game_id`
)

func (a *account) playerFields() []any {
	return []any{
		&a.id, &a.named.Operator, &a.named.Name, &a.balance.Currency, &a.balance.Amount, &a.owed, &a.played,
		&a.debit.roundID, &a.debit.untilMilli, &a.lossLimit, &a.lossPeriodMillis, &a.excludedMilli, &a.lossBound, &a.tally.next,
	}
}

func (a *account) standingFields() []any {
	return []any{
		&a.game.ID, &a.game.Name, &a.game.epoch, &a.game.Lineup,
		&a.seedPair, &a.epoch, &a.seeds.Server, (*blobText)(&a.seeds.Client), &a.seeds.Nonce,
		&a.nextServerSeed, &a.open.roundID, &a.open.payout, &a.open.sinceMilli, &a.open.resume,
		&a.open.debit.id, &a.open.debit.game,
	}
}

func (a *account) sessionFields(expiresMilli *int64) []any {
	return append(append([]any{expiresMilli}, a.playerFields()...), a.standingFields()...)
}

// blobText is text that is stored as bytes, since a column of text cannot hold U+0000.
type blobText string

func (b *blobText) Scan(value any) error {
	var text sql.NullString
	err := text.Scan(value)
	*b = blobText(text.String)
	return err
}

func (p *player) demo() bool { return p.named == Named{} }

func (p *player) limits() Limits {
	return Limits{p.lossLimit, time.Duration(p.lossPeriodMillis) * time.Millisecond, time.UnixMilli(p.excludedMilli).UTC()}
}

// loadPlayer reads a player alone. In a transaction it locks them, or fails with [playerBusy].
func (c *call) loadPlayer(missing Refusal, where string, args ...any) error {
	err := c.row(`SELECT `+playerColumns+` FROM players p WHERE `+where+c.lock, args...).Scan(c.playerFields()...)
	if errors.Is(err, sql.ErrNoRows) && c.lock != "" {
		if err = c.row(`SELECT id FROM players p WHERE `+where, args...).Scan(&c.id); err == nil {
			return playerBusy{id: c.id}
		}
	}
	if errors.Is(err, sql.ErrNoRows) {
		return missing
	}
	return err
}

// loadStanding reads how the player who is loaded stands in a game.
func (c *call) loadStanding(gameID int64) error {
	return c.row(`SELECT `+standingColumns+` FROM standings JOIN games g ON g.id = game_id WHERE player_id = $1 AND game_id = $2`,
		c.id, gameID).Scan(c.standingFields()...)
}

// loadSession reads the account of a session that may have expired. A job must have named it among its needs.
func (c *call) loadSession(hash string) (expiresMilli int64, err error) {
	if c.ahead != nil {
		c.account = c.ahead.account
		return c.ahead.expiresMilli, c.ahead.err
	}
	err = c.row(`SELECT `+accountsBySession+` WHERE token_sha256 = $1`, hash).Scan(c.sessionFields(&expiresMilli)...)
	if errors.Is(err, sql.ErrNoRows) {
		return 0, ErrNoSession
	}
	return expiresMilli, err
}

// loadCaller is loadSession for a session that is still good.
func (c *call) loadCaller(sessionHash string) error {
	expiresMilli, err := c.loadSession(sessionHash)
	if err == nil && expiresMilli <= c.nowMilli {
		return ErrNoSession
	}
	return err
}

// savePlayer writes what bets and transfers change.
func (c *call) savePlayer() {
	c.put(savedPlayer, int64(c.balance.Amount), int64(c.owed), c.played, int64(c.lossBound),
		c.debit.roundID, c.debit.untilMilli, c.id)
}

func (c *call) saveStanding() {
	var resume any
	if c.open.resume.Valid {
		resume = []byte(c.open.resume.String)
	}
	c.put(savedStanding, int64(c.seeds.Nonce),
		c.open.roundID, int64(c.open.payout), c.open.sinceMilli, resume, c.open.debit.id, c.open.debit.game, c.id, c.game.ID)
}
