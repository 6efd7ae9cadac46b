package replay

import (
	"cmp"
	"fmt"

	"example.com/downbeat/internal/engine/wire"
	"example.com/downbeat/sim"
)

// Verify runs a replay again, and holds every tick and every stored state to
// the record. If they part, the error is a [sim.Divergence] with the recorded
// value first in each difference.
func Verify[Setup, State any, Input, Pulse comparable](game sim.Game[Setup, State, Input, Pulse], r *Replay) error {
	p, err := Play(game, r)
	if err != nil {
		return err
	}
	return p.verify()
}

// Check tests a player's claim. The server starts a world from its own setup
// and seed, and Check runs the player's inputs on it, for at most maxTicks. If
// it returns nil, the world has ended as the player's did, and its state is the
// true outcome. Inputs that hold [sim.Feedback] are refused.
func Check[Setup, State any, Input, Pulse comparable](
	world *sim.World[Setup, State, Input, Pulse], r *Replay, maxTicks int,
) error {
	setup, err := setupOf(world.Game(), r)
	if err != nil {
		return err
	}
	switch settings := wire.SettingsDiff(setup, world.Setup()); {
	case !r.Complete:
		return r.cutShort()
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
	if err := refuseFeedback[Input](r); err != nil {
		return err
	}
	return (&Player[Setup, State, Input, Pulse]{replay: r, world: world, rows: newRows[Input](r)}).verify()
}

func refuseFeedback[Input comparable](r *Replay) error {
	rows := newRows[Input](r)
	for tick := r.First + 1; tick <= r.Last; tick++ {
		row, err := rows.at(tick)
		if err != nil {
			return err
		}
		for seat := range row.Inputs {
			if wire.Strip(&row.Inputs[seat]) {
				return fmt.Errorf("on tick %d the input of seat %d holds feedback from the player's machine, "+
					"which proves nothing", tick, seat)
			}
		}
	}
	return nil
}

// verify runs on past a tick that is not as recorded, to the next keyframe, which shows what differs.
func (p *Player[Setup, State, Input, Pulse]) verify() error {
	strayed, recorded := 0, p.world.Clone()
	for _, k := range p.replay.keyframes {
		if err := p.runTo(k.tick, &strayed); err != nil {
			return err
		}
		if err := restore(recorded, k); err != nil {
			return err
		}
		if strayed > 0 || recorded.Fingerprint() != p.world.Fingerprint() {
			return &sim.Divergence{Tick: cmp.Or(strayed, k.tick), SeenAt: k.tick, Differences: recorded.Diff(p.world)}
		}
	}
	err := p.runTo(p.replay.Last, &strayed)
	switch {
	case err != nil:
		return err
	case strayed > 0:
		return &sim.Divergence{Tick: strayed}
	case p.replay.Complete && p.replay.Fingerprint != p.world.Fingerprint():
		return &sim.Divergence{Tick: p.replay.Last}
	}
	return p.Err()
}

// runTo notes in strayed the first tick that does not come out as recorded.
func (p *Player[Setup, State, Input, Pulse]) runTo(tick int, strayed *int) error {
	for p.world.Tick() < tick {
		_, faithful, err := p.step()
		if err != nil {
			return err
		}
		if !faithful {
			*strayed = cmp.Or(*strayed, p.world.Tick())
		}
	}
	return nil
}
