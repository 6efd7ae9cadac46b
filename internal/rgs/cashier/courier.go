package cashier

import (
	"context"
	"errors"
	"math/rand/v2"
	"time"

	"golang.org/x/time/rate"

	"example.com/downbeat/internal/rgs/ledger"
)

const (
	// lookEvery is how soon a courier finds what another server has left.
	lookEvery = 250 * time.Millisecond
	// mostRetries is how many a server has with one wallet at once, so that a backlog does not bury a wallet that is recovering.
	mostRetries = 32

	firstPause   = 500 * time.Millisecond
	longestPause = time.Minute
)

// pauseAfter doubles with each failure. Up to a quarter is taken off at random, to spread out those that failed together.
func pauseAfter(failures int64) time.Duration {
	pause := min(firstPause<<min(failures-1, 10), longestPause)
	return pause - rand.N(pause/4)
}

// run is the courier: it rolls back debits whose servers have gone, and sends all that falls due.
func (l *line) run(ctx context.Context) {
	defer func() {
		l.sending.Lock()
		l.sending.Unlock() //nolint:staticcheck // it has only waited
	}()
	ticker := time.NewTicker(lookEvery)
	defer ticker.Stop()
	underWay := make(chan struct{}, mostRetries)
	complain := rate.Sometimes{Interval: 10 * time.Second}
	for hastened := false; ctx.Err() == nil; {
		bounded, cancel := context.WithTimeout(ctx, databaseTimeout)
		var hastenErr error
		if !hastened { // a restart often follows a repair
			hastenErr = l.ledger.Hasten(bounded, l.operator, l.lease())
			hastened = hastenErr == nil
		}
		err := errors.Join(hastenErr, l.sendDue(bounded, underWay))
		cancel()
		if err != nil && ctx.Err() == nil {
			complain.Do(func() { l.log.Error("cannot look for wallet transactions that are due", "error", err) })
		}
		select {
		case <-ticker.C:
		case <-l.wake:
		case <-ctx.Done():
		}
	}
}

func (l *line) sendDue(ctx context.Context, underWay chan struct{}) error {
	voided, voidErr := l.ledger.VoidOverdue(ctx, l.operator)
	if voided > 0 {
		l.log.Warn("rolling back debits that were never concluded", "count", voided)
	}
	room := cap(underWay) - len(underWay)
	if room == 0 {
		return voidErr
	}
	due, err := l.ledger.Lease(ctx, l.operator, room, l.lease())
	for _, t := range due {
		underWay <- struct{}{}
		l.inBackground(func() {
			sent := l.deliver(ctx, t)
			<-underWay
			if sent.Failure == "" {
				l.nudge() // a wallet that is well gets a backlog as fast as it takes it
			}
		})
	}
	return errors.Join(voidErr, err)
}

// deliver sends a credit or a rollback that this server has leased, and records how that went.
func (l *line) deliver(ctx context.Context, t ledger.Transaction) ledger.Attempt {
	sent := l.send(ctx, t)
	ctx, cancel := afresh(ctx)
	defer cancel()
	if err := l.ledger.Record(ctx, t, sent, pauseAfter(t.Attempts+1)); err != nil {
		l.log.Error("a call to the wallet was not recorded, and will be made again", "round", t.RoundID, "error", err)
	}
	return sent
}

func (l *line) deliverSoon(t ledger.Transaction) {
	l.inBackground(func() { l.deliver(context.Background(), t) })
}

func (l *line) inBackground(work func()) {
	l.sending.RLock()
	go func() {
		defer l.sending.RUnlock()
		work()
	}()
}

func (l *line) nudge() {
	select {
	case l.wake <- struct{}{}:
	default:
	}
}
