package server

import (
	"context"
	"crypto/sha256"
	"sync"

	"example.com/downbeat/internal/rgs/ledger"
)

// mostHolders is far more than play at once. Any others are read from the ledger again.
const mostHolders = 100_000

// holders remembers whose each session is, which never changes, so that a request
// need not ask the ledger. Whether a session has expired is still for the ledger to say.
type holders struct {
	ledger *ledger.Ledger

	mutex sync.RWMutex
	known map[sessionHash]ledger.Holder
}

type sessionHash = [sha256.Size]byte

func newHolders(accounts *ledger.Ledger) *holders {
	return &holders{ledger: accounts, known: map[sessionHash]ledger.Holder{}}
}

func (h *holders) of(ctx context.Context, session string) (ledger.Holder, error) {
	hash := sha256.Sum256([]byte(session))
	h.mutex.RLock()
	holder, found := h.known[hash]
	h.mutex.RUnlock()
	if found {
		return holder, nil
	}
	holder, err := h.ledger.Holder(ctx, session)
	if err == nil {
		h.keep(hash, holder)
	}
	return holder, err
}

func (h *holders) keep(hash sessionHash, holder ledger.Holder) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	for victim := range h.known { // a range starts at random, so this is random eviction
		if len(h.known) < mostHolders {
			break
		}
		delete(h.known, victim)
	}
	h.known[hash] = holder
}

func (h *holders) forget(session string) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	delete(h.known, sha256.Sum256([]byte(session)))
}
