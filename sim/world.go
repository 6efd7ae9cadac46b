package sim

import (
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"

	"github.com/zeebo/xxh3"

	"example.com/downbeat/internal/engine/schema"
)

// World is a running game. It is not safe for concurrent use, but separate
// worlds are independent, clones included.
type World[Setup, State any, Input, Pulse comparable] struct {
	moment moment[State]
	// buffers hold the elements of the state's slices, between ticks.
	buffers schema.Buffers[moment[State]]

	// Fixed at the start, and shared with clones.
	game     Game[Setup, State, Input, Pulse]
	seed     uint64
	setup    *Setup
	schema   *schema.Of[moment[State]] // as the game's version has it
	identity uint64                    // hashes the game's name, types, setup and seats

	watchers []*watcher[Input]

	// Reused, so that a tick and a fingerprint allocate nothing.
	tick    Tick[Setup, Input, Pulse]
	inputs  []Input
	encoded []byte
}

// moment is everything that differs from one tick to the next.
type moment[State any] struct {
	tick  int64
	rand  Rand
	state State
}

// Start returns the world at tick 0. It keeps its own copy of the setup.
// A game that nobody steers may have no seats.
func (g Game[Setup, State, Input, Pulse]) Start(setup Setup, seed uint64, seats int) (*World[Setup, State, Input, Pulse], error) {
	setupSchema, setupErr := schema.For[Setup]()
	_, stateErr := schema.For[State]()
	inputSchema, inputErr := schema.For[Input]()
	pulseSchema, pulseErr := schema.For[Pulse]()
	if err := errors.Join(g.check(), setupErr, stateErr, inputErr, pulseErr); err != nil {
		return nil, fmt.Errorf("sim: %w", err)
	}
	if seats < 0 || seats > MaxSeats {
		return nil, fmt.Errorf("sim: %d seats: a world has 0 to %d", seats, MaxSeats)
	}
	momentSchema, err := schema.For[moment[State]]()
	if err != nil {
		return nil, fmt.Errorf("sim: %w", err)
	}

	view := g.view()
	w := &World[Setup, State, Input, Pulse]{
		moment:  moment[State]{rand: NewRand(seed)},
		game:    g,
		seed:    seed,
		setup:   setupSchema.Clone(&setup),
		buffers: momentSchema.NewBuffers(),
		schema:  momentSchema.In(view),
		inputs:  make([]Input, seats),
	}
	description := binary.AppendUvarint([]byte(g.Name), uint64(seats))
	setupSchema = setupSchema.In(view)
	pulseHash := cmp.Or(g.pulseSchema, pulseSchema.In(view).Hash())
	for _, hash := range []uint64{setupSchema.Hash(), w.schema.Hash(), inputSchema.In(view).Hash(), pulseHash} {
		description = binary.LittleEndian.AppendUint64(description, hash)
	}
	w.identity = xxh3.Hash(setupSchema.Append(description, w.setup))

	if g.Init != nil {
		w.run(Step[Setup, State, Input, Pulse]{"Init", g.Init}, w.beginTick(AllSeats, nil))
	}
	w.buffers.Settle(&w.moment)
	return w, nil
}

// Step runs one tick with every seat present, and returns its pulses, which
// are valid until the next tick. Inputs are in seat order, and seats past the
// last one given get the zero Input.
func (w *World[Setup, State, Input, Pulse]) Step(inputs ...Input) []Pulse {
	return w.StepWith(AllSeats, inputs...)
}

// StepWith is [World.Step] with only some seats present.
func (w *World[Setup, State, Input, Pulse]) StepWith(present Seats, inputs ...Input) []Pulse {
	return w.step(present, inputs, nil)
}

// Trace is [World.StepWith], and also returns the world's fingerprint after
// each of the game's steps. Two traces of one tick part at the step to blame.
func (w *World[Setup, State, Input, Pulse]) Trace(present Seats, inputs ...Input) (pulses []Pulse, afterEach []Fingerprint) {
	pulses = w.step(present, inputs, func() { afterEach = append(afterEach, w.Fingerprint()) })
	return pulses, afterEach
}

