package netplay

import (
	"encoding/binary"
	"fmt"
	"strings"
	"time"

	"github.com/zeebo/xxh3"

	"example.com/downbeat/internal/engine/schema"
	"example.com/downbeat/internal/engine/wire"
	"example.com/downbeat/sim"
)

// A packet is a kind, the canonical bytes of that kind's head, any tail, and a
// seal: a hash that is seeded with the secret of its connection. So a packet that
// is damaged, or is from anyone who cannot read that connection, is dropped.
//
//	peer                             relay
//	hello ->                                    sealed with 0
//	                          <- challenge      sealed with the hello's nonce
//	hello, with the token ->                    only now does the relay keep anything
//	                          <- refusal        sealed with the nonce, or else
//	receipt ->                <- part, part...  the world; from here on, sealed with the token
//	report, with inputs ->    <- status, with final rows
//	bye ->
const protocol = 2

type kind uint8

const (
	helloKind kind = iota + 1
	challengeKind
	refusalKind // its tail is the reason
	partKind
	statusKind
	reportKind
	byeKind // its tail, if any, is a sim.Divergence
	receiptKind
)

// greeting opens a hello in every version of the protocol. A hello is its tail.
type greeting struct {
	Protocol uint8
	Nonce    uint64
}

type hello struct {
	Challenge challenge // zero at first
	Label     wire.Label
	Version   int64
	Build     string
	Seats     uint8
	SetupHash uint64
	Key       string
	Keyless   bool  // the session made its key up, so no later one can have it
	Players   uint8 // none for a spectator
	// Tick and Check are those of the peer's confirmed world, from which it may be able to go on.
	Tick  int32
	Check wire.Check
}

// noWorld is the Tick of a peer that has yet to get the relay's.
const noWorld = -1

// challenge proves that a peer receives at its address. Serial orders a key's connections.
type challenge struct{ Serial, Token uint64 }

// part heads a piece of a message.
type part struct {
	Message, Index, Bytes int32
	Contents              contents
}

// receipt says that a message's first Have parts have arrived. Its tail has a bit for each of the next.
type receipt struct {
	Message, Have int32
	// FrameTicks is as in a report. A part waits up to that long to be read.
	FrameTicks uint8
}

// status heads the final rows from tick First on.
type status struct {
	First, Latest int32
	Serial        uint32
	// Seats are the peer's own.
	Seats, Playing, Awaited sim.Seats
	// From is the tick from which its seats take part, or 0, and Have the last input that has arrived.
	From, Have int32
	// Early is by how much the peer's inputs arrive before the slowest peer's, in 256ths of a tick.
	Early uint16
	// Echo is the Stamp of the newest report, or 0, and HeldMillis is how long ago that came.
	Echo, HeldMillis uint16
	// Loss is that of the reports, in lossUnits.
	Loss  uint8
	Flags flags
}

type flags uint8

const (
	started flags = 1 << iota // the match has
	urged                     // another player could run much faster
	late                      // this peer's inputs keep coming late
	benched                   // this peer has been left out for being slow
)

func (f flags) has(flag flags) bool { return f&flag != 0 }

func (f *flags) set(flag flags, when bool) {
	if when {
		*f |= flag
	}
}

// stampOf returns a time in milliseconds, which wraps round and is never 0.
func stampOf(now time.Duration) uint16 { return max(uint16(now.Milliseconds()), 1) }

func (s *status) roundTrip(now time.Duration) time.Duration {
	return max(time.Duration(int16(stampOf(now)-s.Echo-s.HeldMillis))*time.Millisecond, 0)
}

// report heads a peer's inputs from tick First on. It names no seat, so it can speak only for its own.
type report struct {
	First  int32
	Serial uint32
	Stamp  uint16 // or 0 if it is not to be timed
	// Have is the last final row that has arrived, and Message the last message.
	Have, Message int32
	DesyncTick    int32
	// Notice, if it is not 0, asks to come into play that many ticks from now.
	Notice uint8
	// FrameTicks is the length of the peer's frames if they are too long to keep up by default, or else 0.
	FrameTicks uint8
}

