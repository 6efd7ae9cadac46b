package netplay

import "slices"

// herald delivers each real pulse once, however often its tick is run.
//
// It keeps the pulses that it has delivered from predicted ticks. When a tick is
// run again or confirmed, an equal pulse is taken for the same event, even on
// another tick, and is not delivered again. One that is still kept once its tick
// is confirmed never happened.
type herald[Pulse comparable] struct {
	foretold         []foretold[Pulse]
	fresh, cancelled []Pulse
}

type foretold[Pulse any] struct {
	pulse Pulse
	tick  int
	// doubted marks a pulse that the present prediction does not raise. A later one still may.
	doubted bool
}

func (h *herald[Pulse]) begin() { h.fresh, h.cancelled = h.fresh[:0], h.cancelled[:0] }

// doubt begins a rollback.
func (h *herald[Pulse]) doubt() {
	for i := range h.foretold {
		h.foretold[i].doubted = true
	}
}

func (h *herald[Pulse]) predict(tick int, pulses []Pulse) {
	for _, pulse := range pulses {
		if i := h.earliest(pulse, true); i >= 0 {
			h.foretold[i].tick, h.foretold[i].doubted = tick, false
		} else {
			h.foretold, h.fresh = append(h.foretold, foretold[Pulse]{pulse: pulse, tick: tick}), append(h.fresh, pulse)
		}
	}
}

func (h *herald[Pulse]) confirm(pulses []Pulse) {
	for _, pulse := range pulses {
		if i := h.earliest(pulse, false); i >= 0 {
			h.foretold = slices.Delete(h.foretold, i, i+1)
		} else {
			h.fresh = append(h.fresh, pulse)
		}
	}
}

// expire cancels what was foretold up to a confirmed tick, and did not come.
func (h *herald[Pulse]) expire(tick int) {
	h.foretold = slices.DeleteFunc(h.foretold, func(f foretold[Pulse]) bool {
		if f.tick <= tick {
			h.cancelled = append(h.cancelled, f.pulse)
		}
		return f.tick <= tick
	})
}

func (h *herald[Pulse]) earliest(pulse Pulse, onlyDoubted bool) (index int) {
	index = -1
	for i := range h.foretold {
		f := &h.foretold[i]
		if (f.doubted || !onlyDoubted) && (index < 0 || f.tick < h.foretold[index].tick) && f.pulse == pulse {
			index = i
		}
	}
	return index
}
