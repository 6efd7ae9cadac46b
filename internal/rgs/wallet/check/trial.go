package check

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"sync"
	"time"

	"example.com/downbeat/internal/rgs/wallet"
)

// trial is one case under way. After its first failure it sends nothing more, so a case reads as a plain list of steps.
type trial struct {
	Plan
	ctx              context.Context
	opening          int64 // the balance as the case began
	failure, warning string

	mu        sync.Mutex // for races
	exchanges []Exchange
	endings   map[string]message // by roundID, the call that would end the round, or the zero value once it has ended
}

var errNotSent = errors.New("not sent, as the case has failed")

func begin(ctx context.Context, plan Plan) *trial {
	t := &trial{Plan: plan, ctx: ctx, endings: map[string]message{}}
	t.opening = t.balance()
	return t
}

func (t *trial) fail(format string, args ...any) {
	t.failure = cmp.Or(t.failure, fmt.Sprintf(format, args...))
}

// send sends a message, and takes any answer.
func (t *trial) send(m message) reply {
	if t.failure != "" {
		return reply{err: errNotSent}
	}
	return t.exchange(m)
}

// succeed sends a message that must succeed, and returns the balance in its answer.
func (t *trial) succeed(m message) int64 {
	got := t.send(m)
	switch {
	case got.refused():
		t.fail("The debit was refused with %v, and should have succeeded.", got.err)
	case got.unknown():
		t.fail("The %s call did not succeed: %v", m.call, got.err)
	}
	return got.balance
}

func (t *trial) balance() int64 { return t.succeed(t.enquiry()) }

// expect fails unless the balance has changed by just so much since the case began.
func (t *trial) expect(change int64, after string) {
	got, want := t.balance(), t.opening+change
	if got != want {
		t.fail("After %s the balance was %d, and should have been %d.", after, got, want)
	}
}

// race sends messages all at once. A wallet may turn some away as busy, so any answer is taken.
func (t *trial) race(messages ...message) []reply {
	replies := make([]reply, len(messages))
	var connected, done sync.WaitGroup
	connected.Add(len(messages))
	for i, m := range messages {
		done.Go(func() {
			// This opens a connection for each, or else handshakes would spread them out.
			_, _ = t.Client.Send(t.ctx, wallet.Balance, m.Request)
			connected.Done()
			connected.Wait()
			time.Sleep(m.lag)
			replies[i] = t.send(m)
		})
	}
	done.Wait()
	return replies
}

func (t *trial) exchange(m message) reply {
	signature, body, err := m.sealed(t.Secret)
	if err != nil {
		return reply{err: err}
	}
	answer, err := t.Client.Post(t.ctx, m.call, signature, body)
	got, heard := reply{err: err}, fmt.Sprint(err)
	if err == nil {
		got.balance, got.err = answer.Read(m.call)
		heard = answer.String()
	}

	t.mu.Lock()
	defer t.mu.Unlock()
	t.exchanges = append(t.exchanges, Exchange{Path: "/" + string(m.call), Body: string(body), Signature: m.signing.how, Answer: heard})
	t.track(m, got)
	return got
}

// track notes what a round still needs. As with the game server, each debit gets one credit or one rollback.
func (t *trial) track(m message, got reply) {
	_, known := t.endings[m.RoundID]
	switch {
	case m.call == wallet.Balance:
	case m.call == wallet.Debit && known:
	case m.call == wallet.Debit:
		t.endings[m.RoundID] = m.rollback()
	case got.succeeded():
		t.endings[m.RoundID] = message{}
	default:
		t.endings[m.RoundID] = m.signed(signing{})
	}
}

// restore ends the rounds that are open, and then plays one more if that is needed to put the balance back.
// It goes on whatever the answers, as the wallet may be broken, and returns the balance if that can be read.
func (t *trial) restore() *int64 {
	for _, ending := range maps.Clone(t.endings) {
		if ending.call != "" {
			t.exchange(ending)
		}
	}
	now := t.exchange(t.enquiry())
	if now.succeeded() && now.balance != t.opening {
		bet := t.debit(t.StakeMicros + max(now.balance-t.opening, 0))
		if t.exchange(bet).refused() {
			return &now.balance
		}
		t.exchange(bet.credit(t.StakeMicros + max(t.opening-now.balance, 0)))
		now = t.exchange(t.enquiry())
	}
	if !now.succeeded() {
		return nil
	}
	return &now.balance
}
