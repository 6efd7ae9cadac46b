package netplay

import (
	"cmp"
	"crypto/rand"
	"fmt"
	"slices"
	"time"

	"example.com/downbeat/internal/engine/wire"
	"example.com/downbeat/sim"
)

// RelayOptions adjusts a relay. The zero value starts when every seat is taken, and lets anyone in.
type RelayOptions struct {
	// Quorum is how many players the match starts with. Zero means all. It goes on with any number.
	Quorum int
	// Keys, if set, reserves each seat for the session with that key.
	Keys []string
	// Spectators is the most that may watch. Zero means 16, and a negative number none.
	Spectators int
	// Patience is how long the match waits for a player's input, before it goes
	// on without them until they have caught up. Zero means two seconds.
	Patience time.Duration
	// OnDesync, if set, hears of each peer that parts from the relay's world.
	// The step and the differences are that peer's own word.
	OnDesync func(*Desync)
}

// Relay is the hub of one match.
type Relay[Setup, State any, Input, Pulse comparable] struct {
	socket
	options RelayOptions
	self    hello

	world  *sim.World[Setup, State, Input, Pulse]
	finals *ringBuffer[Input]
	// checkpoints are past worlds, the older first. Every row since that one is kept.
	checkpoints [2]*sim.World[Setup, State, Input, Pulse]

	seats     []seat[Input]
	sizeLimit *sizeLimit[Input]
	started   bool
	// waitingSince is when the next tick first had some of its inputs.
	waitingSince time.Duration
	// spentUntil is when the ticks so far would have run at the fastest allowed.
	spentUntil time.Duration

	// now counts from the first poll, since the clock itself may read less than zero.
	now, firstReading time.Duration
	polled            bool

	peers      []*peer
	secret     string
	challenges uint64
}

// peer is a connection.
type peer struct {
	addr      Addr
	nonce     uint64
	challenge challenge
	key       string
	seat      int
	heardAt   time.Duration

	// No rows are sent while a message is.
	message  *outgoing
	messages int32
	rows     sendWindow
	statuses uint32

	desyncTick int
}

// NewRelay returns a relay for a world, which it then steps. Record that world to keep the match.
func NewRelay[Setup, State any, Input, Pulse comparable](
	world *sim.World[Setup, State, Input, Pulse], transport Transport, options RelayOptions,
) (*Relay[Setup, State, Input, Pulse], error) {
	self, err := helloOf(world)
	switch seats := world.Seats(); {
	case err != nil:
		return nil, err
	case options.Quorum < 0 || options.Quorum > seats || seats == 0:
		return nil, fmt.Errorf("netplay: a quorum of %d cannot be met with %d seats", options.Quorum, seats)
	case options.Keys != nil && (len(options.Keys) != seats || slices.Contains(options.Keys, "")):
		return nil, fmt.Errorf("netplay: Keys must hold a key for each of the %d seats", seats)
	}
	options.Quorum, options.Spectators = cmp.Or(options.Quorum, world.Seats()), cmp.Or(options.Spectators, 16)
	options.Patience = cmp.Or(options.Patience, 2*time.Second)
	r := &Relay[Setup, State, Input, Pulse]{
		socket: socket{transport: transport}, options: options, self: self, secret: rand.Text(),
		world: world, finals: newRingBuffer[Input](world.Seats()),
		seats: make([]seat[Input], world.Seats()), sizeLimit: newSizeLimit[Input](world.Seats()),
		checkpoints: [2]*sim.World[Setup, State, Input, Pulse]{world.Clone(), world.Clone()},
	}
	r.finals.restart(world.Tick())
	for i := range r.seats {
		r.seats[i].inputs = newRingBuffer[Input](1)
	}
	return r, nil
}

