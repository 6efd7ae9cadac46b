// Package quest is a small game in three versions, for the tests of replays and saves. It
// keeps a sample of each file format, all of one run of version 0. They are never regenerated.
package quest

import (
	_ "embed" // for the samples

	v0 "example.com/downbeat/internal/testing/quest/v0"
)

// The samples. Release e6fa727 wrote the first two. A snapshot or a save is of the run's last tick.
var (
	//go:embed testdata/format1.replay
	Replay1 []byte
	//go:embed testdata/format1.snapshot
	Snapshot1 []byte
	//go:embed testdata/format2.replay
	Replay2 []byte
	//go:embed testdata/format1.save
	Save1 []byte
)

// The run.
const (
	Seed  = 7
	Seats = 3
	Ticks = 650
)

// Setup is the run's.
var Setup = v0.Setup{Wage: 10, Map: "caves"}

// Inputs are those of one of its ticks.
func Inputs(tick int) []v0.Input {
	inputs := []v0.Input{{Walk: 1}, {Walk: int8(-tick / 100)}, {}}
	if tick == 90 {
		inputs[2].Says = "hello"
	}
	return inputs
}
