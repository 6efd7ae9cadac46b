package drop

import (
	"encoding/json"
	"fmt"

	"example.com/downbeat/fix"
	"example.com/downbeat/rehearse"
	"example.com/downbeat/stage"
)

// Play acts out a round. Nothing steers the ball: a rehearsal only chooses its luck.
var Play = stage.Play[board, ball, cut, touch]{
	Game: physics,
	Direct: func(take stage.Take) (board, rehearse.Director[ball, cut, touch], error) {
		slot, err := SlotOf(take.Events)
		return board{}, rehearse.Director[ball, cut, touch]{Cut: func(seed uint64) cut { return cut(seed) }, Judge: aimAt(slot)}, err
	},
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
func aimAt(slot int) func(*ball, []touch) rehearse.Verdict {
	return func(b *ball, touches []touch) rehearse.Verdict {
		rowsLeft := fix.Milli(1000*Rows - 500).Sub(b.Position.Y).Max(fix.Num{})
		reach := rowsLeft.DivInt(2).Add(fix.Milli(400)) // a row moves the ball half a slot
		switch {
		case b.slot().Sub(fix.Int(slot)).Abs().Greater(reach):
			return rehearse.Fault
		case len(touches) > 0 && touches[0].Row == Rows:
			return rehearse.Finished
		default:
			return rehearse.Continue
		}
	}
}
