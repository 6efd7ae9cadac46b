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
	ServerSeedHash, NextServerSeedHash string
	ClientSeed                         string
	Nonce                              uint64 // of the next bet
}

func (p *player) commitment() Commitment {
	return Commitment{fair.Hash(p.seeds.Server), fair.Hash(p.nextServerSeed), p.seeds.Client, p.seeds.Nonce}
}

// Seeds returns the commitment to a caller's seeds.
func (l *Ledger) Seeds(ctx context.Context, caller Caller) (Commitment, error) {
	c := l.read(ctx)
	err := c.loadCaller(caller)
	return c.commitment(), err
}

// Rotation is the new pair of seeds, and the old.
type Rotation struct {
	Commitment
	Revealed fair.Seeds
}

// Rotate reveals a caller's seeds, and starts on the server seed that was
// promised next. An empty client seed keeps the present one.
func (l *Ledger) Rotate(ctx context.Context, caller Caller, clientSeed string) (Rotation, error) {
	return asCaller(ctx, l, caller, func(c *call) (Rotation, error) {
		old := c.seeds
		err := c.exec(`INSERT INTO revealed_seeds (player_id, seed_pair, server_seed, client_seed, bets, revealed_at) VALUES ($1, $2, $3, $4, $5, $6)`,
			c.id, c.seedPair, old.Server, []byte(old.Client), old.Nonce, c.nowMilli)
		if err != nil {
			return Rotation{}, err
		}
		c.seeds, c.nextServerSeed = fair.Seeds{Server: c.nextServerSeed, Client: cmp.Or(clientSeed, old.Client)}, fair.NewServerSeed()
		return Rotation{c.commitment(), old}, c.exec(`UPDATE players SET seed_pair = seed_pair + 1, server_seed = $1, client_seed = $2, next_nonce = 0, next_server_seed = $3
			WHERE id = $4`, c.seeds.Server, []byte(c.seeds.Client), c.nextServerSeed, c.id)
	})
}
