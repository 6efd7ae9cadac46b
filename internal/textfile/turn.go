package textfile

import (
	"runtime"
	"time"
)

const (
	// longBytes is the most of a line that every core may hold at once.
	longBytes = 1 << 20
	// hugeBytes is a size that takes far longer to read than a garbage collection does.
	hugeBytes = 16 << 20
	// patience ends the wait of a reader that the turn's holder is itself waiting
	// for, as when a program compares two files line by line.
	patience = 10 * time.Second
)

// longLine is full while some reader holds a long line. The whole program
// shares it, so that memory does not grow with the number of files being read.
var longLine = make(chan struct{}, 1)

// turn is one reader's claim on longLine.
type turn struct{ asked, held bool }

// allocate returns an empty buffer, after waiting for the turn if it is a long one.
func (t *turn) allocate(capacity int) []byte {
	if capacity > longBytes && !t.asked {
		t.asked = true
		select {
		case longLine <- struct{}{}:
			t.held = true
		case <-time.After(patience):
		}
	}
	if capacity >= hugeBytes {
		runtime.GC() // unasked, it would let earlier lines pile up to twice the live heap
	}
	return make([]byte, 0, capacity)
}

func (t *turn) end() {
	if t.held {
		<-longLine
	}
	*t = turn{}
}
