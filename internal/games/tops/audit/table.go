package audit

import (
	"fmt"
	"math"
)

// Line is one line of an audit's table.
type Line struct {
	Key     string // in JSON
	Measure string
	// Value is NaN if there was nothing to measure, which is no failure.
	Value float64
	Unit  Unit
	// Wanted is empty for a line that only explains another.
	Wanted string
	Passes bool
}

// Unit says how to show a value.
type Unit struct {
	scale  float64
	format string
}

// Text returns the value with its unit.
func (l Line) Text() string {
	if math.IsNaN(l.Value) {
		return "none"
	}
	return fmt.Sprintf(l.Unit.format, l.Value*l.Unit.scale)
}

// Shortfalls describes each measure that misses its target.
func (t *Tally) Shortfalls() []string {
	var shortfalls []string
	for _, line := range t.Table() {
		if !line.Passes {
			shortfalls = append(shortfalls, fmt.Sprintf("%s %s (must be %s)", line.Measure, line.Text(), line.Wanted))
		}
	}
	return shortfalls
}

// Table returns every measure, held to its target.
func (t *Tally) Table() []Line {
	var (
		count, ratio    = Unit{1, "%.0f"}, Unit{1, "%.3f"}
		percent, millis = Unit{100, "%.3f%%"}, Unit{1000, "%.1f ms"}
		speed, length   = Unit{1, "%.2f m/s"}, Unit{1, "%.2f m"}
		lines           []Line
	)
	add := func(key, measure string, value float64, unit Unit, wanted string, passes func(float64) bool) {
		lines = append(lines, Line{key, measure, value, unit, wanted, passes == nil || math.IsNaN(value) || passes(value)})
	}
	share := func(part, whole int) float64 { return float64(part) / float64(whole) }
	flawed := func(flaw Flaw) float64 { return float64(t.FlawedRounds[flaw]) }
	from := func(least, most float64) func(float64) bool {
		return func(value float64) bool { return value >= least && value <= most }
	}
	under := func(limit float64) func(float64) bool { return func(value float64) bool { return value < limit } }
	inf := math.Inf(1)

	add("inexactRounds", "Exact: rounds that fail", flawed(Inexact), count, "0", under(1))
	add("unphysicalRounds", "Bodies: rounds that fail", flawed(Unphysical), count, "0", under(1))
	add("wrongFinisherRounds", "Finishers: rounds that fail", flawed(WrongFinisher), count, "0", under(1))
	add("touchShare", "Touch: clashes that do", share(t.Touches, t.Clashes), percent, "", nil)
	add("mistimedRounds", "Timing: rounds over 120 ms", flawed(Mistimed), count, "", nil)
	add("timingP95Seconds", "Timing: p95", t.Timing.quantile(0.95), millis, "at most 50 ms", from(0, 0.050))
	add("phantomsPerRound", "Phantoms a round", share(t.Phantoms, t.Rounds), ratio, "", nil)
	add("stillRounds", "Stillness: rounds that fail", flawed(Stillness), count, "", nil)
	add("snapRounds", "Snap: rounds that fail", flawed(Snap), count, "", nil)
	add("cleanShare", "Clean rounds", share(t.CleanRounds, t.Rounds), percent, "at least 99.9%", from(0.999, 1))
	add("hoverShare", "Hover", share(t.HoverTicks, t.TopTicks), percent, "under 8%", under(0.08))
	add("creepShare", "Creep", share(t.CreepTicks, t.TopTicks), percent, "under 4%", under(0.04))
	add("swirl", "Swirl", t.Swirl.value(), ratio, "over 0.72", func(swirl float64) bool { return swirl > 0.72 })
	add("firmShare", "Closing at 0.5 m/s or more", share(t.FirmClashes, t.Clashes), percent, "at least 99%", from(0.99, 1))
	add("runShare", "Ordinary clashes with a run", share(t.RunPeak.Total, t.RunPeak.Total+t.PlainPeak.Total), percent, "", nil)
	add("plainPeak", "Peak speed: plain", t.PlainPeak.quantile(0.5), speed, "1.15 to 1.5", from(1.15, 1.5))
	add("runPeak", "Peak speed: runs", t.RunPeak.quantile(0.5), speed, "1.85 to 2.2", from(1.85, 2.2))
	add("blowPeak", "Peak speed: killing blows", t.BlowPeak.quantile(0.5), speed, "2.5 to 2.9", from(2.5, 2.9))
	add("windUp", "Wind-up", t.WindUp.quantile(0.5), length, "at least 0.35 m", from(0.35, inf))
	add("climaxShare", "Climax", share(t.Climaxes, t.Finales), percent, "at least 95%", from(0.95, 1))
	bearing := func(key, name string, b *Bearing) {
		add(key+"OwnWay", name+": own way", b.OwnWay.value(), ratio, "at least 0.8", from(0.8, 1))
		add(key+"Laps", name+": laps in 10 s", b.Laps.value(), ratio, "at least 2.5", from(2.5, inf))
		add(key+"Stance", name+": stance", b.stance(), length, "at least 0.1 m", from(0.1, inf))
		add(key+"Pace", name+": pace", b.pace(), ratio, "at least 1.3", from(1.3, inf))
		add(key+"Fading", name+": fading", b.Fading.quantile(0.5), ratio, "at most 0.85", from(0, 0.85))
	}
	bearing("duel", "Duels", &t.Duels)
	bearing("melee", "Melees", &t.Melees)
	return lines
}
