package book

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"regexp"
)

// Band is a range of payouts. Rounds are built tail first, a band at a time,
// because weights can only favour payouts that a book already holds.
type Band struct {
	// Min and Max bound the payouts, both included.
	Min, Max Multiple
	// Share is the band's part of the rounds, relative to the other bands'.
	// Every band gets at least one round.
	Share uint16
	// Chance is how often the band is meant to be drawn, relative to the others.
	// Weighing moves it as little as the target allows.
	Chance uint32
}

// Design describes a mode to generate.
type Design struct {
	// Name is letters, digits, hyphens and underscores, as it becomes part of file names.
	Name   string
	Cost   Multiple
	Rounds int
	Bands  []Band
	// Target is met first, and then each of the Targets in turn. Either may be left out.
	Target  Target
	Targets []Targets
	// Build makes a round that pays within the band, and appends its events
	// to dst as a JSON list on one line. The result must depend on the band and
	// the generator alone, and so on no float arithmetic if the bytes are to be
	// the same on every processor. Build is called from several goroutines.
	Build func(dst []byte, band Band, random *rand.Rand) (events []byte, payout Multiple, err error)
	// BuildNth, if set, stands in for Build. It is also told which of the band's rounds
	// this is, from 0, and how many there are. So it can see that a book holds each of some cases.
	BuildNth func(dst []byte, band Band, nth, of int, random *rand.Rand) (events []byte, payout Multiple, err error)
}

var modeName = regexp.MustCompile(`^[\w-]{1,64}$`)

// check refuses, before any round is built, a design that no rounds could satisfy.
func (d Design) check() error {
	switch {
	case !modeName.MatchString(d.Name):
		return errors.New("a name is 1 to 64 letters, digits, hyphens and underscores")
	case d.Build == nil && d.BuildNth == nil || len(d.Bands) == 0:
		return errors.New("a design needs bands and a Build function")
	case d.Rounds < len(d.Bands) || d.Rounds > MaxRounds:
		return fmt.Errorf("rounds is %d, and must be from %d, one for each band, to %d", d.Rounds, len(d.Bands), MaxRounds)
	}
	var extremes []Row
	for _, band := range d.Bands {
		if band.Min > band.Max || band.Share == 0 || band.Chance == 0 {
			return fmt.Errorf("the band from %vx to %vx needs a share, a chance and its ends in order", band.Min, band.Max)
		}
		// The steps inside the ends are for when an end is held: the loss, or the maximum win.
		for _, payout := range []Multiple{band.Min, min(band.Min+1, band.Max), max(band.Max, band.Min+1) - 1, band.Max} {
			extremes = append(extremes, Row{Weight: 1, Payout: payout})
		}
	}
	for _, targets := range d.Targets {
		if err := targets.ready(); err != nil {
			return err
		}
	}
	if d.skipsTarget() {
		return nil
	}
	unlimited := d.Target
	unlimited.RoundChanceLimit = nil // that depends on the rounds
	_, err := newWeighing(extremes, d.Cost, unlimited)
	return err
}

func (d Design) skipsTarget() bool { return d.Target == Target{} && len(d.Targets) > 0 }

// quotas returns how many rounds each band gets.
func (d Design) quotas() []int {
	var shares int64
	for _, band := range d.Bands {
		shares += int64(band.Share)
	}
	quotas := make([]int, len(d.Bands))
	rounds := int64(d.Rounds - len(d.Bands))
	for i, band := range d.Bands {
		extra := rounds * int64(band.Share) / shares
		quotas[i] = 1 + int(extra)
		rounds, shares = rounds-extra, shares-int64(band.Share)
	}
	return quotas
}
