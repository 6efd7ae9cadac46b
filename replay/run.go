package replay

import (
	"cmp"
	"errors"
	"fmt"

	"example.com/downbeat/internal/engine/anygame"
	"example.com/downbeat/internal/engine/recording"
	"example.com/downbeat/internal/engine/wire"
	"example.com/downbeat/sim"
)

// run is a replay on one version of its game, whatever the types of that are.
type run struct {
	*Replay
	facts anygame.Facts
	world anygame.World
	rows  *recording.Rows
}

// start returns a run at the replay's first tick. The version's types must fit it.
func start(v version, r *Replay) (_ *run, err error) {
	defer survive(&err, r.First)
	world, err := v.game.Open(r.file.Setup, r.Seed, r.Seats, r.file.Label.Schemas[anygame.Pulse])
	if _, bad := errors.AsType[anygame.SetupError](err); bad {
		return nil, fmt.Errorf("%w: in its setup, %w", ErrDamaged, err)
	}
	if err == nil && !r.file.FromSeed {
		err = restore(world, r.file.Keyframes[0])
	}
	if err != nil {
		return nil, err
	}
	return &run{r, v.Facts, world, r.file.Rows()}, nil
}

// admit reads the inputs of a tick into the world.
func (r *run) admit(tick int) (*wire.RawRow, error) {
	row, err := r.rows.At(tick)
	if err == nil && !r.world.Admit(row.Inputs) {
		return nil, recording.BadInputs(tick)
	}
	return row, err
}

// step runs the next tick, and reports whether it came out as recorded. Of a tick that panicked there is no record.
func (r *run) step() (faithful bool, err error) {
	tick := r.world.Tick() + 1
	defer survive(&err, tick)
	row, err := r.admit(tick)
	if err != nil {
		return false, err
	}
	r.world.Run(uint64(row.Present), nil)
	return tick > r.file.LastWhole() || wire.CheckOf(r.fingerprint()) == row.Check, nil
}

func (r *run) fingerprint() sim.Fingerprint { return sim.Fingerprint(r.world.Sum()) }

// runTo notes in strayed the first tick that does not come out as recorded.
func (r *run) runTo(tick int, strayed *int) error {
	for r.world.Tick() < tick {
		faithful, err := r.step()
		if err != nil {
			return err
		}
		if !faithful {
			*strayed = cmp.Or(*strayed, r.world.Tick())
		}
	}
	return nil
}

// verdict is that on a run which has reached the replay's last tick without fault.
func (r *Replay) verdict() error {
	switch {
	case !r.Complete:
		return fmt.Errorf("%w after tick %d", ErrCutShort, r.Last)
	case r.Panic != nil:
		return fmt.Errorf("step %q panicked on tick %d of the recording, and %w", r.Panic.Step, r.Last, ErrNoPanic)
	}
	return nil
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

func restore(world anygame.World, k recording.Keyframe) error {
	if err := world.Restore(k.Snapshot); err != nil {
		return fmt.Errorf("%w: at tick %d, %w", ErrDamaged, k.Tick, err)
	}
	if world.Tick() != k.Tick {
		return fmt.Errorf("%w: it holds tick %d in the place of tick %d", ErrDamaged, world.Tick(), k.Tick)
	}
	return nil
}

func differences(a, b anygame.World) (found []sim.Difference) {
	a.Compare(b, func(path, a, b string) { found = append(found, sim.Difference{Path: path, A: a, B: b}) })
	return found
}
