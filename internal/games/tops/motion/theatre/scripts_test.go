package theatre_test

import (
	"flag"
	"fmt"
	"slices"
	"testing"

	"example.com/downbeat/fix"
	"example.com/downbeat/internal/games/tops/audit"
	"example.com/downbeat/internal/games/tops/audit/trace"
	"example.com/downbeat/internal/games/tops/fixture"
	"example.com/downbeat/internal/games/tops/math/rules"
	"example.com/downbeat/internal/games/tops/math/script"
	"example.com/downbeat/internal/games/tops/motion/theatre"
	"example.com/downbeat/internal/games/tops/motion/tuning"
	"example.com/downbeat/sim"
)

var foreignRounds = flag.Int("foreign", 25, "rounds of each foreign style, for each number of tops")

func TestOtherPeoplesScripts(t *testing.T) {
	t.Parallel()
	all := audit.NewTally()
	for _, style := range fixture.Styles() {
		tally := audit.NewTally()
		for seed := range uint64(3 * *foreignRounds) {
			round := accepted(t, style.Round(2+int(seed%3), seed))
			performance := staged(t, round, seed)
			findings := tally.Measure(round, trace.Rehearse(performance))
			if performance.Take.Clean != (findings == nil) {
				t.Errorf("%s, seed %d: the rehearsal says clean: %v, and the audit finds %v", style.Name, seed, performance.Take.Clean, findings)
			}
		}
		t.Logf("%s: %d of %d rounds are clean", style.Name, tally.CleanRounds, tally.Rounds)
		if 100*tally.CleanRounds < 97*tally.Rounds {
			t.Errorf("%s: want 97%% clean in each style", style.Name)
		}
		all.Merge(tally)
	}
	if 100*all.CleanRounds < 99*all.Rounds {
		t.Errorf("%d of %d rounds are clean, want 99%%", all.CleanRounds, all.Rounds)
	}
}

// Takes of crowded scripts with no rehearsal have faults of every kind.
func TestTheJudgeAndTheAuditFindTheSameFaults(t *testing.T) {
	t.Parallel()
	flaws := [theatre.Faults]audit.Flaw{audit.NoTouch, audit.Mistimed, audit.Phantom, audit.Stillness, audit.Snap}
	var rounds [theatre.Faults]int
	for seed := range uint64(8 * *foreignRounds) {
		style := fixture.Style{Apart: 200 * script.Millisecond, Slack: script.Second, Hurried: 20, DeathSlack: script.Second, Unruly: true}
		round := accepted(t, style.Round(2+int(seed%3), seed))
		tune := tuning.Default()
		tune.Style.Tastes.Crowd, tune.Style.Tastes.Collide = 0, 400 // careless enough to brush
		tune.Style.Tastes.Dawdle, tune.Style.Spent = 0, fix.Num{}   // and to stop
		performance, err := theatre.Stage(theatre.NewTunedSetup(round, tune), seed)
		if err != nil {
			t.Fatal(err)
		}
		findings := audit.NewTally().Measure(round, trace.Record(&theatre.Performance{World: performance.Clone()}))
		var judged [theatre.Faults]bool
		for !performance.State().Done {
			pulses, _ := performance.Advance()
			for _, pulse := range pulses {
				judged[pulse.Fault] = judged[pulse.Fault] || pulse.Kind == theatre.Faulted
			}
		}
		for fault, flaw := range flaws {
			if audited := slices.ContainsFunc(findings, func(f audit.Finding) bool { return f.Flaw == flaw }); audited != judged[fault] {
				t.Errorf("seed %d: of %v, the judge says %v, and the audit finds %v", seed, flaw, judged[fault], findings)
			} else if audited {
				rounds[fault]++
			}
		}
	}
	if t.Logf("rounds with each of %v: %v", flaws, rounds); slices.Min(rounds[:]) < 3 {
		t.Error("too few to compare")
	}
}

func TestATopThatSpinsOutOnItsBlowIsSeenToTouch(t *testing.T) {
	for seed := range uint64(40) {
		round := duel(seed, clash(1500, 1, 0, script.PlainHit), death(1500, 0, script.Spin))
		later := duel(seed, clash(1500, 1, 0, script.PlainHit), death(1800, 0, script.Spin))
		atOnce, afterwards := trace.Record(staged(t, round, seed)), trace.Record(staged(t, later, seed))
		if tick := atOnce.Firings[0].Tick; atOnce.Ticks[tick][0].Distance(afterwards.Ticks[tick][0]) != 0 {
			t.Errorf("seed %d: the death moves its victim from %v to %v", seed, afterwards.Ticks[tick][0], atOnce.Ticks[tick][0])
		}
		if findings := audit.NewTally().Measure(round, trace.Record(rehearsed(t, round, seed))); findings != nil {
			t.Errorf("seed %d: %v", seed, findings)
		}
	}
}

func TestATopCanMeetTwoOthersOnOneInstant(t *testing.T) {
	tally := audit.NewTally()
	for seed := range uint64(100) {
		millis := 800 + 10*script.Micros(seed)
		round := fight(3, seed, clash(millis, 0, 1, 0), clash(millis, 0, 2, 0), death(3000, 1, 0), death(3000, 2, 0))
		tally.Measure(round, trace.Rehearse(staged(t, round, seed)))
	}
	if tally.CleanRounds < 98 {
		t.Errorf("%d of 100 rounds are clean", tally.CleanRounds)
	}
}

func TestGeneratedRoundsNeedNoEasing(t *testing.T) {
	for seed := range uint64(100) {
		round := fixture.Generated(2+2*int(seed/2%2), seed)
		setup := theatre.NewSetup(round)
		opening, _ := rules.Open(round.Seed, len(round.Tops))
		if setup.SpawnDegrees != opening.SpawnDegrees || slices.ContainsFunc(setup.Cues, func(cue theatre.Cue) bool { return cue.Shift != 0 }) {
			t.Errorf("seed %d: a top or a clash was moved", seed)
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
			FailedOvers: random.IntN(12), LateDeaths: seed%2 == 0, DeathSlack: 1200 * script.Millisecond, Unruly: seed%4 < 2,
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
	performance := staged(t, duel(1, append(slices.Repeat([]script.Beat{clash(1000, 0, 1, 0)}, 6), death(3000, 1, 0))...), 1)
	var last theatre.Pulse
	for performance.State().Actors[0].Cue < 6 {
		pulses, _ := performance.Advance()
		for _, pulse := range pulses {
			if pulse.Kind == theatre.Clashed {
				last = pulse
			}
		}
	}
	if last.Touched || performance.Tick() != 60+21 {
		t.Errorf("the sixth clash fired on tick %d, touched: %v", performance.Tick(), last.Touched)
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
