package replay

import (
	"fmt"
	"sort"

	"example.com/downbeat/internal/engine/schema"
	"example.com/downbeat/internal/engine/wire"
	"example.com/downbeat/sim"
)

// Player runs a replay's inputs. It is a feed for package host.
type Player[Setup, State any, Input, Pulse comparable] struct {
	replay *Replay
	world  *sim.World[Setup, State, Input, Pulse]
	rows   *rows[Input]
	err    error
}

// Play returns a player at the replay's first tick. It refuses a replay of
// another game or schema, and says which.
func Play[Setup, State any, Input, Pulse comparable](
	game sim.Game[Setup, State, Input, Pulse], r *Replay,
) (_ *Player[Setup, State, Input, Pulse], err error) {
	defer survive(&err, r.First)
	setup, err := setupOf(game, r)
	if err != nil {
		return nil, err
	}
	world, err := game.Start(*setup, r.Seed, r.Seats)
	if err != nil {
		return nil, err
	}
	if !r.header.FromSeed {
		err = restore(world, r.keyframes[0])
	}
	return &Player[Setup, State, Input, Pulse]{replay: r, world: world, rows: newRows[Input](r)}, err
}

// World returns the world that is being played, for reading.
func (p *Player[Setup, State, Input, Pulse]) World() *sim.World[Setup, State, Input, Pulse] {
	return p.world
}

// State implements the host's Feed.
func (p *Player[Setup, State, Input, Pulse]) State() *State { return p.world.State() }

// Advance implements the host's Feed. It reports false at the replay's end, and
// after a tick that does not come out as recorded.
func (p *Player[Setup, State, Input, Pulse]) Advance() (pulses []Pulse, ok bool) {
	if p.err != nil || p.world.Tick() == p.replay.Last {
		return nil, false
	}
	pulses, faithful, err := p.step()
	p.err = err
	if err == nil && !faithful {
		p.err = &sim.Divergence{Tick: p.world.Tick()}
	}
	return pulses, err == nil
}

// Err says why Advance has stopped, unless that is the end of a complete
// replay. It may be [ErrCutShort], or a [sim.Divergence] that [Verify] can explain.
func (p *Player[Setup, State, Input, Pulse]) Err() error {
	if p.err == nil && !p.replay.Complete && p.world.Tick() == p.replay.Last {
		return p.replay.cutShort()
	}
	return p.err
}

// Seek goes to a tick, or to the nearest that the replay holds. It runs at most
// ten seconds of the game, and drops their pulses.
func (p *Player[Setup, State, Input, Pulse]) Seek(tick int) error {
	tick = min(max(tick, p.replay.First), p.replay.Last)
	keyframes := p.replay.keyframes
	nearest := keyframes[sort.Search(len(keyframes), func(i int) bool { return keyframes[i].tick > tick })-1]
	if now := p.world.Tick(); p.err != nil || now > tick || now < nearest.tick {
		p.err = restore(p.world, nearest)
	}
	for p.err == nil && p.world.Tick() < tick {
		p.Advance()
	}
	return p.err
}

// step runs the next tick, and reports whether it came out as recorded.
func (p *Player[Setup, State, Input, Pulse]) step() (pulses []Pulse, faithful bool, err error) {
	tick := p.world.Tick() + 1
	defer survive(&err, tick)
	row, err := p.rows.at(tick)
	if err != nil {
		return nil, false, err
	}
	pulses = p.world.StepWith(row.Present, row.Inputs...)
	return pulses, wire.CheckOf(p.world.Fingerprint()) == row.Check, nil
}

// survive turns a panic into an error. A forged replay can hold a setup, a
// state or an input that its game would never make.
func survive(err *error, tick int) {
	switch cause := recover().(type) {
	case nil:
	case *sim.Panic:
		*err = cause
	default:
		*err = fmt.Errorf("the game panicked on tick %d of the replay: %v", tick, cause)
	}
}

func setupOf[Setup, State any, Input, Pulse comparable](game sim.Game[Setup, State, Input, Pulse], r *Replay) (*Setup, error) {
	label, err := wire.LabelOf(game)
	if err != nil {
		return nil, err
	}
	if mismatch := r.header.Label.Mismatch(label); mismatch != "" {
		return nil, fmt.Errorf("the replay is of %s", mismatch)
	}
	setup, err := schema.Must[Setup]().Decode(r.setup)
	if err != nil {
		return nil, fmt.Errorf("%w: in its setup, %w", ErrDamaged, err)
	}
	return setup, nil
}

func restore[Setup, State any, Input, Pulse comparable](world *sim.World[Setup, State, Input, Pulse], k keyframe) error {
	if err := world.Restore(k.snapshot); err != nil {
		return fmt.Errorf("%w: at tick %d, %w", ErrDamaged, k.tick, err)
	}
	if world.Tick() != k.tick {
		return fmt.Errorf("%w: it holds tick %d in the place of tick %d", ErrDamaged, world.Tick(), k.tick)
	}
	return nil
}
