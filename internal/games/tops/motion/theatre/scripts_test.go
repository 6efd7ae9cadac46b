package theatre_test

import (
	"fmt"
	"slices"
	"testing"

	"example.com/downbeat/internal/games/tops/audit"
	"example.com/downbeat/internal/games/tops/audit/trace"
	"example.com/downbeat/internal/games/tops/fixture"
	"example.com/downbeat/internal/games/tops/math/script"
	"example.com/downbeat/internal/games/tops/motion/theatre"
	"example.com/downbeat/sim"
)

func TestOtherPeoplesScripts(t *testing.T) {
	const rounds = 100
	for _, style := range fixture.Styles() {
		for _, tops := range []int{2, 4} {
			t.Run(fmt.Sprintf("%s, %d tops", style.Name, tops), func(t *testing.T) {
				t.Parallel()
				tally := audit.NewTally()
				for seed := range uint64(rounds) {
					round := accepted(t, style.Round(tops, seed))
					for _, finding := range tally.Measure(round, trace.Record(rehearsed(t, round, seed))) {
						t.Logf("seed %d, tick %d: %s", seed, finding.Tick, finding.Detail)
					}
				}
				t.Logf("%d of %d rounds are clean, and %d of %d clashes touch",
					tally.CleanRounds, rounds, tally.Touches, tally.Clashes)
				if 100*tally.CleanRounds < 95*rounds || 100*tally.Touches < 99*tally.Clashes {
					t.Error("want 95% clean and 99% touching")
				}
			})
		}
	}
}

func TestScriptsThatCannotBePerformedEndAsWritten(t *testing.T) {
	for name, round := range map[string]*script.Round{
		"two clashes of one top in one tick": fight(3, 1, clash(1000, 0, 1, 0), clash(1000, 0, 2, 0), death(3000, 1, 0), death(3000, 2, 0)),
		"everything at the launch":           fight(3, 1, clash(0, 0, 1, 0), death(0, 1, script.Over), clash(0, 0, 2, 0), death(0, 2, script.Burst)),
		"no clash at all":                    duel(1, death(0, 1, script.Spin)),
		"ten idle minutes":                   duel(1, clash(599_900, 0, 1, 0), death(600_000, 1, script.Over)),
		"a full script in one tick":          duel(1, append(slices.Repeat([]script.Beat{clash(500, 0, 1, script.OverHit)}, script.MaxEvents-2), death(500, 1, script.Over))...),
	} {
		t.Run(name, func(t *testing.T) { endsAsWritten(t, accepted(t, round)) })
	}
}

func TestAnyScriptEndsAsWritten(t *testing.T) {
	for seed := range uint64(150) {
		random := sim.NewRand(seed)
		style := fixture.Style{
			First: script.Micros(random.IntN(300_000)), Apart: script.Micros(random.IntN(3) * 50_000), Slack: script.Micros(random.IntN(400_000)),
			FailedOvers: random.IntN(12), LateDeaths: seed%2 == 0,
		}
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			endsAsWritten(t, accepted(t, style.Round(2+int(seed%3), seed)))
		})
	}
}

func endsAsWritten(t *testing.T, round *script.Round) {
	t.Helper()
	performance := rehearsed(t, round, round.Seed)
	performed := trace.Record(performance)
	for _, finding := range audit.NewTally().Measure(round, performed) {
		if finding.Flaw <= audit.WrongFinisher {
			t.Errorf("tick %d: %s", finding.Tick, finding.Detail)
		}
	}
	lastBeat := int(round.Beats[len(round.Beats)-1].Time * sim.TicksPerSecond / script.Second)
	if len(performed.Ticks) > lastBeat+2*sim.TicksPerSecond || performance.Take.Retakes > 1000 {
		t.Errorf("%d ticks after %d retakes, for a last beat on tick %d",
			len(performed.Ticks), performance.Take.Retakes, lastBeat)
	}
}

func TestAClashOnTheClockHasNoSpark(t *testing.T) {
	performance, err := theatre.Stage(theatre.NewSetup(duel(1, clash(1000, 0, 1, 0), clash(1000, 0, 1, 0), clash(1000, 0, 1, 0), death(3000, 1, 0))), 1)
	if err != nil {
		t.Fatal(err)
	}
	var last theatre.Pulse
	for performance.State().Actors[0].Cue < 3 {
		pulses, _ := performance.Advance()
		for _, pulse := range pulses {
			if pulse.Kind == theatre.Clashed {
				last = pulse
			}
		}
	}
	if last.Touched || performance.Tick() != 60+21 {
		t.Errorf("the third clash fired on tick %d, touched: %v", performance.Tick(), last.Touched)
	}
}

// accepted passes a round through its JSON, so that no test performs what a user could not.
func accepted(t testing.TB, round *script.Round) *script.Round {
	t.Helper()
	parsed, err := script.ParseEvents(round.AppendEvents(nil))
	if err != nil {
		t.Fatal(err)
	}
	return parsed
}
