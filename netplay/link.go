package netplay

import (
	"fmt"
	"math/rand/v2"
	"time"

	"example.com/downbeat/internal/engine/schema"
	"example.com/downbeat/internal/engine/wire"
	"example.com/downbeat/sim"
)

const (
	helloEvery     = 100 * time.Millisecond
	interruptAfter = 500 * time.Millisecond
	// reconnectAfter is the silence after which a session shakes hands anew, as it
	// must if its address has changed or the relay has forgotten it.
	reconnectAfter = 2 * time.Second
	giveUpAfter    = 10 * time.Second
	// A new connection starts a download afresh, so one that is under way is given longer, and only so many tries.
	reloadAfter, mostReloads = 7 * time.Second, 2
	// farewells is how often a last word is sent, since nothing answers it.
	farewells = 5
)

// link is a session's connection.
type link struct {
	socket
	introduction hello
	nonce        uint64
	// admitted is of this connection, and answered of any so far.
	admitted, answered bool

	// now is the clock of this struct's other times. Unlike the frames' own, it skips the session's
	// stalls, which are not the relay's silence.
	now                          time.Duration
	heardAt, connectedAt, hailAt time.Duration
	interrupted                  bool
	interruptions                int

	reports uint32
	ping    pingMeter
	loss    lossMeter
}

func (l *link) post(packet []byte) { l.send(Addr{}, packet, l.introduction.Challenge.Token) }

func (l *link) postCopies(packet []byte, copies int) {
	for range copies {
		l.post(packet)
	}
}

func (l *link) hear() { l.admitted, l.answered, l.heardAt = true, true, l.now }

func (l *link) silence() time.Duration { return l.now - l.heardAt }

// connect begins a handshake.
func (s *Session[Setup, State, Input, Pulse]) connect() {
	l := &s.link
	l.nonce, l.admitted, l.connectedAt, l.hailAt = rand.Uint64(), false, l.now, l.now
	l.introduction.Challenge, l.reports, l.loss = challenge{}, 0, lossMeter{share: l.loss.share}
	s.download, s.status.From, s.status.Echo = download{}, 0, 0
}

func (s *Session[Setup, State, Input, Pulse]) listen() {
	const longestFrame = 250 * time.Millisecond
	l := &s.link
	l.now += min(s.frames.last, longestFrame)
	serial := s.status.Serial
	for range mostPacketsAtOnce {
		_, packet := l.transport.Receive()
		if packet == nil || s.err != nil {
			break
		}
		s.take(packet)
	}
	// Only the newest status is timed, as the rest have waited longer for this frame.
	if s.status.Serial != serial && s.status.Echo != 0 && s.frames.last < stall {
		l.ping.note(s.status.roundTrip(s.frames.now), s.loss(), s.frames.now)
	}

	interrupted := l.answered && l.silence() > interruptAfter
	if interrupted && !l.interrupted {
		l.interruptions++
	}
	l.interrupted = interrupted

	forgotten := s.frames.last > giveUpAfter-time.Second // by the relay, most likely
	loading, quiet := s.download.ofWorld() && !s.download.whole(), l.now-max(l.heardAt, l.connectedAt)
	switch {
	case l.silence() > giveUpAfter:
		s.lose()
	case s.desyncTick > 0:
	case forgotten, !loading && quiet > reconnectAfter:
		s.connect()
	case quiet > reloadAfter && s.reloads == mostReloads:
		s.end(fmt.Errorf("%w: the line keeps failing while the world is on its way", ErrLost), nil)
	case quiet > reloadAfter:
		s.reloads++
		s.connect()
	}
}

func (s *Session[Setup, State, Input, Pulse]) take(packet []byte) {
	l := &s.link
	secret := l.introduction.Challenge.Token
	if len(packet) > 0 && (kind(packet[0]) == challengeKind || kind(packet[0]) == refusalKind) {
		secret = l.nonce
	} else if secret == 0 {
		return
	}
	switch k, body := open(packet, secret); k {
	case challengeKind:
		if given, _, ok := l.challenge.read(body); ok && l.introduction.Challenge.Token == 0 {
			l.introduction.Challenge, l.connectedAt, l.hailAt = given, l.now, l.now
		}
	case refusalKind:
		s.end(fmt.Errorf("%w: %s", ErrRefused, body), nil)
	case partKind:
		if p, piece, ok := l.part.read(body); ok {
			l.hear()
			if s.download.add(p, piece) {
				s.unwrap()
			}
		}
	case statusKind:
		if news, rows, ok := l.status.read(body); ok && s.plausible(news) {
			s.learn(news, rows)
		}
	}
}

