package ledger

import (
	"context"
	"fmt"
	"sync"
)

// playerBusy says that another transaction holds a player.
type playerBusy struct{ id int64 }

func (b playerBusy) Error() string { return fmt.Sprintf("player %d is locked", b.id) }

// queues lines up the calls that wait for each busy player, so that only the
// first of them asks the database again. The zero value is ready.
type queues struct {
	mutex    sync.Mutex
	byPlayer map[int64]*queue
}

type queue struct {
	turn   chan struct{} // full while it is someone's
	length int
}

// join returns once it is the caller's turn.
func (q *queues) join(ctx context.Context, playerID int64) (leave func(), err error) {
	line := q.resize(playerID, +1)
	select {
	case line.turn <- struct{}{}:
		return func() {
			<-line.turn
			q.resize(playerID, -1)
		}, nil
	case <-ctx.Done():
		q.resize(playerID, -1)
		return nil, ctx.Err()
	}
}

func (q *queues) resize(playerID int64, by int) *queue {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	if q.byPlayer == nil {
		q.byPlayer = map[int64]*queue{}
	}
	line := q.byPlayer[playerID]
	if line == nil {
		line = &queue{turn: make(chan struct{}, 1)}
		q.byPlayer[playerID] = line
	}
	line.length += by
	if line.length == 0 {
		delete(q.byPlayer, playerID)
	}
	return line
}
