package netplay

import "slices"

// deduplicator delivers each real pulse once, however often its tick is run.
//
// It keeps the pulses that it has delivered from predicted ticks. When a tick is
// run again or confirmed, an equal pulse is taken for the same event, even on
// another tick, and is not delivered again. One that is still kept once its tick
// is confirmed never happened.
type deduplicator[Pulse comparable] struct {
	predicted        []prediction[Pulse]
	fresh, cancelled []Pulse
}

type prediction[Pulse any] struct {
	pulse Pulse
	tick  int
	// doubted marks a pulse that the present prediction does not raise. A later one still may.
	doubted bool
}

func (d *deduplicator[Pulse]) begin() { d.fresh, d.cancelled = d.fresh[:0], d.cancelled[:0] }

// doubt begins a rollback.
func (d *deduplicator[Pulse]) doubt() {
	for i := range d.predicted {
		d.predicted[i].doubted = true
	}
}

func (d *deduplicator[Pulse]) predict(tick int, pulses []Pulse) {
	for i, pulse := range pulses {
		if !mayComeEarly(&pulses[i]) {
			continue
		}
		if i := d.earliest(pulse, true); i >= 0 {
			d.predicted[i].tick, d.predicted[i].doubted = tick, false
		} else {
			d.predicted, d.fresh = append(d.predicted, prediction[Pulse]{pulse: pulse, tick: tick}), append(d.fresh, pulse)
		}
	}
}

// mayComeEarly is false if AwaitsConfirmation panics.
func mayComeEarly[Pulse any](pulse *Pulse) bool {
	waiter, ok := any(pulse).(Confirmable)
	if !ok {
		return true
	}
	defer forgive()
	return !waiter.AwaitsConfirmation()
}

func (d *deduplicator[Pulse]) confirm(pulses []Pulse) {
	for _, pulse := range pulses {
		if i := d.earliest(pulse, false); i >= 0 {
			d.predicted = slices.Delete(d.predicted, i, i+1)
		} else {
			d.fresh = append(d.fresh, pulse)
		}
	}
}

// expire cancels what was predicted up to a confirmed tick, and did not come.
func (d *deduplicator[Pulse]) expire(tick int) {
	d.predicted = slices.DeleteFunc(d.predicted, func(f prediction[Pulse]) bool {
		if f.tick <= tick {
			d.cancelled = append(d.cancelled, f.pulse)
		}
		return f.tick <= tick
	})
}

func (d *deduplicator[Pulse]) earliest(pulse Pulse, onlyDoubted bool) (index int) {
	index = -1
	for i := range d.predicted {
		f := &d.predicted[i]
		if (f.doubted || !onlyDoubted) && (index < 0 || f.tick < d.predicted[index].tick) && f.pulse == pulse {
			index = i
		}
	}
	return index
}
