// Package packetqueue passes packets between a goroutine that may block and one that must not.
package packetqueue

import "example.com/downbeat/netplay"

// Queue holds a fixed number of packets, and drops any more, as a network would.
type Queue struct {
	full, empty chan *slot
	held        *slot
}

type slot struct {
	from   netplay.Addr
	length int
	bytes  [netplay.MaxPacket]byte
}

// New returns an empty queue.
func New(capacity int) *Queue {
	q := &Queue{full: make(chan *slot, capacity), empty: make(chan *slot, capacity)}
	for range capacity {
		q.empty <- new(slot)
	}
	return q
}

// Put copies a packet in. It never blocks, and is safe for concurrent use.
func (q *Queue) Put(from netplay.Addr, packet []byte) {
	if len(packet) > netplay.MaxPacket {
		return
	}
	select {
	case s := <-q.empty:
		s.from, s.length = from, copy(s.bytes[:], packet)
		q.full <- s
	default:
	}
}

// Receive is that of a [netplay.Transport].
func (q *Queue) Receive() (from netplay.Addr, packet []byte) {
	q.release()
	select {
	case q.held = <-q.full:
		return q.held.from, q.held.bytes[:q.held.length]
	default:
		return from, nil
	}
}

// Await is Receive, but waits for a packet until done is closed.
func (q *Queue) Await(done <-chan struct{}) []byte {
	q.release()
	select {
	case q.held = <-q.full:
		return q.held.bytes[:q.held.length]
	case <-done:
		return nil
	}
}

func (q *Queue) release() {
	if q.held != nil {
		q.empty <- q.held
		q.held = nil
	}
}
