package netplay

import "time"

// frameMeter times a session's frames.
type frameMeter struct {
	// now counts from the first frame, and last is the time since the one before this.
	now, last time.Duration
	longest   peak
	// overrun is by how much frames have lately been too long.
	overrun time.Duration
	// stalls counts the frames in a row that have each been one.
	stalls int

	reading time.Duration
	started bool
}

const (
	// slowFrame is as much as a host catches up by default.
	slowFrame = 5 * tickTime
	// stall is a gap that is no longer a frame, but a pause of the whole program.
	stall = maxLeadTicks * tickTime
	// One frame counts for less than it takes to be slow, so a single hitch is overlooked.
	mostOverrunAFrame, slowOverrun = 200 * time.Millisecond, 250 * time.Millisecond
)

func (m *frameMeter) note(reading time.Duration) {
	if m.started {
		m.last = max(reading-m.reading, 0)
	}
	m.now, m.reading, m.started = m.now+m.last, reading, true
	m.overrun += min(max(m.last-slowFrame, 0), mostOverrunAFrame) - forgiven(m.last)
	m.overrun = min(max(m.overrun, 0), 2*slowOverrun)
	if m.stalls++; m.last < stall {
		m.stalls = 0
		m.longest.note(m.last, m.now)
	}
}

func (m *frameMeter) slow() bool { return m.overrun > slowOverrun && m.longest.value() > slowFrame }

// slowTicks is the length of a slow machine's frames, and 0 for any other.
func (m *frameMeter) slowTicks() int {
	if !m.slow() {
		return 0
	}
	return ticksIn(m.longest.value())
}

// pingMeter smooths the round trip, as TCP does.
type pingMeter struct {
	mean, deviation time.Duration
	// worst is what to allow for. As a peak, it does not flicker between two ticks.
	worst   peak
	samples int
}

func (m *pingMeter) note(sample time.Duration, loss float64, now time.Duration) {
	const (
		averaged = 16
		// The rows of a lost packet come with the next, a tick later. This is how many to allow at a loss of 1.
		ticksPerLoss = 16
		mostLoss     = 0.3 // more is an outage, which no delay covers
	)
	if m.samples == 0 {
		m.mean = sample
	}
	m.samples = min(m.samples+1, averaged)
	// Packets that an outage has held back say little about the line.
	miss := min(sample-m.mean, m.mean+100*time.Millisecond)
	m.mean += miss / time.Duration(m.samples)
	m.deviation += (miss.Abs() - m.deviation) / averaged
	m.worst.note(m.mean+3*m.deviation+time.Duration(min(loss, mostLoss)*ticksPerLoss*float64(tickTime)), now)
}

// lossMeter counts the gaps in a run of serial numbers, which may come twice or out of order.
type lossMeter struct {
	share  float64
	newest uint32
	// missing has bit n set if newest-n has not come. It is lost once it leaves the top.
	missing uint64
}

// lossUnit is a loss of 1, in a packet.
const lossUnit = 255

// note reports whether a serial number is the newest so far.
func (m *lossMeter) note(serial uint32) (newest bool) {
	const averaged, longestGap = 256, 128
	if serial <= m.newest {
		m.missing &^= 1 << (m.newest - serial)
		return false
	}
	for range min(serial-m.newest, longestGap) {
		m.share += (float64(m.missing>>63) - m.share) / averaged
		m.missing = m.missing<<1 | 1
	}
	m.newest, m.missing = serial, m.missing&^1
	return true
}

// peak is the greatest value of the last two to four seconds.
type peak struct{ older, newer, since time.Duration }

func (p *peak) note(value, now time.Duration) {
	const span = 2 * time.Second
	if now-p.since >= span {
		p.older, p.newer, p.since = p.newer, 0, now
	}
	p.newer = max(p.newer, value)
}

func (p *peak) value() time.Duration { return max(p.older, p.newer) }
