package netplay

import "time"

// upload is a message on its way from the relay.
//
// Only parts that are lost go again. How many may be in flight follows the rate
// at which they arrive, as in BBR, and not the losses: a line that drops one
// packet in 25 whatever its load would hold TCP's method to 50 KB a second.
type upload struct {
	part
	arrivals
	bytes []byte

	// unsent is the first part that has never been sent.
	unsent int
	// flying holds the parts that may still arrive, the oldest first, and lost those that will not.
	flying, lost []int
	flights      []flight
	inFlight     int

	window    int
	roundTrip roundTripMeter
	// A round is the time over which the rate is measured.
	roundBegan   time.Duration
	countAtRound int
	// spentUntil is when the parts so far would have gone at the fastest allowed.
	sentAt, spentUntil time.Duration
}

// roundTripMeter tells a line's own delay from that of a queue which the upload has built.
type roundTripMeter struct {
	mean, shortest, latest time.Duration
	// jitter is the mean difference between one sample and the next, which a steady queue does not add to.
	jitter time.Duration
	// frame is that of a slow peer, whose wait is no queue of the upload's making.
	frame time.Duration
}

func (m *roundTripMeter) note(sample time.Duration) {
	const averaged = 8
	if m.mean == 0 {
		m.mean, m.shortest, m.latest = sample, sample, sample
	}
	m.mean += (sample - m.mean) / averaged
	m.jitter += ((sample - m.latest).Abs() - m.jitter) / averaged
	m.shortest, m.latest = min(m.shortest, sample), sample
}

// unqueued is the round trip to aim for, with a little queue so that the line is never idle.
func (m *roundTripMeter) unqueued() time.Duration {
	return max(min(m.shortest+4*m.jitter, m.mean), m.frame) + m.frame/2 + 50*time.Millisecond
}

// timeout is how long a part may take before it counts as lost.
func (m *roundTripMeter) timeout() time.Duration {
	if m.mean == 0 {
		return time.Second + m.frame
	}
	return m.mean*5/4 + m.frame + 4*m.jitter + 50*time.Millisecond
}

// flight is the latest sending of a part.
type flight struct {
	sentAt  time.Duration
	sends   int32
	pending bool
}

const (
	leastWindow, firstWindow = 8, 32
	// A part every 250 µs is 4 MB a second, and a frame's worth of that fits a transport's queue.
	partInterval = 250 * time.Microsecond
	partsAtOnce  = 64
	// probeAfter is the pause after which the first missing part goes again, so that the line never falls silent.
	probeAfter = 100 * time.Millisecond
)

func newUpload(head part, bytes []byte) *upload {
	parts := partsOf(len(bytes))
	return &upload{
		part: head, bytes: bytes, arrivals: arrivals{arrived: make([]bool, parts)}, flights: make([]flight, parts),
		window: firstWindow,
	}
}

// acknowledge takes a receipt, whose tail has a bit for each part from its first gap on.
func (u *upload) acknowledge(have int, bitmap []byte, now time.Duration) {
	for index := u.have; index < min(have, u.unsent); index++ {
		u.land(index, now)
	}
	for i := 0; i < 8*len(bitmap) && have >= 0 && have < u.unsent-i; i++ {
		if bitmap[i/8]>>(i%8)&1 == 1 {
			u.land(have+i, now)
		}
	}

	u.resize(now)
}

// resize sets the window once a round, from what has arrived in it.
func (u *upload) resize(now time.Duration) {
	elapsed, unqueued := now-u.roundBegan, u.roundTrip.unqueued()
	if u.roundTrip.mean == 0 || elapsed < max(unqueued, u.roundTrip.mean) {
		return
	}
	gain := 2.0
	if u.roundTrip.mean > unqueued { // the line is full
		gain = 1.2
	}
	u.window = max(int(gain*float64(u.count-u.countAtRound)*unqueued.Seconds()/elapsed.Seconds()), leastWindow)
	u.roundBegan, u.countAtRound = now, u.count
}

func (u *upload) land(index int, now time.Duration) {
	if !u.mark(index) {
		return
	}
	u.ground(index)
	f := u.flights[index]
	if f.sends > 1 {
		return // there is no telling which of them arrived
	}
	if u.roundTrip.mean == 0 {
		u.roundBegan = now
	}
	u.roundTrip.note(max(now-f.sentAt, time.Millisecond))
}

func (u *upload) ground(index int) {
	if f := &u.flights[index]; f.pending {
		f.pending = false
		u.inFlight--
	}
}

// send sends the parts that are due.
func (u *upload) send(s *socket, to Addr, secret uint64, now time.Duration) {
	for len(u.flying) > 0 && (u.arrived[u.flying[0]] || now-u.flights[u.flying[0]].sentAt >= u.roundTrip.timeout()) {
		if oldest := u.flying[0]; !u.arrived[oldest] {
			u.ground(oldest)
			u.lost = append(u.lost, oldest)
		}
		u.flying = u.flying[1:]
	}
	post := func(index int) {
		u.Index, u.sentAt = int32(index), now
		u.flights[index].sends++
		rest := u.bytes[index*partBytes:]
		s.send(to, append(s.part.append(s.begin(partKind), u.part), rest[:min(len(rest), partBytes)]...), secret)
	}
	u.spentUntil = max(u.spentUntil, now-partsAtOnce*partInterval)
	for ; u.inFlight < u.window && u.spentUntil < now; u.spentUntil += partInterval {
		index, ok := u.next()
		if !ok {
			break
		}
		post(index)
		u.flights[index].sentAt, u.flights[index].pending = now, true
		u.flying = append(u.flying, index)
		u.inFlight++
	}
	if now-u.sentAt >= probeAfter && !u.whole() {
		post(u.have)
	}
}

// next returns a lost part, or else a new one.
func (u *upload) next() (index int, ok bool) {
	for len(u.lost) > 0 {
		index, u.lost = u.lost[0], u.lost[1:]
		if !u.arrived[index] {
			return index, true
		}
	}
	if u.unsent == min(len(u.arrived), u.have+receiptParts) {
		return 0, false
	}
	u.unsent++
	return u.unsent - 1, true
}
