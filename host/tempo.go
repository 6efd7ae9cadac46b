package host

import (
	"fmt"
	"time"

	"example.com/downbeat/sim"
)

// maxSpeed bounds a speed; the cap on ticks per frame usually binds first.
const maxSpeed = 1000

// Ramp is a stretch of slow motion: the speed goes evenly From one share of
// the usual speed To another, For a time on the clock.
type Ramp struct {
	From, To float64
	For      time.Duration
}

// Pause stops or resumes the ticks. Slow motion in progress waits too.
func (h *Host[State, Pulse]) Pause(paused bool) error {
	if h.options.Shared {
		return ErrShared
	}
	h.tempo.paused = paused
	return nil
}

// SetSpeed sets the usual speed until further notice: 1 is real time, 0.25 a
// quarter of it.
func (h *Host[State, Pulse]) SetSpeed(speed float64) error {
	if err := h.checkSpeeds(speed); err != nil {
		return err
	}
	h.tempo.speed = speed
	return nil
}

// SlowMotion plays the ramps one after another, in place of any still playing,
// and then returns to the usual speed. A hit-stop is a short, flat ramp.
func (h *Host[State, Pulse]) SlowMotion(ramps ...Ramp) error {
	for _, ramp := range ramps {
		if err := h.checkSpeeds(ramp.From, ramp.To); err != nil {
			return err
		}
	}
	h.tempo.ramps = append(h.tempo.ramps[:0], ramps...)
	h.tempo.intoRamp = 0
	return nil
}

func (h *Host[State, Pulse]) checkSpeeds(speeds ...float64) error {
	if h.options.Shared {
		return ErrShared
	}
	for _, speed := range speeds {
		if inRange := speed >= 0 && speed <= maxSpeed; !inRange { // NaN fails both
			return fmt.Errorf("host: a speed of %v is outside 0 to %d", speed, maxSpeed)
		}
	}
	return nil
}

// tempo turns time on the clock into time in the game.
type tempo struct {
	paused   bool
	speed    float64
	ramps    []Ramp
	intoRamp gameTime
}

func (t *tempo) scale(elapsed gameTime) gameTime {
	if t.paused {
		return 0
	}
	var earned float64
	for elapsed > 0 && len(t.ramps) > 0 {
		ramp := t.ramps[0]
		length := gameTime(min(ramp.For, longestFrame)) * sim.TicksPerSecond
		if t.intoRamp >= length {
			t.ramps, t.intoRamp = t.ramps[1:], 0
			continue
		}
		spent := min(elapsed, length-t.intoRamp)
		midway := (float64(t.intoRamp) + float64(spent)/2) / float64(length)
		earned += float64(spent) * (ramp.From + (ramp.To-ramp.From)*midway)
		t.intoRamp += spent
		elapsed -= spent
	}
	return gameTime((earned + float64(elapsed)) * t.speed)
}
