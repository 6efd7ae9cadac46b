package load

import (
	"context"
	"fmt"
	"sync"
	"time"
)

// player is one player's own account of their play.
type player struct {
	session       string
	openingMicros int64
	sync.Mutex
	rounds          map[draw]round
	digests         map[string]string // by the hash of a server seed
	revealed        map[string]bool   // likewise
	wins, collected int
	times           []time.Duration
}

func newPlayer(session string, openingMicros int64) *player {
	return &player{
		session: session, openingMicros: openingMicros,
		rounds: map[draw]round{}, digests: map[string]string{}, revealed: map[string]bool{},
	}
}

// note records a bet, unless one side could have foreseen or steered it.
func (p *player) note(r round, took time.Duration) error {
	p.Lock()
	defer p.Unlock()
	hash := r.Fair.ServerSeedHash
	_, drawnBefore := p.rounds[r.Fair.draw]
	digest, usedBefore := p.digests[hash]
	switch {
	case drawnBefore:
		return fmt.Errorf("the seed %s drew nonce %d twice", hash, r.Fair.Nonce)
	case p.revealed[hash]:
		return fmt.Errorf("the seed %s drew a round after it was revealed", hash)
	case usedBefore && digest != r.Fair.BookDigest:
		return fmt.Errorf("the seed %s drew from two books", hash)
	}
	p.rounds[r.Fair.draw], p.digests[hash], p.times = r, r.Fair.BookDigest, append(p.times, took)
	if r.Active {
		p.wins++
	}
	return nil
}

// reconcile holds a player's history and balance to their answers, and returns how many rounds the history lacks.
func (c *client) reconcile(ctx context.Context, p *player) (lost int, err error) {
	balance, lost := p.openingMicros, len(p.rounds)
	for before, more := int64(0), true; more; more = before != 0 {
		page, err := c.post(ctx, "/player/history", request{SessionID: p.session, Limit: 200, Before: before})
		if err != nil {
			return 0, err
		}
		for _, kept := range page.Rounds {
			answered := p.rounds[kept.Fair.draw]
			if kept.Fair != answered.Fair || kept.Amount != answered.Amount || kept.Payout != answered.Payout {
				return 0, fmt.Errorf("the ledger has %+v, and the answer was %+v", kept, answered)
			}
			lost--
			balance -= answered.Amount
			if !kept.Active { // a restore may open a round again
				balance += answered.Payout
			}
		}
		before = page.Next
	}
	if err := c.awaitBalance(ctx, p, balance); err != nil {
		return 0, err
	}
	if !c.Restores && (lost != 0 || p.collected != p.wins) {
		return 0, fmt.Errorf("%d rounds were lost, and %d wins were collected %d times", lost, p.wins, p.collected)
	}
	return lost, nil
}

// awaitBalance gives a wallet a minute for the credits and rollbacks that are on their way. The ledger's own balances get no time.
func (c *client) awaitBalance(ctx context.Context, p *player, wantMicros int64) error {
	deadline := time.Now().Add(time.Minute)
	for {
		account, err := c.demand(ctx, "/wallet/balance", request{SessionID: p.session})
		if err != nil || account.Balance == wantMicros {
			return err
		}
		if !c.Operator.hasWallet() || time.Now().After(deadline) {
			return fmt.Errorf("the balance is %d, and the answers add up to %d", account.Balance, wantMicros)
		}
		time.Sleep(100 * time.Millisecond)
	}
}
