// Package load plays many players against running servers, and holds each
// player's balance, history and seeds to the answers that they were given.
package load

import (
	"cmp"
	"context"
	"crypto/tls"
	"fmt"
	"slices"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"example.com/downbeat/fair"
)

// Plan describes a load. The servers must have their rate limits off.
type Plan struct {
	// Addresses are plain HTTP servers on one ledger. Each request goes to any of them.
	Addresses []string
	// TLS, if set, has the clients speak HTTPS to them instead. Its ServerName is the host that they ask for.
	TLS *tls.Config
	// Operator is nil for demo players.
	Operator *Operator
	// Mode must cost 1x.
	Mode string
	Seed uint64
	// Each player has Clients clients, which race each other.
	Players, Clients int
	Bets             int
	// Done, if set, ends the load before that many bets, when it is closed.
	Done <-chan struct{}
	// Pause is a client's rest after each bet, so that a load which must last need not take all of the machine.
	Pause time.Duration
	// Stubborn clients send an Idempotency-Key, and repeat a request until it is answered.
	Stubborn bool
	// RotateEvery, unless 0, is about how many bets a player makes with a pair of seeds. It needs Clients to be 1.
	RotateEvery int
	// Restores says that the ledger may go back to a backup, and so lose rounds.
	Restores bool
	// OnBet, if set, is told the count of bets so far, from several goroutines.
	OnBet func(bets int)
}

// Result is what a load measured.
type Result struct {
	Bets, Repeats int
	// Lost counts the bets that were answered and are not in the ledger, and Books the digests that were seen.
	Lost, Books int
	Elapsed     time.Duration
	// P99 is of the time to answer a bet.
	P99 time.Duration
}

type run struct {
	Plan
	placed, keys, repeat atomic.Int64
}

// Run returns an error if a server refuses what it should not, or if a millionth is lost or made.
func Run(ctx context.Context, plan Plan) (Result, error) {
	r := &run{Plan: plan}
	clerk := r.newClient(0)
	defer clerk.hangUp()
	players := make([]*player, plan.Players)
	for i := range players {
		joined, err := clerk.join(ctx)
		if err != nil {
			return Result{}, err
		}
		players[i] = joined
	}
	clerk.hangUp() // its connections would not outlast a long load

	began := time.Now()
	clients, playing := errgroup.WithContext(ctx)
	for n := range plan.Players * plan.Clients {
		clients.Go(func() error {
			c := r.newClient(n + 1)
			defer c.hangUp()
			return c.play(playing, players[n%plan.Players])
		})
	}
	if err := clients.Wait(); err != nil {
		return Result{}, err
	}
	result := Result{Elapsed: time.Since(began), Repeats: int(r.repeat.Load())}

	var times []time.Duration
	digests := map[string]bool{}
	for i, p := range players {
		lost, err := clerk.reconcile(ctx, p)
		if err != nil {
			return result, fmt.Errorf("player %d: %w", i, err)
		}
		result.Lost += lost
		for _, digest := range p.digests {
			digests[digest] = true
		}
		times = append(times, p.times...)
	}
	slices.Sort(times)
	result.Bets, result.Books, result.P99 = len(times), len(digests), times[len(times)*99/100]
	return result, nil
}

func (c *client) play(ctx context.Context, p *player) error {
	for !c.over() {
		amount, began := int64(100_000*(1+c.random.IntN(3))), time.Now()
		got, err := c.post(ctx, "/wallet/play", request{SessionID: p.session, Amount: amount, Mode: c.Mode})
		blocked := c.overtaken(got) // by a round that is open
		if err != nil || got.Error != "" && !blocked {
			return cmp.Or(err, fmt.Errorf("a bet was refused: %s", got.Error))
		}
		if !blocked {
			if err := p.note(got.Round, time.Since(began)); err != nil {
				return err
			}
			placed := c.placed.Add(1)
			if c.OnBet != nil {
				c.OnBet(int(placed))
			}
		}
		if blocked || got.Round.Active {
			if err := c.collect(ctx, p); err != nil {
				return err
			}
		}
		if c.RotateEvery > 0 && c.random.IntN(c.RotateEvery) == 0 {
			if err := c.rotate(ctx, p); err != nil {
				return err
			}
		}
		time.Sleep(c.Pause)
	}
	return nil
}

func (r *run) over() bool {
	select {
	case <-r.Done:
		return true
	default:
		return r.placed.Load() >= int64(r.Bets)
	}
}

// overtaken reports whether a refusal may be the doing of another client, or of a restore.
func (c *client) overtaken(got answer) bool {
	return got.Error == "ERR_VAL" && (c.Clients > 1 || c.Restores)
}

func (c *client) rotate(ctx context.Context, p *player) error {
	got, err := c.demand(ctx, "/fair/rotate", request{SessionID: p.session})
	if err != nil {
		return err
	}
	p.revealed[fair.Hash(got.RevealedSeed)] = true
	return nil
}

func (c *client) collect(ctx context.Context, p *player) error {
	got, err := c.post(ctx, "/wallet/end-round", request{SessionID: p.session})
	if err != nil || got.Error != "" && !c.overtaken(got) {
		return cmp.Or(err, fmt.Errorf("ending a round was refused: %s", got.Error))
	}
	p.Lock()
	defer p.Unlock()
	if got.Error == "" {
		p.collected++
	}
	return nil
}
