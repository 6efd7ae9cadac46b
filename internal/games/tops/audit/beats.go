package audit

import (
	"cmp"
	"math"
	"slices"

	"example.com/downbeat/internal/games/tops/audit/trace"
	"example.com/downbeat/internal/games/tops/math/script"
	"example.com/downbeat/sim"
)

const (
	beatWindowSeconds = 0.35 + tickSeconds
	cleanSeconds      = 0.120
	touchGap          = 0.025 // m
	leastParting      = 0.3   // m/s
	firmClosing       = 0.5   // m/s
	peakTicks         = 12
	windUpTicks       = 60
)

func (e *examination) lateness(beat int) float64 {
	// Whole numbers first, so that a clash which is just on a limit is not rounded past it.
	late := script.Micros(e.firings[beat].Tick)*script.Second - e.round.Beats[beat].Time*sim.TicksPerSecond
	return float64(late) / float64(script.Second*sim.TicksPerSecond)
}

// matchBeats finds each beat's firing, and holds the two to each other.
func (e *examination) matchBeats() {
	beats := e.round.Beats
	e.firings = slices.Repeat([]trace.Firing{{Tick: -1}}, len(beats))
	var latest [script.MaxTops]int32
	for _, firing := range e.Firings {
		i, known := slices.BinarySearchFunc(beats, firing.Event, func(b script.Beat, event int32) int { return cmp.Compare(b.Event, event) })
		if !known || e.firings[i].Tick >= 0 {
			e.find(Inexact, firing.Tick, "event %d fires without being due", firing.Event)
			continue
		}
		e.firings[i] = firing
		if late := e.lateness(i); math.Abs(late) > beatWindowSeconds {
			e.find(Inexact, firing.Tick, "event %d is %.2f s from its time", firing.Event, late)
		}
		for _, top := range beats[i].Tops {
			if latest[top] > firing.Event {
				e.find(Inexact, firing.Tick, "event %d fires after event %d", firing.Event, latest[top])
			}
			latest[top] = firing.Event
		}
	}
	if i := slices.IndexFunc(e.firings, func(f trace.Firing) bool { return f.Tick < 0 }); i >= 0 {
		e.find(Inexact, len(e.Ticks)-1, "event %d never fires", beats[i].Event)
	}
	if e.Payout != e.round.Payout() {
		e.find(Inexact, len(e.Ticks)-1, "it pays %vx, and the book %vx", e.Payout, e.round.Payout())
	}
}

func (e *examination) finishers() {
	for top := range e.TopCount {
		thrown := slices.ContainsFunc(e.round.Beats, func(b script.Beat) bool {
			return b.Kind == script.Death && int(b.Victim()) == top && b.Finisher == script.Over
		})
		left := slices.IndexFunc(e.Ticks, func(tick trace.Tick) bool { return tick[top].Radius() > e.BowlRadius })
		if thrown && left < 0 {
			e.find(WrongFinisher, len(e.Ticks)-1, "top %d is never seen to leave the bowl", top)
		} else if !thrown && left >= 0 {
			e.find(WrongFinisher, left, "top %d leaves the bowl", top)
		}
	}
}

func (e *examination) clashes() {
	beats := e.round.Beats
	kills, finale := make([]bool, len(beats)), -1
	for i := range beats {
		if blow, found := e.round.KillingBlow(i); beats[i].Kind == script.Death && found {
			if kills[blow] = true; i == len(beats)-1 {
				finale = blow
			}
		}
	}

	var hardestSurvived, finalePeak float64
	for i, firing := range e.firings {
		if beats[i].Kind != script.Clash || firing.Tick < 0 {
			continue
		}
		a, b := int(beats[i].Tops[0]), int(beats[i].Tops[1])
		e.contact(i, a, b)
		peak := highest(firing.Tick, peakTicks, func(tick int) float64 { return max(e.speed(tick, a), e.speed(tick, b)) })
		switch {
		case kills[i]:
			e.tally.BlowPeak.add(peak)
			e.tally.WindUp.add(highest(firing.Tick, windUpTicks, func(tick int) float64 { return e.gap(tick, a, b) }))
		case firing.Run:
			e.tally.RunPeak.add(peak)
		default:
			e.tally.PlainPeak.add(peak)
		}
		if i == finale {
			finalePeak = peak
		} else if !kills[i] {
			hardestSurvived = max(hardestSurvived, peak)
		}
	}
	if finale >= 0 {
		if e.tally.Finales++; finalePeak > hardestSurvived {
			e.tally.Climaxes++
		}
	}
}

// highest returns the largest value over the span of ticks that ends at last.
func highest(last, span int, value func(tick int) float64) float64 {
	most := math.Inf(-1)
	for tick := last - span + 1; tick <= last; tick++ {
		most = max(most, value(tick))
	}
	return most
}

func (e *examination) contact(beat, a, b int) {
	tick, event := e.firings[beat].Tick, e.round.Beats[beat].Event
	parting := func(at int) float64 { return (e.gap(at, a, b) - e.gap(at-1, a, b)) / tickSeconds }
	e.tally.Clashes++

	switch nearest := min(e.gap(tick-1, a, b), e.gap(tick, a, b), e.gap(tick+1, a, b)); {
	case nearest > touchGap:
		e.find(NoTouch, tick, "event %d fires with its tops %.3f m apart", event, nearest)
	case e.live(tick+2, a) && e.live(tick+2, b) && parting(tick+2) < leastParting:
		e.find(NoTouch, tick, "after event %d its tops part at %.2f m/s", event, parting(tick+2))
	default:
		e.tally.Touches++
	}

	late := e.lateness(beat)
	if e.tally.Timing.add(math.Abs(late)); math.Abs(late) > cleanSeconds {
		e.find(Mistimed, tick, "event %d is %+.0f ms from its time", event, 1000*late)
	}

	closing := -parting(tick - 1) // the last whole tick before the contact
	if e.tally.Closing.add(closing); closing >= firmClosing {
		e.tally.FirmClashes++
	}
}
