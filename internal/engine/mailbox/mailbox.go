// Package mailbox passes packets between a goroutine that may block and one that must not.
package mailbox

import "example.com/downbeat/netplay"

// Mailbox holds a fixed number of packets, and drops any more, as a network would.
type Mailbox struct {
	full, empty chan *letter
	held        *letter
}

type letter struct {
	from   netplay.Addr
	length int
	bytes  [netplay.MaxPacket]byte
}

// New returns an empty mailbox.
func New(capacity int) *Mailbox {
	m := &Mailbox{full: make(chan *letter, capacity), empty: make(chan *letter, capacity)}
	for range capacity {
		m.empty <- new(letter)
	}
	return m
}

// Put copies a packet in. It never blocks, and is safe for concurrent use.
func (m *Mailbox) Put(from netplay.Addr, packet []byte) {
	if len(packet) > netplay.MaxPacket {
		return
	}
	select {
	case l := <-m.empty:
		l.from, l.length = from, copy(l.bytes[:], packet)
		m.full <- l
	default:
	}
}

// Receive is that of a [netplay.Transport].
func (m *Mailbox) Receive() (from netplay.Addr, packet []byte) {
	m.release()
	select {
	case m.held = <-m.full:
		return m.held.from, m.held.bytes[:m.held.length]
	default:
		return from, nil
	}
}

// Await is Receive, but waits for a packet until done is closed.
func (m *Mailbox) Await(done <-chan struct{}) []byte {
	m.release()
	select {
	case m.held = <-m.full:
		return m.held.bytes[:m.held.length]
	case <-done:
		return nil
	}
}

func (m *Mailbox) release() {
	if m.held != nil {
		m.empty <- m.held
		m.held = nil
	}
}
