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

	window                       int
	roundTrip, shortestRoundTrip time.Duration
	// A round is the time over which the rate is measured.
	roundBegan    time.Duration
	countAtRound  int
	pacedUpToTime time.Duration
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
	// longestTimeout is under the silence after which a session starts again.
	longestTimeout = reconnectAfter / 2
)

func newUpload(head part, bytes []byte, now time.Duration) *upload {
	parts := partsOf(len(bytes))
	return &upload{
		part: head, bytes: bytes, arrivals: arrivals{arrived: make([]bool, parts)}, flights: make([]flight, parts),
		window: firstWindow, roundBegan: now,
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

	// Twice what arrives in a round can double the rate, and cannot fill a queue for long.
	const allowedQueue = 50 * time.Millisecond
	round := u.shortestRoundTrip + allowedQueue
	if elapsed := now - u.roundBegan; elapsed >= max(round, u.roundTrip) && u.roundTrip > 0 {
		u.window = max(int(2*time.Duration(u.count-u.countAtRound)*round/elapsed), leastWindow)
		u.roundBegan, u.countAtRound = now, u.count
	}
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
	sample := max(now-f.sentAt, time.Millisecond)
	if u.roundTrip == 0 {
		u.roundTrip, u.shortestRoundTrip, u.roundBegan = sample, sample, now
	}
	u.roundTrip += (sample - u.roundTrip) / 16
	u.shortestRoundTrip = min(u.shortestRoundTrip, sample)
}

func (u *upload) ground(index int) {
	if f := &u.flights[index]; f.pending {
		f.pending = false
		u.inFlight--
	}
}

func (u *upload) timeout() time.Duration {
	if u.roundTrip == 0 {
		return longestTimeout / 2
	}
	return min(u.roundTrip*3/2+resendAfter/2, longestTimeout)
}

// send sends the parts that are due.
func (u *upload) send(s *socket, to Addr, secret uint64, now time.Duration) {
	for len(u.flying) > 0 && (u.arrived[u.flying[0]] || now-u.flights[u.flying[0]].sentAt >= u.timeout()) {
		if oldest := u.flying[0]; !u.arrived[oldest] {
			u.ground(oldest)
			u.lost = append(u.lost, oldest)
		}
		u.flying = u.flying[1:]
	}
	u.pacedUpToTime = max(u.pacedUpToTime, now-partsAtOnce*partInterval)
	for ; u.inFlight < u.window && u.pacedUpToTime < now; u.pacedUpToTime += partInterval {
		index, ok := u.next()
		if !ok {
			return
		}
		u.Index = int32(index)
		rest := u.bytes[index*partBytes:]
		s.send(to, append(s.part.append(s.begin(partKind), u.part), rest[:min(len(rest), partBytes)]...), secret)
		u.flights[index] = flight{sentAt: now, sends: u.flights[index].sends + 1, pending: true}
		u.flying = append(u.flying, index)
		u.inFlight++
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
