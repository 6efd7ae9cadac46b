// Package load plays many demo players against running servers, and holds each
// player's balance to the sum of the answers that they were given.
package load

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"
)

// Plan describes a load. The servers must have their rate limits off.
type Plan struct {
	// Addresses are plain HTTP servers on one ledger. Each request goes to any of them.
	Addresses []string
	// Mode must cost 1x.
	Mode string
	Seed uint64
	// Each player has Clients clients, which race each other.
	Players, Clients int
	Bets             int
	// Stubborn clients send an Idempotency-Key, and repeat a request until it is answered.
	Stubborn bool
	// OnBet, if set, is told the count of bets so far, from several goroutines.
	OnBet func(bets int)
}

// Result is what a load measured.
type Result struct {
	Bets, Repeats int
	Elapsed       time.Duration
	// P99 is of the time to answer a bet.
	P99 time.Duration
}

const demoGrant = 1000_000_000

// player is one player's own account of their play.
type player struct {
	session string
	sync.Mutex
	balance         int64
	wins, collected int
	nonces          []int
	times           []time.Duration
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
		opened, err := clerk.post(ctx, "/demo/session", "{}")
		if err != nil || opened.Error != "" {
			return Result{}, cmp.Or(err, fmt.Errorf("a session was refused: %s", opened.Error))
		}
		players[i] = &player{session: opened.SessionID, balance: demoGrant}
	}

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
	for i, p := range players {
		if err := clerk.reconcile(ctx, p); err != nil {
			return result, fmt.Errorf("player %d: %w", i, err)
		}
		times = append(times, p.times...)
	}
	slices.Sort(times)
	result.Bets, result.P99 = len(times), times[len(times)*99/100]
	return result, nil
}

func (c *client) play(ctx context.Context, p *player) error {
	for c.placed.Load() < int64(c.Bets) {
		amount, began := int64(100_000*(1+c.random.IntN(3))), time.Now()
		got, err := c.post(ctx, "/wallet/play", fmt.Sprintf(`{"sessionID":%q,"amount":%d,"mode":%q}`, p.session, amount, c.Mode))
		blocked := got.Error == "ERR_VAL" && c.Clients > 1 // by another client's open round
		if err != nil || got.Error != "" && !blocked {
			return cmp.Or(err, fmt.Errorf("a bet was refused: %s", got.Error))
		}
		if !blocked {
			p.Lock()
			p.balance, p.nonces, p.times = p.balance-amount+got.Round.Payout, append(p.nonces, got.Round.Fair.Nonce), append(p.times, time.Since(began))
			if got.Round.Active {
				p.wins++
			}
			p.Unlock()
			if placed := c.placed.Add(1); c.OnBet != nil {
				c.OnBet(int(placed))
			}
		}
		if blocked || got.Round.Active {
			if err := c.collect(ctx, p); err != nil {
				return err
			}
		}
	}
	return nil
}

func (c *client) collect(ctx context.Context, p *player) error {
	got, err := c.post(ctx, "/wallet/end-round", p.body())
	if beaten := got.Error == "ERR_VAL" && c.Clients > 1; err != nil || got.Error != "" && !beaten {
		return cmp.Or(err, fmt.Errorf("ending a round was refused: %s", got.Error))
	}
	p.Lock()
	defer p.Unlock()
	if got.Error == "" {
		p.collected++
	}
	return nil
}

func (p *player) body() string { return fmt.Sprintf(`{"sessionID":%q}`, p.session) }

func (c *client) reconcile(ctx context.Context, p *player) error {
	account, accountErr := c.post(ctx, "/wallet/balance", p.body())
	seeds, seedsErr := c.post(ctx, "/fair/seeds", p.body())
	slices.Sort(p.nonces)
	switch distinct := slices.Compact(slices.Clone(p.nonces)); {
	case accountErr != nil || seedsErr != nil:
		return errors.Join(accountErr, seedsErr)
	case account.Balance.Amount != p.balance:
		return fmt.Errorf("the balance is %d, and the answers add up to %d", account.Balance.Amount, p.balance)
	case p.collected != p.wins:
		return fmt.Errorf("%d wins were collected %d times", p.wins, p.collected)
	case seeds.Nonce != len(p.nonces) || len(distinct) != len(p.nonces):
		return fmt.Errorf("%d bets were answered, with %d nonces, and the server has used %d", len(p.nonces), len(distinct), seeds.Nonce)
	}
	return nil
}
