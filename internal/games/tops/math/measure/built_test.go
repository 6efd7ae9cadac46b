package measure_test

import (
	"testing"

	"example.com/downbeat/book"
	"example.com/downbeat/internal/games/tops/math/measure"
)

func TestBuiltIsTheHighestMultiplierBeforeTheRoundIsDecided(t *testing.T) {
	for events, want := range map[string]book.Multiple{
		`[{"type":"Launch"},{"multiplierAfter":0.1},{"multiplierAfter":2.3},{"multiplierAfter":9.2}]`:     230,
		`[{"multiplierAfter":1.15},{"multiplierAfter":0},{"multiplierAfter":0},{"multiplierAfter":0}]`:    115,
		`[{ "multiplierAfter" : 2.5e1 , "rpmAfter": 99 }, {"multiplierAfter": 1e2}]`:                      2500,
		`[{"multiplierAfter":"7"},{"multiplierAfter":-7},{"multiplierAfter":1e99},{"multiplierAfter":0}]`: 0,
		`[]`: 0,
	} {
		if got := measure.Built([]byte(events)); got != want {
			t.Errorf("%s built %vx, want %vx", events, got, want)
		}
	}
}
