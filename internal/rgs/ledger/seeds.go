package ledger

import (
	"cmp"
	"context"
	"database/sql"
	"errors"

	"example.com/downbeat/fair"
)

// firstClientSeed is fixed, since a server that chose one could choose the draws.
const firstClientSeed = "default"

// Commitment is what a player may know of their seeds while they are in use.
type Commitment struct {
	ServerSeedHash     string `json:"serverSeedHash"`
	NextServerSeedHash string `json:"nextServerSeedHash"`
	ClientSeed         string `json:"clientSeed"`
	Nonce              uint64 `json:"nonce"` // of the next bet
}

func (s *standing) commitment() Commitment {
	return Commitment{fair.Hash(s.seeds.Server), fair.Hash(s.nextServerSeed), s.seeds.Client, s.seeds.Nonce}
}

// Seeds returns the commitment to a caller's seeds.
func (l *Ledger) Seeds(ctx context.Context, caller Caller) (Commitment, error) {
	c, err := l.readRenewed(ctx, caller)
	if err != nil {
		return Commitment{}, err
	}
	return c.commitment(), nil
}

// Rotation is the new pair of seeds, and the old.
type Rotation struct {
	Commitment
	Revealed Revealed `json:"revealed"`
}

// Revealed is a pair of seeds that has ended.
type Revealed struct {
	Server string `json:"server"`
	Client string `json:"client"`
}

// Rotate reveals a caller's seeds, and starts on the server seed that was
// promised next, unless that is retired. An empty client seed keeps the present one.
// Given nextHash, it is refused unless it would start the seed that has that hash.
func (l *Ledger) Rotate(ctx context.Context, caller Caller, clientSeed, nextHash string) (Rotation, error) {
	rotate := func(c *call) (Rotation, error) {
		if !c.stillPromises(c.nextServerSeed, nextHash) {
			return Rotation{}, ErrOutdatedSeeds
		}
		old := Revealed{c.seeds.Server, c.seeds.Client}
		err := c.nextPair(clientSeed)
		return Rotation{c.commitment(), old}, err
	}
	n := caller.needs()
	return change(ctx, l, n, func(c *call) (Rotation, error) {
		if err := c.loadBetweenBets(n.sessionHash); err != nil {
			return Rotation{}, err
		}
		return idempotent(c, caller.Key, c.keyExpiryMilli(), rotate)
	})
}

// retired reports whether the player's seeds are of a past epoch.
func (c *call) retired() bool { return c.epoch != c.game.epoch }

// stillPromises reports whether one of the player's seeds has a hash, and is not retired. An empty hash asks nothing.
func (c *call) stillPromises(seed, hash string) bool {
	return hash == "" || !c.retired() && fair.Hash(seed) == hash
}

// renew replaces seeds that are retired.
func (c *call) renew() error {
	if !c.retired() {
		return nil
	}
	return c.nextPair("")
}

// nextPair reveals the player's seeds and begins another pair.
func (c *call) nextPair(clientSeed string) error {
	err := c.exec(`INSERT INTO revealed_seeds (player_id, seed_pair, epoch_id, server_seed, client_seed, bets, revealed_at)
		VALUES ($1, $2, $3, $4, $5, $6, $7)`,
		c.id, c.seedPair, c.epoch, c.seeds.Server, []byte(c.seeds.Client), c.seeds.Nonce, c.nowMilli)
	if err != nil {
		return err
	}
	next := fair.Seeds{Server: c.nextServerSeed, Client: c.seeds.Client}
	if c.retired() {
		// The player's client seed is older than this server seed, so it would
		// only seem to protect them. The first one tells them to choose again.
		next = fair.Seeds{Server: fair.NewServerSeed(), Client: firstClientSeed}
	}
	next.Client = cmp.Or(clientSeed, next.Client)
	if c.seedPair, err = c.numberPair(); err != nil {
		return err
	}
	c.epoch, c.seeds, c.nextServerSeed = c.game.epoch, next, fair.NewServerSeed()
	return c.exec(`UPDATE standings SET seed_pair = $1, epoch_id = $2, server_seed = $3, client_seed = $4,
		next_nonce = 0, next_server_seed = $5 WHERE player_id = $6 AND game_id = $7`,
		c.seedPair, c.epoch, c.seeds.Server, []byte(c.seeds.Client), c.nextServerSeed, c.id, c.game.ID)
}

// numberPair counts one more among the player's pairs, in all games.
func (c *call) numberPair() (int64, error) {
	return c.returning(`UPDATE players SET seed_pairs = seed_pairs + 1 WHERE id = $1 RETURNING seed_pairs - 1`, c.id)
}

// beginStanding gives the player their first seeds in a game, unless they have some.
func (c *call) beginStanding(gameID int64) error {
	if err := c.loadStanding(gameID); !errors.Is(err, sql.ErrNoRows) {
		return err
	}
	pair, err := c.numberPair()
	if err != nil {
		return err
	}
	return c.exec(`INSERT INTO standings (player_id, game_id, seed_pair, epoch_id, server_seed, client_seed, next_server_seed)
		VALUES ($1, $2, $3, (SELECT present_epoch FROM games WHERE id = $2), $4, $5, $6)`,
		c.id, gameID, pair, fair.NewServerSeed(), []byte(firstClientSeed), fair.NewServerSeed())
}

// readRenewed loads a caller for reading, having replaced their seeds if those are retired.
func (l *Ledger) readRenewed(ctx context.Context, caller Caller) (*call, error) {
	c, n := l.read(ctx), Caller{Session: caller.Session}.needs()
	if err := c.loadCaller(n.sessionHash); err != nil || !c.retired() {
		return c, err
	}
	return c, l.writeWith(ctx, n, func(locked *call) error {
		if err := locked.loadCaller(n.sessionHash); err != nil {
			return err
		}
		err := locked.renew()
		c.account = locked.account
		return err
	})
}

// readAllRenewed is readRenewed for a player in all of their games.
func (l *Ledger) readAllRenewed(ctx context.Context, loadPlayer func(*call) error) (*call, error) {
	c := l.read(ctx)
	if err := loadPlayer(c); err != nil {
		return nil, err
	}
	retired, err := column[int64](c,
		`SELECT game_id FROM standings JOIN games g ON g.id = game_id WHERE player_id = $1 AND epoch_id <> present_epoch`, c.id)
	if err != nil {
		return nil, err
	}
	for _, gameID := range retired {
		err := l.write(ctx, func(locked *call) error {
			if err := loadPlayer(locked); err != nil {
				return err
			}
			if err := locked.loadStanding(gameID); err != nil {
				return err
			}
			return locked.renew()
		})
		if err != nil {
			return nil, err
		}
	}
	return c, nil
}
