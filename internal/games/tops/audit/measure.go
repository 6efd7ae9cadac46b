// Package audit measures performances from the positions of their tops alone.
// It shares no judgement with the theatre, so it can catch the theatre out.
// docs/audit.md defines each measure.
package audit

import (
	"cmp"
	"fmt"
	"slices"

	"example.com/downbeat/internal/games/tops/audit/trace"
	"example.com/downbeat/internal/games/tops/math/script"
	"example.com/downbeat/sim"
)

const tickSeconds = 1.0 / sim.TicksPerSecond

// examination is the measuring of one performance.
type examination struct {
	*trace.Trace
	round    *script.Round
	tally    *Tally
	firings  []trace.Firing // by beat; the tick is -1 for one that never fired
	findings []Finding
}

// Measure adds a performance of a round to the tally. It returns the first
// finding of each flaw, gravest first: none if the performance is clean.
func (t *Tally) Measure(round *script.Round, performed *trace.Trace) []Finding {
	e := examination{Trace: performed, round: round, tally: t}
	e.matchBeats()
	e.finishers()
	e.clashes()
	e.pairs()
	for top := range performed.TopCount {
		e.motion(top)
		e.bearing(top)
	}

	t.Rounds++
	if len(e.findings) == 0 {
		t.CleanRounds++
	}
	slices.SortFunc(e.findings, func(a, b Finding) int { return cmp.Compare(a.Flaw, b.Flaw) })
	return e.findings
}

func (e *examination) find(flaw Flaw, tick int, format string, args ...any) {
	if !slices.ContainsFunc(e.findings, func(f Finding) bool { return f.Flaw == flaw }) {
		e.findings = append(e.findings, Finding{flaw, tick, fmt.Sprintf(format, args...)})
		e.tally.FlawedRounds[flaw]++
	}
}

// at returns a top on a tick, or on the nearest that the trace has.
func (e *examination) at(tick, top int) trace.Top {
	return e.Ticks[min(max(tick, 0), len(e.Ticks)-1)][top]
}

func (e *examination) live(tick, top int) bool {
	return tick >= 0 && tick < len(e.Ticks) && e.Ticks[tick][top].State == trace.Live
}

// gap is the distance between two tops' surfaces.
func (e *examination) gap(tick, a, b int) float64 {
	return e.at(tick, a).Distance(e.at(tick, b)) - 2*e.TopRadius
}

// speed is over the tick that ends at the given one, or 0 unless the top is live at both its ends.
func (e *examination) speed(tick, top int) float64 {
	if !e.live(tick-1, top) || !e.live(tick, top) {
		return 0
	}
	return e.Ticks[tick][top].Distance(e.Ticks[tick-1][top]) / tickSeconds
}

// nearBeat reports whether a beat that satisfies a test fired within some ticks.
func (e *examination) nearBeat(tick, within int, test func(*script.Beat) bool) bool {
	for i, firing := range e.firings {
		if firing.Tick >= 0 && max(firing.Tick-tick, tick-firing.Tick) <= within && test(&e.round.Beats[i]) {
			return true
		}
	}
	return false
}