func (s *Session[Setup, State, Input, Pulse]) plausible(news status) bool {
	seated := countOf(news.Seats) == s.options.players() && news.Seats>>s.confirmed.Seats() == 0
	return seated && news.First > 0 &&
		(news.From == 0 || news.From > 0 && news.Seats != 0 && int(news.Have) >= s.controls.committed.have-aheadTicks)
}

// learn takes a status. The relay sends none until the world is its own.
func (s *Session[Setup, State, Input, Pulse]) learn(news status, rows []byte) {
	s.ready = true
	s.finals.read(rows, int(news.First), s.confirmed.Tick()+historyTicks-1, nil)
	if !s.link.loss.note(news.Serial) {
		return
	}
	if news.Echo != s.status.Echo || news.Echo == 0 { // or else the line works only one way
		s.link.hear()
	}
	if news.From != s.status.From {
		s.sent = sendWindow{}
	}
	s.status, s.warned = news, news.Flags.has(late) || s.warned && s.uncoveredTicks() > 0
	s.sent.acknowledge(int(news.Have), s.link.now)
}

func (s *Session[Setup, State, Input, Pulse]) unwrap() {
	switch bytes := s.download.bytes; s.download.Contents {
	case worldMessage:
		if err := s.confirmed.Restore(bytes); err != nil || s.confirmed.Tick() < 0 || s.confirmed.Tick() > 1<<30 {
			s.end(fmt.Errorf("%w: its world cannot be read", ErrRefused), nil)
			return
		}
		s.restart()
		s.status.From, s.restoredAt, s.reloads = 0, s.frames.now, 0
	case setupMessage:
		settings := "they cannot be read"
		if theirs, err := schema.Must[Setup]().Decode(bytes); err == nil {
			settings = wire.SettingsDiff(s.confirmed.Setup(), theirs)
		}
		s.end(fmt.Errorf("%w: this peer has other settings: %s", ErrRefused, settings), nil)
	case evidenceMessage:
		s.explainDesync(bytes)
	case refusalMessage:
		s.end(fmt.Errorf("%w: %s", ErrRefused, clip(string(bytes), maxTail)), nil)
	}
	s.download.bytes = nil
}

// Send implements [host.Networked].
func (s *Session[Setup, State, Input, Pulse]) Send() {
	switch l := &s.link; {
	case s.err != nil:
	case l.admitted && !s.download.whole():
		l.postCopies(s.download.appendReceipt(&l.socket, s.frames.slowTicks()), s.copies())
	case l.admitted:
		s.sendReports()
	case l.now >= l.hailAt:
		l.hailAt = l.now + helloEvery
		if l.introduction.Tick = noWorld; s.ready {
			l.introduction.Tick, l.introduction.Check = int32(s.confirmed.Tick()), wire.CheckOf(s.confirmed.Fingerprint())
		}
		l.send(Addr{}, l.hello.append(l.greeting.append(l.begin(helloKind), greeting{protocol, l.nonce}), l.introduction), 0)
	}
}

func (s *Session[Setup, State, Input, Pulse]) sendReports() {
	l := &s.link
	news := report{
		Stamp: stampOf(s.frames.now), Have: int32(s.finals.have), Message: s.download.Message,
		DesyncTick: int32(s.desyncTick), FrameTicks: uint8(s.frames.slowTicks()),
	}
	if s.frames.now == s.restoredAt { // the stamp is of this frame's start, and a snapshot takes long to read
		news.Stamp = 0
	}
	newest := s.controls.committed.have
	if s.status.From == 0 { // nobody is waiting for its inputs
		s.sent.acked, s.sent.sent, newest = 0, 0, 0
		news.Notice = uint8(min(s.notice(), 2*maxLeadTicks))
	}
	s.controls.committed.send(&s.sent, newest, l.now, func(first int) []byte {
		l.reports++
		news.First, news.Serial = int32(first), l.reports
		return l.report.append(l.begin(reportKind), news)
	}, func(packet []byte) { l.postCopies(packet, s.copies()) })
}

// copies is how often to send each report or receipt. If one is lost, the relay may have to wait for the next frame's.
func (s *Session[Setup, State, Input, Pulse]) copies() int {
	const mostCopies = 5
	return min(max(int(s.frames.last/(2*tickTime)), 1), mostCopies)
}

func (s *Session[Setup, State, Input, Pulse]) lose() {
	if s.desyncTick > 0 {
		s.explainDesync(nil)
	}
	s.end(ErrLost, nil)
}

// end keeps its first cause, and tells the relay of any divergence.
func (s *Session[Setup, State, Input, Pulse]) end(cause error, divergence *sim.Divergence) {
	if s.err != nil {
		return
	}
	s.err = cause
	s.link.postCopies(appendFindings(s.link.begin(byeKind), divergence), farewells)
}
