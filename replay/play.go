package replay

import (
	"cmp"

	"example.com/downbeat/internal/engine/anygame"
	"example.com/downbeat/sim"
)

// Player runs a replay's inputs. It is a feed for package host.
type Player[Setup, State any, Input, Pulse comparable] struct {
	run   *run
	world *sim.World[Setup, State, Input, Pulse]
	// mirror is set if the run's world is of other types, and this one only shows it.
	mirror *mirror[State, Pulse]
	err    error
}

// Play returns a player at the replay's first tick, on the game or on the former version of it that
// made the replay. It refuses a replay of another game, or that no version fits, and says what differs.
func Play[Setup, State any, Input, Pulse comparable](
	game sim.Game[Setup, State, Input, Pulse], r *Replay,
) (_ *Player[Setup, State, Input, Pulse], err error) {
	defer survive(&err, r.First)
	p := new(Player[Setup, State, Input, Pulse])
	if p.run, err = begin(anygame.Of(game), r); err != nil {
		return nil, err
	}
	var native bool
	if p.world, native = p.run.world.Typed().(*sim.World[Setup, State, Input, Pulse]); native {
		return p, nil
	}
	if p.world, p.mirror, err = newMirror(game, p.run); err != nil {
		return nil, err
	}
	return p, nil
}

func begin(game anygame.Game, r *Replay) (*run, error) {
	versions, err := versionsOf(game)
	if err != nil {
		return nil, err
	}
	v, err := choose(versions, r)
	if err != nil {
		return nil, err
	}
	return start(v, r)
}

// World returns the world that is being played, for reading. If a former version with types of
// its own is playing, this is a copy in today's types, whose fingerprints are not the replay's.
func (p *Player[Setup, State, Input, Pulse]) World() *sim.World[Setup, State, Input, Pulse] {
	return p.world
}

// State implements the host's Feed.
func (p *Player[Setup, State, Input, Pulse]) State() *State { return p.world.State() }

// Advance implements the host's Feed. It reports false at the replay's end, and
// after a tick that does not come out as recorded.
func (p *Player[Setup, State, Input, Pulse]) Advance() (pulses []Pulse, ok bool) {
	if !p.advance() {
		return nil, false
	}
	if p.mirror == nil {
		return *p.run.world.Pulses().(*[]Pulse), true
	}
	pulses, err := p.mirror.pulses()
	err = cmp.Or(err, p.mirror.update())
	p.err = cmp.Or(p.err, err)
	return pulses, err == nil
}

func (p *Player[Setup, State, Input, Pulse]) advance() (ran bool) {
	if p.err != nil || p.run.world.Tick() == p.run.Last {
		return false
	}
	faithful, err := p.run.step()
	p.err = err
	if err == nil && !faithful {
		p.err = &sim.Divergence{Tick: p.run.world.Tick()}
	}
	return err == nil
}

// Err says why Advance has stopped, unless that is the end of a complete replay. It may be
// [ErrCutShort], a [sim.Divergence] that [Verify] can explain, a [sim.Panic], or [ErrNoPanic].
func (p *Player[Setup, State, Input, Pulse]) Err() error {
	if p.err == nil && p.run.world.Tick() == p.run.Last {
		return p.run.verdict()
	}
	return p.err
}

// Seek goes to a tick, or to the nearest that the replay holds. It runs at most
// ten seconds of the game, and drops their pulses.
func (p *Player[Setup, State, Input, Pulse]) Seek(tick int) error {
	tick = min(max(tick, p.run.First), p.run.Last)
	nearest := p.run.file.KeyframeBy(tick)
	if now := p.run.world.Tick(); p.err != nil || now > tick || now < nearest.Tick {
		p.err = restore(p.run.world, nearest)
	}
	for p.err == nil && p.run.world.Tick() < tick {
		p.advance()
	}
	p.err = cmp.Or(p.err, p.show())
	return p.err
}

// show brings the player's world up to its run's.
func (p *Player[Setup, State, Input, Pulse]) show() error {
	if p.mirror == nil {
		return nil
	}
	return p.mirror.update()
}