// Poll does all that is due at now, a reading of any steady clock. Call it every
// few milliseconds, or on every frame if the relay is in a player's program.
func (r *Relay[Setup, State, Input, Pulse]) Poll(now time.Duration) {
	if !r.polled {
		r.polled, r.firstReading = true, now
	}
	r.now = now - r.firstReading
	for range mostPacketsAtOnce {
		from, packet := r.transport.Receive()
		if packet == nil {
			break
		}
		r.take(from, packet)
	}
	for _, p := range slices.Backward(r.peers) { // so that a dismissal moves only those already seen
		if r.now-p.heardAt > giveUpAfter {
			r.dismiss(p, nil)
		}
	}
	r.decide()
	for _, p := range r.peers {
		r.inform(p)
	}
}

// Peers returns how many players and spectators are connected.
func (r *Relay[Setup, State, Input, Pulse]) Peers() int { return len(r.peers) }

func (r *Relay[Setup, State, Input, Pulse]) take(from Addr, packet []byte) {
	if len(packet) > 0 && kind(packet[0]) == helloKind {
		r.greet(from, packet)
		return
	}
	p := r.peerAt(from)
	if p == nil {
		return
	}
	switch k, body := open(packet, p.challenge.Token); k {
	case reportKind:
		if news, rows, ok := r.report.read(body); ok {
			p.heardAt = r.now
			r.hear(p, news, rows)
		}
	case byeKind:
		r.dismiss(p, body)
	}
}

func (r *Relay[Setup, State, Input, Pulse]) hear(p *peer, news report, rows []byte) {
	if news.Message != p.messages {
		return // it knows nothing yet of its latest message
	}
	if p.message != nil {
		p.message.window.acknowledge(int(news.Parts), r.now)
		if !p.message.delivered() || p.message.Contents != worldMessage {
			return
		}
		p.message = nil
	}
	if news.DesyncTick > 0 {
		p.desyncTick = int(news.DesyncTick)
		r.sendMessage(p, evidenceMessage, r.gatherEvidence(p.desyncTick))
		return
	}
	p.rows.acknowledge(min(int(news.Have), r.world.Tick()), r.now)
	if p.seat != Spectator {
		r.hearPlayer(&r.seats[p.seat], news, rows)
	}
}

func (r *Relay[Setup, State, Input, Pulse]) inform(p *peer) {
	if p.message == nil && p.rows.acked < r.checkpoints[0].Tick() {
		r.shipWorld(p)
	}
	if p.message != nil {
		p.message.send(&r.socket, p.addr, p.challenge.Token, r.now)
		return
	}
	r.finals.send(&p.rows, r.world.Tick(), r.now, func(first int) []byte {
		p.statuses++
		news := r.statusOf(p.seat)
		news.First, news.Serial = int32(first), p.statuses
		return r.status.append(r.begin(statusKind), news)
	}, func(packet []byte) { r.send(p.addr, packet, p.challenge.Token) })
}

func (r *Relay[Setup, State, Input, Pulse]) shipWorld(p *peer) {
	p.rows = sendWindow{acked: r.world.Tick(), sent: r.world.Tick()}
	r.sendMessage(p, worldMessage, r.world.Snapshot(nil))
}

// sendMessage takes the peer out of play, and starts sending it a message.
func (r *Relay[Setup, State, Input, Pulse]) sendMessage(p *peer, holding contents, bytes []byte) {
	if len(bytes) > maxMessageBytes {
		r.refuse(p.addr, p.nonce, fmt.Sprintf("the world takes more than the limit of %d MiB", maxMessageBytes>>20))
		bytes = nil
	}
	if p.seat != Spectator {
		r.seats[p.seat].from = 0
	}
	p.messages++
	p.message = &outgoing{part: part{Message: p.messages, Bytes: int32(len(bytes)), Contents: holding}, bytes: bytes}
}

// step runs a row that has just been made final.
func (r *Relay[Setup, State, Input, Pulse]) step(row *wire.Row[Input]) {
	r.world.StepWith(row.Present, row.Inputs...)
	row.Check = wire.CheckOf(r.world.Fingerprint())
	if older, newer := r.checkpoints[0], r.checkpoints[1]; r.world.Tick()-newer.Tick() == historyTicks/2-1 {
		older.CopyFrom(r.world)
		r.checkpoints[0], r.checkpoints[1] = newer, older
	}
}
