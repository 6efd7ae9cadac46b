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

// Relay is the hub of one match.
type Relay[Setup, State any, Input, Pulse comparable] struct {
	socket
	options RelayOptions
	self    hello

	world  *sim.World[Setup, State, Input, Pulse]
	finals *ringBuffer[Input]
	// checkpoints are past worlds, the older first, from which a desync's tick is run again.
	checkpoints [2]*sim.World[Setup, State, Input, Pulse]
	crash       *sim.Panic

	seats     []seat
	sizeLimit *sizeLimit[Input]
	started   bool
	schedule  schedule

	// now counts from the first poll, since the clock itself may read less than zero.
	now, firstReading time.Duration
	polled            bool

	peers      []*peer[Input]
	secret     string
	challenges uint64
}

// peer is a connection.
type peer[Input comparable] struct {
	addr      Addr
	nonce     uint64
	challenge challenge
	key       string
	keyless   bool
	heardAt   time.Duration
	party[Input]

	// No rows are sent while a message is.
	upload   *upload
	messages int32
	rows     sendWindow
	statuses uint32

	// stamp is that of its newest report, which came at stampedAt.
	stamp     uint16
	stampedAt time.Duration
	loss      lossMeter

	desyncTick int
}

// checkpointTicks is the least for which a desync can be explained.
const checkpointTicks = 512

// NewRelay returns a relay for a world, which it then steps. Record that world to keep the match.
func NewRelay[Setup, State any, Input, Pulse comparable](
	world *sim.World[Setup, State, Input, Pulse], transport Transport, options RelayOptions,
) (*Relay[Setup, State, Input, Pulse], error) {
	self, err := helloOf(world, options.Build)
	if err := cmp.Or(err, options.check(world.Seats())); err != nil {
		return nil, err
	}
	options.Quorum, options.Spectators = cmp.Or(options.Quorum, world.Seats()), cmp.Or(options.Spectators, 16)
	options.Patience = cmp.Or(options.Patience, 2*time.Second)
	r := &Relay[Setup, State, Input, Pulse]{
		socket: socket{transport: transport}, options: options, self: self, secret: rand.Text(),
		world: world, finals: newRingBuffer[Input](world.Seats(), historyTicks),
		seats: make([]seat, world.Seats()), sizeLimit: newSizeLimit[Input](world.Seats()),
		checkpoints: [2]*sim.World[Setup, State, Input, Pulse]{world.Clone(), world.Clone()},
	}
	r.finals.restart(world.Tick())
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
		if r.now-p.heardAt <= reconnectAfter { // more would only pile up unread
			r.inform(p)
		}
	}
}

// Peers returns how many players and spectators are connected. Players at one machine count as one.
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
	case receiptKind:
		if given, bitmap, ok := r.receipt.read(body); ok && p.upload != nil && given.Message == p.messages {
			p.heardAt = r.now
			p.upload.roundTrip.frame = time.Duration(given.FrameTicks) * tickTime
			p.upload.acknowledge(int(given.Have), bitmap, r.now)
		}
	case byeKind:
		r.dismiss(p, body)
	}
}

func (r *Relay[Setup, State, Input, Pulse]) hear(p *peer[Input], news report, rows []byte) {
	newest := p.loss.note(news.Serial)
	if newest {
		p.stamp, p.stampedAt, p.frameTicks = news.Stamp, r.now, int(news.FrameTicks)
	}
	if news.Message != p.messages || p.upload != nil && p.upload.Contents != worldMessage {
		return // its latest message has yet to arrive, or is its last
	}
	p.upload = nil
	if news.DesyncTick > 0 {
		r.answerDesync(p, int(news.DesyncTick))
		return
	}
	p.rows.acknowledge(min(int(news.Have), r.finals.have), r.now)
	switch {
	case p.from > 0:
		p.inputs.read(rows, int(news.First), r.finals.have+aheadTicks-1, func(row *wire.Row[Input]) bool {
			return r.sizeLimit.check(row.Inputs) == nil
		})
	case p.seats != 0 && newest && news.Notice > 0:
		r.bringIn(p, int(news.Have), int(news.Notice))
	}
}

func (r *Relay[Setup, State, Input, Pulse]) inform(p *peer[Input]) {
	if tooFarBehind := r.finals.have-p.rows.acked >= historyTicks; tooFarBehind && p.upload == nil {
		r.shipWorld(p)
	} else if tooFarBehind && p.upload.Contents == worldMessage {
		r.turnAway(p, fmt.Sprintf("this line is too slow to bring the world's %d KiB within %d seconds",
			len(p.upload.bytes)>>10, historyTicks/sim.TicksPerSecond))
	}
	if p.upload != nil {
		p.upload.send(&r.socket, p.addr, p.challenge.Token, r.now)
		return
	}
	r.finals.send(&p.rows, r.finals.have, r.now, func(first int) []byte {
		p.statuses++
		news := r.statusOf(p)
		news.First, news.Serial = int32(first), p.statuses
		return r.status.append(r.begin(statusKind), news)
	}, func(packet []byte) { r.send(p.addr, packet, p.challenge.Token) })
}

func (r *Relay[Setup, State, Input, Pulse]) shipWorld(p *peer[Input]) {
	if r.crash != nil {
		r.turnAway(p, r.obituary())
		return
	}
	snapshot := r.world.Snapshot(nil)
	if len(snapshot) > maxMessageBytes {
		r.turnAway(p, fmt.Sprintf("the world takes %d KiB, which is more than the limit of %d MiB", len(snapshot)>>10, maxStateBytes>>20))
		return
	}
	p.rows = sendWindow{acked: r.finals.have, sent: r.finals.have}
	r.sendMessage(p, worldMessage, snapshot)
}

// turnAway refuses a peer that has been let in. A bare refusal could be lost, and the peer would only try again.
func (r *Relay[Setup, State, Input, Pulse]) turnAway(p *peer[Input], reason string) {
	r.sendMessage(p, refusalMessage, []byte(clip(reason, maxTail)))
}

// sendMessage takes the peer out of play, and starts sending it a message.
func (r *Relay[Setup, State, Input, Pulse]) sendMessage(p *peer[Input], holding contents, bytes []byte) {
	p.from = 0
	p.messages++
	p.upload = newUpload(part{Message: p.messages, Bytes: int32(len(bytes)), Contents: holding}, bytes)
}

// step runs a row that has just been made final.
func (r *Relay[Setup, State, Input, Pulse]) step(row *wire.Row[Input]) {
	row.Check = 0
	r.crash = attempt(func() { r.world.StepWith(row.Present, row.Inputs...) })
	if r.crash != nil {
		return
	}
	row.Check = wire.CheckOf(r.world.Fingerprint())
	if older, newer := r.checkpoints[0], r.checkpoints[1]; r.world.Tick()-newer.Tick() == checkpointTicks {
		older.CopyFrom(r.world)
		r.checkpoints[0], r.checkpoints[1] = newer, older
	}
}
