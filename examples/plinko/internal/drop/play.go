package drop

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"

	"example.com/downbeat/fix"
	"example.com/downbeat/physics"
	"example.com/downbeat/rehearse"
	"example.com/downbeat/stage"
)

// Play acts out a round. Nothing steers the ball: a rehearsal only chooses its luck.
var Play = stage.Play[physics.Scenery, state, cut, touch]{
	Game: motion,
	Direct: func(take stage.Take) (physics.Scenery, rehearse.Director[state, cut, touch], error) {
		slot, badRound := SlotOf(take.Events)
		setup, badShape := board()
		director := rehearse.Director[state, cut, touch]{Cut: func(seed uint64) cut { return cut(seed) }, Judge: aimAt(slot)}
		return setup, director, cmp.Or(badRound, badShape)
	},
	View:    func(s *state) any { return s.World.Body(s.Ball).Position },
	Physics: stage.PhysicsOf(func(setup *physics.Scenery, s *state) (*physics.World, *physics.Scenery) { return &s.World, setup }),
}

// SlotOf reads a round's events.
func SlotOf(events []byte) (int, error) {
	var list []struct{ Slot *int }
	if json.Unmarshal(events, &list) != nil || len(list) != 1 || list[0].Slot == nil || *list[0].Slot < 0 || *list[0].Slot > Rows {
		return 0, fmt.Errorf("a round is one event, with a slot from 0 to %d", Rows)
	}
	return *list[0].Slot, nil
}

// aimAt calls a fault as soon as the slot is out of reach, so that a retake rewinds a bounce or two and not the whole drop.
func aimAt(slot int) func(*state, []touch) rehearse.Verdict {
	return func(s *state, touches []touch) rehearse.Verdict {
		ball := s.World.Body(s.Ball)
		reach := fix.Int(Rows).Sub(ball.Position.Y).DivInt(2).Add(fix.Milli(150)) // a row moves the ball half a slot
		perched := len(s.World.Contacts()) > 0 && ball.Velocity.Within(fix.Milli(300))
		if perched || ball.Position.X.Sub(fix.Int(slot-Rows/2)).Abs().Greater(reach) {
			return rehearse.Fault
		}
		if slices.Contains(touches, touch{Rows, int32(slot)}) {
			return rehearse.Finished
		}
		return rehearse.Continue
	}
}
