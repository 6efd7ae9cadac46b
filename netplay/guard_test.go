package netplay

import (
	"encoding/binary"
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"
	"time"

	"github.com/zeebo/xxh3"

	"example.com/downbeat/host"
	"example.com/downbeat/internal/engine/wire"
	"example.com/downbeat/internal/testing/toy"
	"example.com/downbeat/sim"
)

// pipe is one end of a perfect network, whose packets a test can also write by hand.
type pipe struct {
	addr    Addr
	ends    map[Addr]*pipe
	waiting []letter
}

type letter struct {
	from  Addr
	bytes []byte
}

func (p *pipe) Send(to Addr, packet []byte) {
	if end := p.ends[to]; end != nil {
		end.waiting = append(end.waiting, letter{p.addr, slices.Clone(packet)})
	}
}

func (p *pipe) Receive() (Addr, []byte) {
	if len(p.waiting) == 0 {
		return Addr{}, nil
	}
	first := p.waiting[0]
	p.waiting = p.waiting[1:]
	return first.from, first.bytes
}

// pair is a match of two, under way. Seat 1 always steers by 1.
type pair struct {
	ends     map[Addr]*pipe
	relay    *Relay[toy.Setup, toy.State, toy.Input, toy.Pulse]
	sessions [2]*Session[toy.Setup, toy.State, toy.Input, toy.Pulse]
	hosts    [2]*host.Host[toy.State, toy.Pulse]
	now      time.Duration
}

func newPair() *pair {
	p := &pair{ends: map[Addr]*pipe{}}
	start := func(addr byte) (*toy.World, *pipe) {
		world, _ := toy.Game().Start(toy.Setup{}, 1, 2)
		p.ends[Addr{addr}] = &pipe{addr: Addr{addr}, ends: p.ends}
		return world, p.ends[Addr{addr}]
	}
	world, end := start(0)
	p.relay, _ = NewRelay(world, end, RelayOptions{})
	for i := range p.sessions {
		world, end := start(byte(i + 1))
		p.sessions[i], _ = Join(world, end, Options{Window: 8})
		p.sessions[i].Set(toy.Input{Steer: int8(i)})
		p.hosts[i], _ = host.New(p.sessions[i], host.Options{})
	}
	p.run(20)
	return p
}

func (p *pair) run(frames int) {
	for range frames {
		p.now += time.Second / sim.TicksPerSecond
		p.relay.Poll(p.now)
		p.hosts[0].Frame(p.now)
		p.hosts[1].Frame(p.now)
	}
}

// token is seat 0's.
func (p *pair) token() uint64 { return p.sessions[0].link.introduction.Challenge.Token }

func sealed(packet []byte, secret uint64) []byte {
	return binary.LittleEndian.AppendUint64(slices.Clone(packet), xxh3.HashSeed(packet, secret))
}

// mustGoOn fails unless seat 1 is still playing, and every input of its seat is its own.
func (p *pair) mustGoOn(t *testing.T) {
	t.Helper()
	before := p.relay.world.Tick()
	p.run(150) // past the relay's patience with seat 0
	for tick := max(before-5, 1); tick <= p.relay.world.Tick(); tick++ {
		if row := p.relay.finals.at(tick); row.Present.Has(1) && row.Inputs[1] != (toy.Input{Steer: 1}) {
			t.Fatalf("on tick %d seat 1 has the input %+v", tick, row.Inputs[1])
		}
	}
	if p.sessions[1].Err() != nil || p.sessions[1].confirmed.Tick() <= before {
		t.Fatalf("seat 1 is stuck at %+v: %v", p.sessions[1].Status(), p.sessions[1].Err())
	}
}

func TestAPeerCannotSpeakForAnotherSeat(t *testing.T) {
	p := newPair()
	forged := toy.Input{Steer: 99}
	news := report{First: int32(p.relay.peers[1].inputs.have + 1), Message: 1}
	for _, inputs := range [][]toy.Input{{forged}, {{}, forged}} {
		packet := wire.NewCodec[toy.Input](len(inputs)).Append(p.relay.report.append([]byte{byte(reportKind)}, news), &wire.Row[toy.Input]{Inputs: inputs})
		p.ends[Addr{1}].Send(Addr{}, sealed(packet, p.token())) // as itself
		p.ends[Addr{2}].Send(Addr{}, sealed(packet, p.token())) // from the other's address
		p.ends[Addr{2}].Send(Addr{}, sealed([]byte{byte(byeKind)}, p.token()))
	}
	p.mustGoOn(t)
}

func TestStrangersPacketsTakeNoMemory(t *testing.T) {
	p := newPair()
	heap := func() int {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return int(stats.HeapAlloc)
	}
	before, random, junk := heap(), rand.NewChaCha8([32]byte{}), make([]byte, 2*MaxPacket)
	for i := range 20_000 {
		from := Addr{3, byte(i), byte(i >> 8)}
		_, _ = random.Read(junk)
		p.relay.take(from, junk[:i%len(junk)])
		p.sessions[1].take(junk[:i%len(junk)])
		greeting := p.relay.greeting.append([]byte{byte(helloKind)}, greeting{protocol, uint64(i)})
		p.relay.take(from, sealed(p.relay.hello.append(greeting, p.relay.self), 0))
	}
	if grown := heap() - before; grown > 100_000 || p.relay.Peers() != 2 {
		t.Errorf("the heap grew by %d bytes, and there are %d peers", grown, p.relay.Peers())
	}
	p.mustGoOn(t)
}

