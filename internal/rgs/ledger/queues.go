package ledger

import (
	"context"
	"fmt"
	"sync"
)

// playerBusy says that another transaction holds a player, or that a debit of theirs is with a wallet.
type playerBusy struct {
	id       int64
	inWallet bool
}

func (b playerBusy) Error() string {
	if b.inWallet {
		return fmt.Sprintf("player %d waits for a debit", b.id)
	}
	return fmt.Sprintf("player %d is locked", b.id)
}

// queues lines up the calls that wait for each busy player, so that only the
// first of them asks the database again. Those that wait for a debit have a
// line of their own, as the call that ends it must not be behind them. The zero value is ready.
type queues struct {
	mutex    sync.Mutex
	byPlayer map[playerBusy]*queue
}

type queue struct {
	turn   chan struct{} // full while it is someone's
	nudged chan struct{}
	length int
}

// join returns once it is the caller's turn.
func (q *queues) join(ctx context.Context, busy playerBusy) (nudged <-chan struct{}, leave func(), err error) {
	line := q.resize(busy, +1)
	select {
	case line.turn <- struct{}{}:
		return line.nudged, func() {
			<-line.turn
			q.resize(busy, -1)
		}, nil
	case <-ctx.Done():
		q.resize(busy, -1)
		return nil, nil, ctx.Err()
	}
}

// nudge has the first in a line try again now.
func (q *queues) nudge(busy playerBusy) {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	if line := q.byPlayer[busy]; line != nil {
		select {
		case line.nudged <- struct{}{}:
		default:
		}
	}
}

func (q *queues) resize(busy playerBusy, by int) *queue {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	if q.byPlayer == nil {
		q.byPlayer = map[playerBusy]*queue{}
	}
	line := q.byPlayer[busy]
	if line == nil {
		line = &queue{turn: make(chan struct{}, 1), nudged: make(chan struct{}, 1)}
		q.byPlayer[busy] = line
	}
	line.length += by
	if line.length == 0 {
		delete(q.byPlayer, busy)
	}
	return line
}
