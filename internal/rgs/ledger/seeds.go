package ledger

import (
	"cmp"
	"context"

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

func (p *player) commitment() Commitment {
	return Commitment{fair.Hash(p.seeds.Server), fair.Hash(p.nextServerSeed), p.seeds.Client, p.seeds.Nonce}
}

// Seeds returns the commitment to a caller's seeds.
func (l *Ledger) Seeds(ctx context.Context, caller Caller) (Commitment, error) {
	c, err := l.readRenewed(ctx, func(c *call) error { return c.loadCaller(caller) })
	return c.commitment(), err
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
	return asCaller(ctx, l, caller, func(c *call) (Rotation, error) {
		if !c.stillPromises(c.nextServerSeed, nextHash) {
			return Rotation{}, ErrOutdatedSeeds
		}
		old := Revealed{c.seeds.Server, c.seeds.Client}
		err := c.nextPair(clientSeed)
		return Rotation{c.commitment(), old}, err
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
	c.seedPair, c.epoch, c.seeds, c.nextServerSeed = c.seedPair+1, c.game.epoch, next, fair.NewServerSeed()
	return c.exec(`UPDATE players SET seed_pair = $1, epoch_id = $2, server_seed = $3, client_seed = $4,
		next_nonce = 0, next_server_seed = $5 WHERE id = $6`,
		c.seedPair, c.epoch, c.seeds.Server, []byte(c.seeds.Client), c.nextServerSeed, c.id)
}

// readRenewed loads a player for reading, having replaced any retired seeds.
func (l *Ledger) readRenewed(ctx context.Context, load func(*call) error) (*call, error) {
	c := l.read(ctx)
	if err := load(c); err != nil || !c.retired() {
		return c, err
	}
	err := l.write(ctx, func(locked *call) error {
		if err := load(locked); err != nil {
			return err
		}
		err := locked.renew()
		c.player = locked.player
		return err
	})
	return c, err
}
