package netplay

import (
	"time"

	"example.com/downbeat/sim"
)

// contents says what a message is for.
type contents uint8

const (
	worldMessage    contents = iota // a snapshot to start from
	setupMessage                    // the relay's setup, so that a peer can name the setting that it has wrong
	evidenceMessage                 // of a desync
)

const (
	partBytes = 1024
	// maxMessageBytes bounds a state or a setup.
	maxMessageBytes = 32 << 20
	// partsInFlight is how far sending may run ahead of acknowledgement.
	partsInFlight = 256
)

// evidence is how the relay ran the tick on which a peer parted from it.
type evidence struct {
	Before, After []byte
	Trace         []sim.Fingerprint
}

func partsOf(bytes int) int { return bytes/partBytes + 1 }

// outgoing is a message on its way from the relay: bytes too many for one packet.
type outgoing struct {
	part
	bytes  []byte
	window sendWindow
}

func (o *outgoing) delivered() bool { return o.window.acked >= partsOf(len(o.bytes)) }

func (o *outgoing) send(w *socket, to Addr, secret uint64, now time.Duration) {
	last := min(partsOf(len(o.bytes)), o.window.acked+partsInFlight)
	first, due := o.window.next(last, 0, now)
	for number := first; due && number <= min(last, first+burst-1); number++ {
		o.Index = int32(number - 1)
		rest := o.bytes[(number-1)*partBytes:]
		w.send(to, append(w.part.append(w.begin(partKind), o.part), rest[:min(len(rest), partBytes)]...), secret)
		o.window.note(number, now)
	}
}

// incoming is a message on its way to a session.
type incoming struct {
	part
	bytes   []byte
	arrived []bool
	have    int // parts before the first gap
}

// add keeps a part, and reports whether it has made its message whole.
func (in *incoming) add(p part, piece []byte) (whole bool) {
	if p.Message > in.Message && p.Bytes >= 0 && p.Bytes <= maxMessageBytes {
		*in = incoming{part: p, bytes: make([]byte, p.Bytes), arrived: make([]bool, partsOf(int(p.Bytes)))}
	}
	if p.Message != in.Message || int(p.Index) < in.have || int(p.Index) >= len(in.arrived) {
		return false
	}
	copy(in.bytes[int(p.Index)*partBytes:], piece[:min(len(piece), partBytes)])
	in.arrived[p.Index] = true
	for in.have < len(in.arrived) && in.arrived[in.have] {
		in.have++
	}
	return in.have == len(in.arrived)
}
