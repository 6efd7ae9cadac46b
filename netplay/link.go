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
	helloEvery = 100 * time.Millisecond
	// reconnectAfter is the silence after which a session shakes hands anew, as it
	// must if its address has changed or the relay has forgotten it.
	reconnectAfter = 2 * time.Second
	giveUpAfter    = 10 * time.Second
	// farewells is how often a bye is sent, since nothing answers it.
	farewells = 5
)

// link is a session's connection.
type link struct {
	socket
	introduction hello
	nonce        uint64
	admitted     bool

	// now counts only time for which the session was running. A stall of its own is not the relay's silence.
	now, lastReading             time.Duration
	heardAt, connectedAt, hailAt time.Duration
}

func (l *link) tick(reading time.Duration) {
	const longestFrame = 250 * time.Millisecond
	l.now += min(max(reading-l.lastReading, 0), longestFrame)
	l.lastReading = reading
}

func (l *link) post(packet []byte) { l.send(Addr{}, packet, l.introduction.Challenge.Token) }

// connect begins a handshake.
func (s *Session[Setup, State, Input, Pulse]) connect() {
	l := &s.link
	l.nonce, l.admitted, l.connectedAt, l.hailAt = rand.Uint64(), false, l.now, l.now
	l.introduction.Challenge = challenge{}
	s.message, s.status.Serial, s.status.From = incoming{}, 0, 0
}

func (s *Session[Setup, State, Input, Pulse]) listen() {
	l := &s.link
	for range mostPacketsAtOnce {
		_, packet := l.transport.Receive()
		if packet == nil || s.err != nil {
			break
		}
		s.take(packet)
	}
	if l.now-l.heardAt > giveUpAfter {
		s.lose()
	} else if l.now-max(l.heardAt, l.connectedAt) > reconnectAfter && s.desyncTick == 0 {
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
			l.admitted, l.heardAt = true, l.now
			if s.message.add(p, piece) {
				s.unwrap()
			}
		}
	case statusKind:
		if news, rows, ok := l.status.read(body); ok && s.plausible(news) {
			l.admitted, l.heardAt = true, l.now
			s.learn(news, rows)
		}
	}
}

func (s *Session[Setup, State, Input, Pulse]) plausible(news status) bool {
	seated := news.Seat >= 0 && int(news.Seat) < s.confirmed.Seats()
	return news.First > 0 && news.From >= 0 && (seated || news.Seat == Spectator && news.From == 0) &&
		(news.From == 0 || int(news.Have) >= s.own.have-historyTicks)
}

// learn takes a status. The relay sends none until the world is its own.
func (s *Session[Setup, State, Input, Pulse]) learn(news status, rows []byte) {
	s.ready = true
	s.finals.read(rows, int(news.First), s.confirmed.Tick()+historyTicks-1, nil)
	if news.Serial <= s.status.Serial {
		return
	}
	if news.From != s.status.From {
		s.sent = sendWindow{}
	}
	s.status = news
	s.sent.acknowledge(int(news.Have), s.link.now)
}

func (s *Session[Setup, State, Input, Pulse]) unwrap() {
	switch bytes := s.message.bytes; s.message.Contents {
	case worldMessage:
		if err := s.confirmed.Restore(bytes); err != nil || s.confirmed.Tick() < 0 || s.confirmed.Tick() > 1<<30 {
			s.end(fmt.Errorf("%w: its world cannot be read", ErrRefused), nil)
			return
		}
		s.restart()
	case setupMessage:
		settings := "they cannot be read"
		if theirs, err := schema.Must[Setup]().Decode(bytes); err == nil {
			settings = wire.SettingsDiff(s.confirmed.Setup(), theirs)
		}
		s.end(fmt.Errorf("%w: this peer has other settings: %s", ErrRefused, settings), nil)
	case evidenceMessage:
		s.explainDesync(bytes)
	}
	s.message.bytes = nil
}

// Send implements [host.Networked].
func (s *Session[Setup, State, Input, Pulse]) Send() {
	switch l := &s.link; {
	case s.err != nil:
	case l.admitted:
		s.sendReports()
	case l.now >= l.hailAt:
		l.hailAt = l.now + helloEvery
		l.introduction.Tick, l.introduction.Check = int32(s.confirmed.Tick()), wire.CheckOf(s.confirmed.Fingerprint())
		l.send(Addr{}, l.hello.append(l.greeting.append(l.begin(helloKind), greeting{protocol, l.nonce}), l.introduction), 0)
	}
}

func (s *Session[Setup, State, Input, Pulse]) sendReports() {
	l := &s.link
	news := report{
		Tick: int32(s.head), Have: int32(s.finals.have),
		Message: s.message.Message, Parts: int32(s.message.have), DesyncTick: int32(s.desyncTick),
	}
	newest := s.own.have
	if s.status.From == 0 { // nobody is waiting for its inputs
		s.sent.acked, s.sent.sent, newest = 0, 0, 0
	}
	s.own.send(&s.sent, newest, l.now, func(first int) []byte {
		news.First = int32(first)
		return l.report.append(l.begin(reportKind), news)
	}, l.post)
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
	for range farewells {
		s.link.post(appendFindings(s.link.begin(byeKind), divergence))
	}
}