func (w *World[Setup, State, Input, Pulse]) step(present Seats, inputs []Input, afterStep func()) []Pulse {
	if len(inputs) > len(w.inputs) {
		panic(fmt.Sprintf("sim: %d inputs for %d seats", len(inputs), len(w.inputs)))
	}
	w.moment.tick++
	w.runSteps(present, inputs, afterStep)
	// No copy or snapshot keeps what the steps have shared, so neither may a straight run.
	w.buffers.Settle(&w.moment)
	if len(w.watchers) > 0 {
		w.tell(present, inputs)
	}
	return w.tick.pulses
}

func (w *World[Setup, State, Input, Pulse]) runSteps(present Seats, inputs []Input, afterStep func()) {
	if len(w.watchers) > 0 {
		defer w.tellOfPanic(present, inputs)
	}
	tick := w.beginTick(present, inputs)
	for _, step := range w.game.Steps {
		w.run(step, tick)
		if afterStep != nil {
			afterStep()
		}
	}
}

// admit fills w.inputs, and returns which of the world's own seats are present.
func (w *World[Setup, State, Input, Pulse]) admit(present Seats, inputs []Input) Seats {
	clear(w.inputs)
	for seat, input := range inputs {
		if present.Has(seat) {
			w.inputs[seat] = input
		}
	}
	return present &^ (AllSeats << len(w.inputs))
}

func (w *World[Setup, State, Input, Pulse]) beginTick(present Seats, inputs []Input) *Tick[Setup, Input, Pulse] {
	present = w.admit(present, inputs)
	w.tick = Tick[Setup, Input, Pulse]{
		Number:  w.Tick(),
		Version: w.game.Version,
		Setup:   w.setup,
		Inputs:  w.inputs,
		Present: present,
		Rand:    &w.moment.rand,
		pulses:  w.tick.pulses[:0],
		scratch: w.tick.scratch,
	}
	return &w.tick
}

// State returns the present state, for reading. Only steps may change it.
//
// The next tick, CopyFrom or Restore overwrites the memory of its slices and pools,
// even of one that a step replaces. So a copy made by assignment does not last:
// to keep a state, keep a [World.Clone].
func (w *World[Setup, State, Input, Pulse]) State() *State { return &w.moment.state }

// Game returns the game that the world runs.
func (w *World[Setup, State, Input, Pulse]) Game() Game[Setup, State, Input, Pulse] { return w.game }

// Seed returns the seed that the world was started from.
func (w *World[Setup, State, Input, Pulse]) Seed() uint64 { return w.seed }

// Setup returns the setup, for reading.
func (w *World[Setup, State, Input, Pulse]) Setup() *Setup { return w.setup }

// Tick returns the number of ticks that have run.
func (w *World[Setup, State, Input, Pulse]) Tick() int { return int(w.moment.tick) }

// Seats returns the number of seats.
func (w *World[Setup, State, Input, Pulse]) Seats() int { return len(w.inputs) }

// Clone returns an independent world at the same tick, with no watchers.
func (w *World[Setup, State, Input, Pulse]) Clone() *World[Setup, State, Input, Pulse] {
	clone := &World[Setup, State, Input, Pulse]{
		game: w.game, seed: w.seed, setup: w.setup, schema: w.schema, identity: w.identity,
		buffers: schema.Must[moment[State]]().NewBuffers(),
		inputs:  make([]Input, len(w.inputs)),
	}
	clone.CopyFrom(w)
	return clone
}

// CopyFrom makes w equal to other, reusing w's memory: the cheap way to save
// a tick and to rewind to it. It writes to no memory but w's own, and leaves none
// shared. It panics unless both worlds were started from the same game, setup and
// number of seats.
func (w *World[Setup, State, Input, Pulse]) CopyFrom(other *World[Setup, State, Input, Pulse]) {
	if w.identity != other.identity {
		panic("sim: CopyFrom a world of another game, setup or number of seats")
	}
	w.buffers.Copy(&w.moment, &other.moment)
}
