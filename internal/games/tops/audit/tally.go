package audit

import "fmt"

// Flaw is a way in which a round fails to be clean.
type Flaw uint8

// The flaws, gravest first.
const (
	Inexact Flaw = iota
	Unphysical
	WrongFinisher
	NoTouch
	Mistimed
	Phantom
	Stillness
	Snap
	flawKinds
)

func (f Flaw) String() string {
	return [...]string{"exact", "bodies", "finishers", "touch", "timing", "phantom", "stillness", "snap"}[f]
}

// Finding is one flaw in one performance.
type Finding struct {
	Flaw   Flaw
	Tick   int
	Detail string
}

func (f Finding) String() string {
	return fmt.Sprintf("at %.2f s, %s (%v)", float64(f.Tick)*tickSeconds, f.Detail, f.Flaw)
}

// Tally sums up any number of performances.
type Tally struct {
	Rounds, CleanRounds int
	FlawedRounds        [flawKinds]int
	Phantoms            int

	Clashes, Touches, FirmClashes int
	Finales, Climaxes             int // rounds that end on a killing blow, and those in which it is the hardest hit

	// Ticks of live tops, and how many of them are spent in each way.
	TopTicks, HoverTicks, CreepTicks int
	Swirl                            mean
	// Melees are the fights of more than two tops.
	Duels, Melees Bearing

	Timing                       Histogram // s
	Closing                      Histogram // m/s
	PlainPeak, RunPeak, BlowPeak Histogram // m/s
	WindUp                       Histogram // m
}

// NewTally returns the tally of no performances.
func NewTally() *Tally {
	speed := Histogram{Step: 0.005}
	return &Tally{
		Timing: Histogram{Step: 0.0005}, WindUp: Histogram{Step: 0.002},
		Closing: speed, PlainPeak: speed, RunPeak: speed, BlowPeak: speed,
		Duels: newBearing(), Melees: newBearing(),
	}
}

func (t *Tally) counts() []*int {
	counts := []*int{
		&t.Rounds, &t.CleanRounds, &t.Phantoms, &t.Clashes, &t.Touches, &t.FirmClashes,
		&t.Finales, &t.Climaxes, &t.TopTicks, &t.HoverTicks, &t.CreepTicks,
	}
	for flaw := range t.FlawedRounds {
		counts = append(counts, &t.FlawedRounds[flaw])
	}
	return counts
}

func (t *Tally) histograms() []*Histogram {
	return []*Histogram{&t.Timing, &t.Closing, &t.PlainPeak, &t.RunPeak, &t.BlowPeak, &t.WindUp}
}

// Merge adds another tally to this one.
func (t *Tally) Merge(other *Tally) {
	counts, histograms := other.counts(), other.histograms()
	for i, count := range t.counts() {
		*count += *counts[i]
	}
	for i, histogram := range t.histograms() {
		histogram.merge(histograms[i])
	}
	t.Swirl.merge(other.Swirl)
	t.Duels.merge(&other.Duels)
	t.Melees.merge(&other.Melees)
}
