package replay

import (
	"cmp"
	"fmt"

	"example.com/downbeat/internal/engine/anygame"
	"example.com/downbeat/internal/engine/schema"
	"example.com/downbeat/internal/engine/wire"
	"example.com/downbeat/sim"
)

// Verify runs a replay again, and holds every tick and every stored state to
// the record. If they part, the error is a [sim.Divergence] with the recorded
// value first in each difference.
//
// For a replay that ends in a panic, the error is that [sim.Panic] made anew,
// or [ErrNoPanic] if the game now runs that tick.
func Verify[Setup, State any, Input, Pulse comparable](game sim.Game[Setup, State, Input, Pulse], r *Replay) error {
	run, err := begin(anygame.Of(game), r)
	if err != nil {
		return err
	}
	return run.verify()
}

// Check tests a player's claim. The server starts a world from its own setup
// and seed, and Check runs the player's inputs on it, for at most maxTicks. If
// it returns nil, the world has ended as the player's did, and its state is the
// true outcome. Inputs that hold [sim.Feedback] are refused, and no former version is tried.
func Check[Setup, State any, Input, Pulse comparable](
	world *sim.World[Setup, State, Input, Pulse], r *Replay, maxTicks int,
) error {
	ours := version{game: anygame.Of(world.Game())}
	ours.Facts, _ = ours.game.Facts() // the world's start has checked them
	if !ours.fits(r) {
		return refusal([]version{ours}, r)
	}
	if mismatch := r.file.Label.Mismatch(wire.Label{Game: ours.Name, Schemas: ours.Schemas}); mismatch != "" {
		return fmt.Errorf("the replay is of %s", mismatch) // in Pulse, which is in the server's fingerprints
	}
	setup, err := schema.Must[Setup]().In(ours.View).Decode(r.file.Setup)
	if err != nil {
		return fmt.Errorf("%w: in its setup, %w", ErrDamaged, err)
	}
	switch settings := wire.SettingsDiffIn(ours.View, setup, world.Setup()); {
	case r.file.IsDescribed() && r.GameVersion != ours.Version:
		return fmt.Errorf("the replay is of version %d of the game, not %d", r.GameVersion, ours.Version)
	case !r.Complete:
		return r.verdict()
	case r.Panic != nil:
		return fmt.Errorf("the replay ends in a panic, on tick %d", r.Last)
	case r.Last-r.First > maxTicks:
		return fmt.Errorf("the replay has %d ticks, and the limit is %d", r.Last-r.First, maxTicks)
	case settings != "":
		return fmt.Errorf("the replay has other settings: %s", settings)
	case r.Seed != world.Seed():
		return fmt.Errorf("the replay has the seed %d, not %d", r.Seed, world.Seed())
	case r.Seats != world.Seats():
		return fmt.Errorf("the replay has %d seats, not %d", r.Seats, world.Seats())
	case r.First != world.Tick():
		return fmt.Errorf("the replay begins at tick %d, not %d", r.First, world.Tick())
	}
	claim := &run{r, ours.Facts, anygame.WorldOf(world), r.file.Rows()}
	if err := refuseFeedback[Input](claim); err != nil {
		return err
	}
	return claim.verify()
}

func refuseFeedback[Input comparable](r *run) error {
	inputs := *r.world.Inputs().(*[]Input)
	for tick := r.First + 1; tick <= r.Last; tick++ {
		if _, err := r.admit(tick); err != nil {
			return err
		}
		for seat := range inputs {
			if wire.Strip(&inputs[seat]) {
				return fmt.Errorf("on tick %d the input of seat %d holds feedback from the player's machine, "+
					"which proves nothing", tick, seat)
			}
		}
	}
	return nil
}

// verify runs on past a tick that is not as recorded, to the next keyframe, which shows what differs.
func (r *run) verify() error {
	strayed, recorded := 0, r.world.Fork()
	for _, k := range r.file.Keyframes {
		if err := r.runTo(k.Tick, &strayed); err != nil {
			return err
		}
		if err := restore(recorded, k); err != nil {
			return err
		}
		if strayed > 0 || recorded.Sum() != r.world.Sum() {
			return &sim.Divergence{Tick: cmp.Or(strayed, k.Tick), SeenAt: k.Tick, Differences: differences(recorded, r.world)}
		}
	}
	err := r.runTo(r.file.LastWhole(), &strayed)
	switch {
	case err != nil:
		return err
	case strayed > 0:
		return &sim.Divergence{Tick: strayed}
	case r.Complete && r.Fingerprint != r.fingerprint():
		return &sim.Divergence{Tick: r.world.Tick()}
	}
	return cmp.Or(r.runTo(r.Last, &strayed), r.verdict())
}