func TestALonePlayerCannotRunTheRelayFlatOut(t *testing.T) {
	p := newPair()
	p.sessions[1].Leave()
	for frame := range 600 {
		p.hosts[0].Frame(p.now + time.Duration(frame)*time.Second)
		p.relay.Poll(p.now)
	}
	if tick := p.relay.world.Tick(); tick > 20+2*maxLeadTicks {
		t.Errorf("it reached tick %d in no time", tick)
	}
}

// seedPackets gives a fuzz target real packets of each kind, less their seals.
func seedPackets(f *testing.F) {
	p := newPair()
	p.sessions[0].connect()
	for frame := range 12 {
		p.run(1)
		if frame == 10 {
			p.sessions[0].end(ErrLeft, &sim.Divergence{Step: "fall", Differences: []sim.Difference{{Path: "X"}}})
		}
		p.relay.Poll(p.now + time.Millisecond)
		p.sessions[1].Send()
		for _, end := range p.ends {
			for _, l := range end.waiting {
				f.Add(l.bytes[:len(l.bytes)-sealBytes], l.bytes[:len(l.bytes)-sealBytes])
			}
		}
	}
	world := p.relay.world.Snapshot(nil)
	f.Add(append(p.relay.part.append([]byte{byte(partKind)}, part{Message: 2, Bytes: int32(len(world))}), world...), []byte{})
	f.Add(p.relay.report.append([]byte{byte(reportKind)}, report{Message: 1, DesyncTick: 3}),
		append(p.relay.receipt.append([]byte{byte(receiptKind)}, receipt{Message: 2}), 0b101))
	f.Add(p.relay.report.append([]byte{byte(reportKind)}, report{Message: 1, DesyncTick: 3}), []byte{byte(byeKind)})
	f.Add(p.relay.hello.append(p.relay.greeting.append([]byte{byte(helloKind)}, greeting{protocol, 1}), p.relay.self), []byte{})
}

// FuzzRelay has seat 0 say anything, rightly sealed. Seat 1 must be none the worse.
func FuzzRelay(f *testing.F) {
	seedPackets(f)
	f.Fuzz(func(t *testing.T, first, second []byte) {
		p := newPair()
		for _, packet := range [][]byte{first, second} {
			for _, secret := range []uint64{0, p.token()} {
				p.ends[Addr{1}].Send(Addr{}, sealed(packet, secret))
			}
			p.run(1)
		}
		p.mustGoOn(t)
	})
}

// FuzzSession has the relay say anything to seat 0, which may end it and must not panic it.
func FuzzSession(f *testing.F) {
	seedPackets(f)
	f.Fuzz(func(t *testing.T, first, second []byte) {
		p := newPair()
		for _, packet := range [][]byte{first, second} {
			for _, secret := range []uint64{p.sessions[0].link.nonce, p.token()} {
				p.ends[Addr{}].Send(Addr{1}, sealed(packet, secret))
			}
			p.run(1)
		}
		p.mustGoOn(t)
	})
}

func TestAPulseThatOnlyMovesIsNotDeliveredAgain(t *testing.T) {
	var h deduplicator[string]
	h.predict(10, []string{"shot", "hit"})
	h.doubt()
	h.predict(12, []string{"shot", "shot"})
	h.expire(11)
	h.confirm([]string{"shot", "shot"})
	h.expire(12)
	if !slices.Equal(h.fresh, []string{"shot", "hit", "shot"}) || !slices.Equal(h.cancelled, []string{"hit"}) {
		t.Errorf("fresh %v, and cancelled %v", h.fresh, h.cancelled)
	}
}

func TestEveryHeadLeavesRoomForItsTail(t *testing.T) {
	var s socket
	for name, packet := range map[string][]byte{
		"status":  slices.Concat(s.status.append(s.begin(statusKind), status{}), make([]byte, maxTail)),
		"report":  slices.Concat(s.report.append(s.begin(reportKind), report{}), make([]byte, maxTail)),
		"part":    slices.Concat(s.part.append(s.begin(partKind), part{}), make([]byte, partBytes)),
		"receipt": slices.Concat(s.receipt.append(s.begin(receiptKind), receipt{}), make([]byte, receiptParts/8)),
	} {
		if len(packet)+sealBytes > MaxPacket {
			t.Errorf("a %s may take %d bytes", name, len(packet)+sealBytes)
		}
	}
}

func TestAPeerOfTheFirstProtocolIsToldSo(t *testing.T) {
	p := newPair()
	const nonce = 7
	p.ends[Addr{1}].waiting = nil
	p.relay.take(Addr{1}, sealed([]byte{1, 1, nonce, 0, 0, 0, 0, 0, 0, 0}, 0))
	if _, answer := p.ends[Addr{1}].Receive(); !slices.Equal(answer, sealed([]byte("\x03it speaks protocol 2"), nonce)) {
		t.Errorf("the answer is %q", answer)
	}
}

func TestARowNeverChangesOnceItIsHeld(t *testing.T) {
	held, codec := newRingBuffer[int8](1, 8), wire.NewCodec[int8](1)
	for input := range int8(2) {
		for _, tick := range []int{1, 3} { // one in order, and one past a gap
			codec.Reset()
			held.read(codec.Append(nil, &wire.Row[int8]{Present: 1, Inputs: []int8{5 + input}}), tick, tick, nil)
			if got := held.at(tick).Inputs[0]; got != 5 {
				t.Errorf("tick %d has the input %d", tick, got)
			}
		}
	}
}
