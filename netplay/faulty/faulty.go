// Package faulty is a network in memory that delays, loses, repeats and
// reorders packets. Its faults follow from a seed, and its time is whatever it
// is told, so a test of a match never sleeps and always goes the same way.
//
// With no faults it also joins a player to a relay in the same program.
package faulty

import (
	"encoding/binary"
	"math/rand/v2"
	"slices"
	"sort"
	"time"

	"example.com/downbeat/netplay"
)

// Faults are those of one peer's line to the relay, in each direction.
type Faults struct {
	// Each packet takes Latency, and up to Jitter more. Jitter is what reorders them.
	Latency, Jitter time.Duration
	// Loss and Duplicates are chances, from 0 to 1.
	Loss, Duplicates float64
	// BytesPerSecond, if it is not 0, is all that the line can carry. Packets
	// queue for it, as at a router, and are dropped when the queue is 200 ms long.
	BytesPerSecond int
}

// Network is a relay's end and any number of peers'. It is not safe for concurrent use.
type Network struct {
	random *rand.Rand
	now    time.Duration
	ends   []*End
	spare  [][]byte
}

// End is a [netplay.Transport].
type End struct {
	// Faults may be changed at any time: a Loss of 1 pulls the plug. The relay's end has none.
	Faults

	network *Network
	addr    netplay.Addr
	coming  []packet // the soonest first
	held    []byte
	// The line is busy until these times, towards the relay and from it.
	upUntil, downUntil time.Duration
}

type packet struct {
	due   time.Duration
	from  netplay.Addr
	bytes []byte
}

// New returns a network at time zero.
func New(seed uint64) *Network {
	n := &Network{random: rand.New(rand.NewPCG(seed, 0))}
	n.Dial(Faults{})
	return n
}

// Relay returns the relay's end.
func (n *Network) Relay() *End { return n.ends[0] }

// Dial returns a new peer's end.
func (n *Network) Dial(faults Faults) *End {
	end := &End{Faults: faults, network: n}
	binary.LittleEndian.PutUint32(end.addr[:], uint32(len(n.ends)))
	n.ends = append(n.ends, end)
	return end
}

// SetTime lets the packets that are due by now arrive.
func (n *Network) SetTime(now time.Duration) { n.now = now }

// Send implements [netplay.Transport].
func (e *End) Send(to netplay.Addr, bytes []byte) {
	n := e.network
	index := int(binary.LittleEndian.Uint32(to[:]))
	if index >= len(n.ends) {
		return
	}
	target, line, busyUntil := n.ends[index], e.Faults, &e.upUntil
	if e == n.Relay() {
		line, busyUntil = target.Faults, &target.downUntil
	}
	leaves := n.now
	if line.BytesPerSecond > 0 {
		const longestQueue = 200 * time.Millisecond
		if *busyUntil > n.now+longestQueue {
			return
		}
		leaves = max(n.now, *busyUntil) + time.Duration(len(bytes))*time.Second/time.Duration(line.BytesPerSecond)
		*busyUntil = leaves
	}
	for copies := 1 + n.chance(line.Duplicates); copies > 0; copies-- {
		if n.chance(line.Loss) == 0 {
			target.expect(packet{leaves + line.Latency + n.upTo(line.Jitter), e.addr, n.keep(bytes)})
		}
	}
}

// Receive implements [netplay.Transport].
func (e *End) Receive() (from netplay.Addr, bytes []byte) {
	if e.held != nil {
		e.network.spare, e.held = append(e.network.spare, e.held[:0]), nil
	}
	if len(e.coming) > 0 && e.coming[0].due <= e.network.now {
		from, e.held = e.coming[0].from, e.coming[0].bytes
		e.coming = slices.Delete(e.coming, 0, 1)
	}
	return from, e.held
}

// expect drops a packet if too many are waiting, as a socket that nobody reads does.
func (e *End) expect(p packet) {
	const mostWaiting = 4096
	if len(e.coming) < mostWaiting {
		e.coming = slices.Insert(e.coming, sort.Search(len(e.coming), func(i int) bool { return e.coming[i].due > p.due }), p)
	}
}

func (n *Network) keep(bytes []byte) []byte {
	if len(n.spare) == 0 {
		n.spare = append(n.spare, make([]byte, 0, netplay.MaxPacket))
	}
	buffer := n.spare[len(n.spare)-1]
	n.spare = n.spare[:len(n.spare)-1]
	return append(buffer, bytes...)
}

func (n *Network) chance(probability float64) int {
	if probability > 0 && n.random.Float64() < probability {
		return 1
	}
	return 0
}

func (n *Network) upTo(longest time.Duration) time.Duration {
	if longest <= 0 {
		return 0
	}
	return time.Duration(n.random.Int64N(int64(longest)))
}
