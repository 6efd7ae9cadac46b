package netplay

import (
	"encoding/binary"
	"fmt"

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
//	                          <- part, part...  the world; from here on, sealed with the token
//	report, with inputs ->    <- status, with final rows
//	bye ->
const protocol = 1

type kind uint8

const (
	helloKind kind = iota + 1
	challengeKind
	refusalKind // its tail is the reason
	partKind
	statusKind
	reportKind
	byeKind // its tail, if any, is a sim.Divergence
)

// greeting opens a hello in every version of the protocol. A hello is its tail.
type greeting struct {
	Protocol uint8
	Nonce    uint64
}

type hello struct {
	Challenge challenge // zero at first
	Label     wire.Label
	Seats     uint8
	SetupHash uint64
	Key       string
	Spectate  bool
	// Tick and Check are those of the peer's confirmed world, from which it may be able to go on.
	Tick  int32
	Check wire.Check
}

// challenge proves that a peer receives at its address. Serial orders a key's connections.
type challenge struct{ Serial, Token uint64 }

// part heads a piece of a message.
type part struct {
	Message, Index, Bytes int32
	Contents              contents
}

// status heads the final rows from tick First on.
type status struct {
	First  int32
	Serial uint32
	Seat   int8
	// From is the tick from which the seat takes part, or 0, and Have the last input that has arrived.
	From, Have int32
	// Early is by how much the peer's inputs arrive before the slowest peer's, in 256ths of a tick.
	Early   int32
	Playing sim.Seats
	Started bool
}

// report heads a peer's inputs from tick First on. It names no seat, so it can speak only for its own.
type report struct {
	First int32
	// Tick is how far the peer's picture has got, and Have the last final row that has arrived.
	Tick, Have     int32
	Message, Parts int32
	DesyncTick     int32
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
func helloOf[Setup, State any, Input, Pulse comparable](world *sim.World[Setup, State, Input, Pulse]) (hello, error) {
	const longestName = 64
	label, _ := wire.LabelOf(world.Game()) // the world's start has checked its types
	if len(label.Game) > longestName {
		return hello{}, fmt.Errorf("netplay: a game's name may be at most %d bytes", longestName)
	}
	setup := schema.Must[Setup]().Append(nil, world.Setup())
	err := newSizeLimit[Input](world.Seats()).check(new(Input))
	return hello{Label: label, Seats: uint8(world.Seats()), SetupHash: xxh3.Hash(setup)}, err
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

func (l *sizeLimit[Input]) check(input *Input) error {
	l.encoded = l.schema.Append(l.encoded[:0], input)
	if len(l.encoded) > l.limit {
		return fmt.Errorf("netplay: an input takes %d bytes, and with this many seats the limit is %d", len(l.encoded), l.limit)
	}
	return nil
}
