package netplay

import (
	"time"

	"example.com/downbeat/internal/engine/wire"
)

// Inputs and final rows travel the same way: as rows numbered by their ticks,
// which the receiver keeps in any order, and acknowledges up to its first gap.
const (
	// echoes is how many earlier rows go with each new one, so that a lost packet costs no round trip.
	echoes = 6
	// repeatAfter is when the newest rows go again, for want of newer ones to go with.
	repeatAfter = tickTime
	// resendAfter is how long an acknowledgement may stand still before all that follows it goes again.
	resendAfter = 100 * time.Millisecond
	heartbeat   = 50 * time.Millisecond
	// burst is the most packets that go to one peer at once.
	burst = 16

	// historyTicks is how many final rows are kept: 68 seconds, in which a joiner must have its snapshot.
	historyTicks = 4096
	// aheadTicks is how many rows are kept of ticks that are not yet final.
	aheadTicks = 512
)

// sendWindow decides which rows to send, and when.
type sendWindow struct {
	acked, sent     int
	sentAt, movedAt time.Duration
}

func (w *sendWindow) acknowledge(tick int, now time.Duration) {
	if tick > w.acked {
		w.acked, w.sent, w.movedAt = tick, max(w.sent, tick), now
	}
}

// next returns the first row to send now, of those up to newest. If that is past
// newest, an empty packet is due, as a sign of life.
func (w *sendWindow) next(newest int, now time.Duration) (first int, due bool) {
	idle, waiting := now-w.sentAt, w.acked < w.sent
	switch {
	case waiting && now-w.movedAt >= resendAfter:
		w.movedAt = now
		return w.acked + 1, true
	case !waiting:
		w.movedAt = now
	}
	return max(w.acked, w.sent-echoes) + 1, w.sent < newest || idle >= heartbeat || waiting && idle >= repeatAfter
}

func (w *sendWindow) note(last int, now time.Duration) { w.sent, w.sentAt = max(w.sent, last), now }

// ringBuffer holds the rows of the latest ticks.
type ringBuffer[Input comparable] struct {
	rows  []wire.Row[Input]
	ticks []int
	// have is the last tick before the first gap.
	have  int
	codec *wire.Codec[Input]
}

// newRingBuffer needs a length that is a power of two.
func newRingBuffer[Input comparable](seats, length int) *ringBuffer[Input] {
	r := &ringBuffer[Input]{rows: make([]wire.Row[Input], length), ticks: make([]int, length), codec: wire.NewCodec[Input](seats)}
	inputs := make([]Input, length*seats)
	for i := range r.rows {
		r.rows[i].Inputs = inputs[i*seats:][:seats]
	}
	return r
}

// restart forgets every row, and expects those after a tick.
func (r *ringBuffer[Input]) restart(after int) {
	clear(r.ticks)
	r.have = after
}

func (r *ringBuffer[Input]) index(tick int) int { return tick & (len(r.ticks) - 1) }

func (r *ringBuffer[Input]) holds(tick int) bool { return tick > 0 && r.ticks[r.index(tick)] == tick }

func (r *ringBuffer[Input]) at(tick int) *wire.Row[Input] { return &r.rows[r.index(tick)] }

// claim returns the row for a tick, to be filled.
func (r *ringBuffer[Input]) claim(tick int) *wire.Row[Input] {
	r.ticks[r.index(tick)] = tick
	for r.holds(r.have + 1) {
		r.have++
	}
	return r.at(tick)
}

// read keeps a packet's rows, up to a last tick and for as long as they suit. A row never changes once it is held.
func (r *ringBuffer[Input]) read(tail []byte, first, last int, suits func(*wire.Row[Input]) bool) {
	r.codec.Reset()
	for tick := first; len(tail) > 0 && tick <= last; tick++ {
		var row *wire.Row[Input]
		row, tail = r.codec.Read(tail)
		if row == nil || suits != nil && !suits(row) {
			return
		}
		if tick > r.have && !r.holds(tick) {
			r.claim(tick).CopyFrom(row)
		}
	}
}

// send sends whatever rows are due, up to newest. begin starts a packet whose first row is of a tick.
func (r *ringBuffer[Input]) send(
	window *sendWindow, newest int, now time.Duration, begin func(first int) []byte, post func(packet []byte),
) {
	tick, due := window.next(newest, now)
	for packets := 0; due && packets < burst; packets++ {
		packet := begin(tick)
		limit := len(packet) + maxTail
		for r.codec.Reset(); tick <= newest; tick++ {
			longer := r.codec.Append(packet, r.at(tick))
			if len(longer) > limit {
				break
			}
			packet = longer
		}
		post(packet)
		window.note(min(tick-1, newest), now)
		due = tick <= newest
	}
}
