package netplay

import "example.com/downbeat/sim"

// A message is bytes from the relay that are too many for one packet, or must not be
// lost. It goes as numbered parts, and the peer's receipts say which have arrived.

// contents says what a message is for.
type contents uint8

const (
	worldMessage    contents = iota // a snapshot to start from
	setupMessage                    // the relay's setup, so that a peer can name the setting that it has wrong
	evidenceMessage                 // of a desync
	refusalMessage                  // why a peer that was let in cannot go on
)

const (
	partBytes = 1024
	// maxStateBytes bounds a state or a setup. A snapshot has a few bytes more.
	maxStateBytes   = 32 << 20
	maxMessageBytes = maxStateBytes + partBytes
	// receiptParts is how many parts a receipt can speak of, from the first that is missing.
	receiptParts = 8 * 1024
)

// evidence is how the relay ran the tick on which a peer parted from it.
type evidence struct {
	Before, After []byte
	Trace         []sim.Fingerprint
}

func partsOf(bytes int) int { return bytes/partBytes + 1 }

// arrivals is which of a message's parts have arrived.
type arrivals struct {
	arrived []bool
	// have counts the parts before the first gap, and count all of them.
	have, count int
}

// mark reports whether a part is one of the message's, and is new.
func (a *arrivals) mark(index int) bool {
	if index < a.have || index >= len(a.arrived) || a.arrived[index] {
		return false
	}
	a.arrived[index] = true
	a.count++
	for a.have < len(a.arrived) && a.arrived[a.have] {
		a.have++
	}
	return true
}

func (a *arrivals) whole() bool { return a.have == len(a.arrived) }

// download is a message on its way to a session.
type download struct {
	part
	arrivals
	bytes []byte
}

// add keeps a part, and reports whether it has made its message whole.
func (d *download) add(p part, piece []byte) (whole bool) {
	if p.Message > d.Message && p.Bytes >= 0 && p.Bytes <= maxMessageBytes {
		*d = download{part: p, bytes: make([]byte, p.Bytes), arrivals: arrivals{arrived: make([]bool, partsOf(int(p.Bytes)))}}
	}
	if p.Message != d.Message || !d.mark(int(p.Index)) {
		return false
	}
	copy(d.bytes[int(p.Index)*partBytes:], piece[:min(len(piece), partBytes)])
	return d.whole()
}

func (d *download) ofWorld() bool { return d.Message > 0 && d.Contents == worldMessage }

func (d *download) progress() float64 { return float64(d.count) / float64(len(d.arrived)) }

func (d *download) appendReceipt(s *socket, frameTicks int) []byte {
	packet := s.receipt.append(s.begin(receiptKind), receipt{Message: d.Message, Have: int32(d.have), FrameTicks: uint8(frameTicks)})
	seen := d.have
	for i, arrived := range d.arrived[d.have:min(d.have+receiptParts, len(d.arrived))] {
		if seen == d.count {
			break
		}
		if i%8 == 0 {
			packet = append(packet, 0)
		}
		if arrived {
			packet[len(packet)-1] |= 1 << (i % 8)
			seen++
		}
	}
	return packet
}