const (
	sealBytes = 8
	// maxTail leaves room for the largest head.
	maxTail = MaxPacket - 64
)

// socket builds and opens packets. Its heads are kept here so that using them allocates nothing.
type socket struct {
	transport Transport
	buffer    []byte

	greeting  head[greeting]
	hello     head[hello]
	challenge head[challenge]
	part      head[part]
	receipt   head[receipt]
	status    head[status]
	report    head[report]
}

type head[Fields any] struct {
	schema *schema.Of[Fields]
	fields Fields
}

func (h *head[Fields]) of() *schema.Of[Fields] {
	if h.schema == nil {
		h.schema = schema.Must[Fields]()
	}
	return h.schema
}

func (h *head[Fields]) append(dst []byte, fields Fields) []byte {
	h.fields = fields
	return h.of().Append(dst, &h.fields)
}

func (h *head[Fields]) read(body []byte) (fields Fields, tail []byte, ok bool) {
	tail, ok = h.of().Read(&h.fields, body)
	return h.fields, tail, ok
}

func (s *socket) begin(k kind) []byte { return append(s.buffer[:0], byte(k)) }

func (s *socket) send(to Addr, packet []byte, secret uint64) {
	s.buffer = binary.LittleEndian.AppendUint64(packet, xxh3.HashSeed(packet, secret))
	s.transport.Send(to, s.buffer)
}

// mostPacketsAtOnce keeps a flood from holding up a frame.
const mostPacketsAtOnce = 4096

// open returns a packet's kind and body, or a kind of 0 if its seal is wrong.
func open(packet []byte, secret uint64) (kind, []byte) {
	end := len(packet) - sealBytes
	if end < 1 || len(packet) > MaxPacket || xxh3.HashSeed(packet[:end], secret) != binary.LittleEndian.Uint64(packet[end:]) {
		return 0, nil
	}
	return kind(packet[0]), packet[1:end]
}

// helloOf returns what a world says of itself in a handshake.
func helloOf[Setup, State any, Input, Pulse comparable](world *sim.World[Setup, State, Input, Pulse], build string) (hello, error) {
	label, _ := wire.LabelOf(world.Game()) // the world's start has checked its types
	if max(len(label.Game), len(build)) > maxTextBytes {
		return hello{}, fmt.Errorf("netplay: a game's name and a build may each be at most %d bytes", maxTextBytes)
	}
	setup := schema.Must[Setup]().Append(nil, world.Setup())
	err := newSizeLimit[Input](world.Seats()).check(make([]Input, 1))
	return hello{
		Label: label, Version: int64(world.Game().Version), Build: build,
		Seats: uint8(world.Seats()), SetupHash: xxh3.Hash(setup),
	}, err
}

// clip cuts a text to a number of bytes, between characters.
func clip(text string, bytes int) string {
	return strings.ToValidUTF8(text[:min(len(text), bytes)], "")
}

// sizeLimit holds inputs to the size at which every seat's fit in one packet.
type sizeLimit[Input any] struct {
	schema  *schema.Of[Input]
	limit   int
	encoded []byte
}

func newSizeLimit[Input any](seats int) *sizeLimit[Input] {
	const rowBytes, lengthBytes = 2*binary.MaxVarintLen64 + 4, 2
	return &sizeLimit[Input]{schema: schema.Must[Input](), limit: (maxTail-rowBytes)/max(seats, 1) - lengthBytes}
}

func (l *sizeLimit[Input]) check(inputs []Input) error {
	for i := range inputs {
		l.encoded = l.schema.Append(l.encoded[:0], &inputs[i])
		if len(l.encoded) > l.limit {
			return fmt.Errorf("netplay: an input takes %d bytes, and with this many seats the limit is %d", len(l.encoded), l.limit)
		}
	}
	return nil
}
