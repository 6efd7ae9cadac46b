// Package host turns the frames of a screen into the ticks of a simulation.
//
// Call [Host.Frame] whenever the screen is about to draw. It runs the ticks
// that are owed, and returns the last two states, how far the picture lies
// between them, and the pulses raised on the way. Stalls, pauses and slow
// motion change only when ticks run, never what they do.
//
// The host has no clock of its own: time reaches it as an argument, so it fits
// any engine's loop and its tests never sleep.
package host

import (
	"cmp"
	"errors"
	"fmt"
	"time"

	"example.com/downbeat/internal/engine/schema"
	"example.com/downbeat/sim"
)

// Feed is a simulation together with the source of its inputs. [Local] is the
// feed for players at this machine; packages replay and netplay have others.
type Feed[State, Pulse any] interface {
	// State returns the state after the latest tick.
	State() *State
	// Advance runs one tick and returns its pulses. It reports false, having
	// changed nothing, if it has no inputs for that tick.
	Advance() (pulses []Pulse, ok bool)
}

// Networked is a [Feed] whose world other machines run too. The host calls
// Receive before a frame's ticks and Send after them.
type Networked[Pulse any] interface {
	Receive(now time.Duration) News[Pulse]
	Send()
}

// News is what has come from the other machines.
type News[Pulse any] struct {
	// Fresh pulses belong to ticks that have already run, and were not foreseen.
	// Cancelled ones were foreseen, and did not happen.
	Fresh, Cancelled []Pulse
	// Pace is the speed that keeps this machine in step with the others. It is near 1, except in catching up.
	Pace float64
	// MaxTicks, if it is not 0, is the default for [Options.MaxTicksPerFrame] in this frame.
	MaxTicks int
}

// Options adjusts a host. The zero value is a good default.
type Options struct {
	// MaxTicksPerFrame is the most ticks that one frame catches up; the rest
	// are let go, so that a slow machine slows the game instead of falling
	// further behind on every frame. Zero means 5, or more while a
	// [Networked] feed has a match to keep up with.
	MaxTicksPerFrame int
	// Shared marks a world that other machines run too. Its time is not one
	// player's to change, so pause and slow motion return [ErrShared]. A
	// [Networked] feed is always shared.
	Shared bool
}

// ErrShared is the refusal to pause or slow a shared world.
var ErrShared = errors.New("host: a shared world cannot be paused or slowed")

// Frame is what the adapter needs to draw once. It is valid until the next
// call of [Host.Frame].
type Frame[State, Pulse any] struct {
	// Prev and Next are the states after the last two ticks. The next tick overwrites them, slices included.
	Prev, Next *State
	// Blend is where the picture lies between them, from 0 (Prev) to 1 (Next).
	Blend float64
	// Pulses are those of the ticks that this frame ran, in order. After a
	// rollback they begin with any that the earlier ticks had missed.
	Pulses []Pulse
	// Cancelled are pulses of earlier frames that a rollback has shown never
	// happened: stop their sounds, and remove their marks.
	Cancelled []Pulse
	// Ticks is how many it ran.
	Ticks int
	// Granted is how far game time moved. Step particles, ragdolls and
	// animation by it, and they stall, pause and slow with the simulation.
	Granted time.Duration
}

// Host owns a feed and runs it in step with a screen.
type Host[State, Pulse any] struct {
	feed    Feed[State, Pulse]
	network Networked[Pulse] // the same feed, or nil
	options Options

	cadence cadence
	tempo   tempo
	owed    gameTime // since the tick that made prev
	prev    State
	buffers schema.Buffers[State] // of prev
	pulses  []Pulse
}

// gameTime counts sixtieths of a nanosecond, so that a tick is a whole number.
type gameTime int64

const oneTick = gameTime(time.Second)

// New returns a host for a feed.
func New[State, Pulse any](feed Feed[State, Pulse], options Options) (*Host[State, Pulse], error) {
	stateSchema, err := schema.For[State]()
	if err != nil {
		return nil, fmt.Errorf("host: %w", err)
	}
	if options.MaxTicksPerFrame < 0 {
		return nil, errors.New("host: MaxTicksPerFrame is negative")
	}
	h := &Host[State, Pulse]{feed: feed, buffers: stateSchema.NewBuffers(), options: options, tempo: tempo{speed: 1}}
	if network, ok := feed.(Networked[Pulse]); ok {
		h.network, h.options.Shared = network, true
	}
	h.buffers.Copy(&h.prev, feed.State())
	return h, nil
}

// Frame runs the ticks owed at now, a reading of any steady clock. The first
// call only starts the count.
func (h *Host[State, Pulse]) Frame(now time.Duration) Frame[State, Pulse] {
	var news News[Pulse]
	if h.network != nil {
		news = h.network.Receive(now)
		h.tempo.speed = news.Pace
		defer h.network.Send()
	}
	h.pulses = append(h.pulses[:0], news.Fresh...)

	earned := h.tempo.scale(h.cadence.elapsed(now))
	before := h.owed
	h.owed += earned
	due := min(int(h.owed/oneTick), cmp.Or(h.options.MaxTicksPerFrame, news.MaxTicks, 5))

	ran := 0
	for ran < due && h.advance() {
		ran++
	}
	if ran < due {
		h.owed = oneTick - 1 // waiting for inputs: the picture rests on the newest state
	}
	h.owed %= oneTick

	return Frame[State, Pulse]{
		Prev:      &h.prev,
		Next:      h.feed.State(),
		Blend:     float64(h.owed) / float64(oneTick),
		Pulses:    h.pulses,
		Cancelled: news.Cancelled,
		Ticks:     ran,
		Granted:   time.Duration(gameTime(ran)*oneTick+h.owed-before) / sim.TicksPerSecond,
	}
}

func (h *Host[State, Pulse]) advance() bool {
	h.buffers.Copy(&h.prev, h.feed.State())
	pulses, ok := h.feed.Advance()
	h.pulses = append(h.pulses, pulses...)
	return ok
}
