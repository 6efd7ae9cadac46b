package rules_test

import (
	"fmt"
	"testing"

	"example.com/downbeat/internal/games/tops/math/rules"
	"example.com/downbeat/internal/games/tops/math/script"
)

// Each figure was worked out from docs/rules.md.
func TestAWorkedFight(t *testing.T) {
	r := rules.Default()
	_, fight := r.Launch([]script.Archetype{script.Balance, script.Defense})
	const miss, normal, critical = script.Miss, script.Normal, script.Critical
	for i, step := range []struct {
		tops  [2]uint8
		tiers [2]script.Tier
		want  string // rpm, energy, combo, multiplier
	}{
		// Balance loses 50 + 30 + 250×0.9; Defense 50 + 30 + 280×0.75.
		{[2]uint8{0, 1}, [2]script.Tier{normal, normal}, "[4695 4710] [34 20] [1 1] 0.1"},
		// 288×1.6 = 460, of which 345 gets through. A critical adds 0.2 and half of 0.1, rounded down.
		{[2]uint8{0, 1}, [2]script.Tier{critical, miss}, "[4615 4285] [100 20] [2 0] 0.3"},
		// A surge: 296×1.6×1.5 = 709, 531 through; (0.2 + 0.1)×2 is added, and the meter empties.
		{[2]uint8{0, 1}, [2]script.Tier{critical, miss}, "[4535 3674] [0 20] [3 0] 0.9"},
		// A counter: 305×0.6 = 183, 137 through. It is not critical, so it adds nothing.
		{[2]uint8{1, 0}, [2]script.Tier{miss, normal}, "[3457 4455] [20 34] [0 4] 0.9"},
	} {
		beat := r.Clash(&fight, script.Micros(i+1)*script.Second, step.tops, step.tiers)
		if got := fmt.Sprint(beat.RPM, beat.Energy, beat.Combo, beat.Multiplier); got != step.want {
			t.Errorf("clash %d: got %s, want %s", i+1, got, step.want)
		}
	}
	for finisher, want := range []script.Hundredths{90, 180, 360} {
		ending := fight
		if got := r.Death(&ending, 5*script.Second, 1, script.Finisher(finisher)).Multiplier; got != want {
			t.Errorf("%v pays %v", script.Finisher(finisher), got)
		}
	}
	if got := r.Death(&fight, 5*script.Second, script.Player, script.Burst).Multiplier; got != 0 {
		t.Errorf("a loss pays %v", got)
	}
}

func TestOnlyALandedStrikeTakesTheLastPower(t *testing.T) {
	r := rules.Default()
	for tier, want := range map[script.Tier][2]int32{script.Miss: {1, 1}, script.Normal: {1, 0}} {
		_, fight := r.Launch([]script.Archetype{script.Attack, script.Attack})
		if got := r.Clash(&fight, 500*script.Second, [2]uint8{0, 1}, [2]script.Tier{tier, script.Critical}).RPM; got != want {
			t.Errorf("after a %v: %v", tier, got)
		}
	}
}

func TestGoldenSeedStream(t *testing.T) {
	for tops, want := range map[int]string{
		2: "{false [Attack Attack Attack] [123 303 0 0] 1} Normal Critical 1283727964555428302",
		4: "{false [Attack Balance Balance] [103 283 13 193] 1} Normal Normal 14267313654709840195",
	} {
		opening, stream := rules.Open(302, tops)
		odds := rules.Odds{Miss: 30, Critical: 30}
		if got := fmt.Sprint(opening, odds.Roll(&stream), odds.Roll(&stream), stream.Uint64()); got != want {
			t.Errorf("%d tops: got %s", tops, got)
		}
	}
}
