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

type seedPair struct {
	fair.Seeds
	id         int64
	nextServer string
}

func (p seedPair) commitment() Commitment {
	return Commitment{fair.Hash(p.Server), fair.Hash(p.nextServer), p.Client, p.Nonce}
}

// Seeds returns the commitment to a player's seeds.
func (l *Ledger) Seeds(ctx context.Context, session string) (commitment Commitment, err error) {
	_, err = l.asPlayer(ctx, session, func(t *transaction) error {
		pair, err := t.liveSeeds()
		commitment = pair.commitment()
		return err
	})
	return commitment, err
}

// Rotate reveals a player's seeds, and starts on the server seed that was
// promised next. An empty client seed keeps the present one.
func (l *Ledger) Rotate(ctx context.Context, session, clientSeed string) (commitment Commitment, revealed fair.Seeds, err error) {
	_, err = l.asPlayer(ctx, session, func(t *transaction) error {
		old, err := t.liveSeeds()
		if err != nil {
			return err
		}
		next := seedPair{Seeds: fair.Seeds{Server: old.nextServer, Client: cmp.Or(clientSeed, old.Client)}, nextServer: fair.NewServerSeed()}
		commitment, revealed = next.commitment(), old.Seeds
		if err := t.exec(`UPDATE seed_pairs SET revealed_at = $1 WHERE id = $2`, t.nowMilli, old.id); err != nil {
			return err
		}
		if err := t.startSeedPair(next.Server, next.Client); err != nil {
			return err
		}
		return t.exec(`UPDATE players SET next_server_seed = $1 WHERE id = $2`, next.nextServer, t.playerID)
	})
	if err != nil {
		return Commitment{}, fair.Seeds{}, err // the seeds are still live
	}
	return commitment, revealed, nil
}

func (t *transaction) liveSeeds() (pair seedPair, err error) {
	err = t.row(`SELECT seed_pairs.id, server_seed, client_seed, next_nonce, next_server_seed
		FROM seed_pairs JOIN players ON players.id = player_id WHERE player_id = $1 AND revealed_at IS NULL`, t.playerID).
		Scan(&pair.id, &pair.Server, &pair.Client, &pair.Nonce, &pair.nextServer)
	return pair, err
}

func (t *transaction) startSeedPair(server, client string) error {
	return t.exec(`INSERT INTO seed_pairs (player_id, server_seed, client_seed) VALUES ($1, $2, $3)`, t.playerID, server, client)
}
