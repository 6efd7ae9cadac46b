package script

import "fmt"

// check reports the first beat that cannot follow from those before it.
func (r *Round) check() error {
	var dead [MaxTops]bool
	alive, event := len(r.Tops), int32(0)
	for i := range r.Beats {
		event = r.Beats[i].Event
		if err := r.checkBeat(i, &dead); err != nil {
			return fmt.Errorf("event %d: %w", event, err)
		}
		if r.Beats[i].Kind == Death {
			alive--
		}
		if alive == 1 && i+1 < len(r.Beats) {
			return fmt.Errorf("event %d: the fight is already over, with one top left", r.Beats[i+1].Event)
		}
	}
	if alive > 1 {
		return fmt.Errorf("event %d: the round ends here with %d tops alive, and must go on until one is left", event, alive)
	}
	return nil
}

func (r *Round) checkBeat(i int, dead *[MaxTops]bool) error {
	beat := &r.Beats[i]
	if i > 0 && beat.Time < r.Beats[i-1].Time {
		return fmt.Errorf("time falls from %v s to %v s", r.Beats[i-1].Time, beat.Time)
	}
	if beat.Kind == Clash {
		if beat.Tops[Striker] == beat.Tops[Struck] {
			return fmt.Errorf("top %d clashes with itself", beat.Victim())
		}
		for _, top := range beat.Tops {
			if dead[top] {
				return fmt.Errorf("top %d clashes after its death", top)
			}
		}
	} else {
		if dead[beat.Victim()] {
			return fmt.Errorf("top %d dies a second time", beat.Victim())
		}
		if _, struck := r.KillingBlow(i); !struck && beat.Finisher != Spin {
			return fmt.Errorf("top %d goes out by %v with no killing blow: "+
				"it must be the struck top of its last clash, at most %v s earlier",
				beat.Victim(), beat.Finisher, killingBlowReach)
		}
		dead[beat.Victim()] = true
	}
	if dead[Player] && beat.Multiplier != 0 {
		return fmt.Errorf("the multiplier is %vx, and must be 0 from the player's death on", beat.Multiplier)
	}
	return nil
}
