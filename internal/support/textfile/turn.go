package textfile

import (
	"runtime"
	"sync/atomic"
	"time"
)

const (
	// longBytes is the most of a line that every core may hold at once.
	longBytes = 1 << 20
	// hugeBytes is a size that takes far longer to read than a garbage collection does.
	hugeBytes = 16 << 20
	// patience is many times what the longest line takes. A holder that keeps
	// its turn longer is probably waiting for the next reader, as when a program
	// compares two files line by line.
	patience = 10 * time.Second
)

// The whole program shares these, so that its memory does not grow with the
// number of files being read.
var (
	longLine   = make(chan struct{}, 1) // full while a reader holds one
	turnsEnded atomic.Uint64
)

// turn is one reader's claim on longLine.
type turn struct {
	held   bool
	gaveUp bool // so it will not wait again
}

// allocate returns an empty buffer, after waiting for the turn if it is a long one.
func (t *turn) allocate(capacity int) []byte {
	if capacity > longBytes {
		t.wait()
	}
	if capacity >= hugeBytes {
		runtime.GC() // unasked, it would let earlier lines pile up to twice the live heap
	}
	return make([]byte, 0, capacity)
}

func (t *turn) wait() {
	for !t.held && !t.gaveUp {
		before := turnsEnded.Load()
		select {
		case longLine <- struct{}{}:
			t.held = true
		case <-time.After(patience):
			t.gaveUp = turnsEnded.Load() == before
		}
	}
}

func (t *turn) end() {
	if t.held {
		t.held = false
		turnsEnded.Add(1)
		<-longLine
	}
}
