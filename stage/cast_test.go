package stage_test

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/downbeat/rehearse"
	"example.com/downbeat/replay"
	"example.com/downbeat/sim"
	"example.com/downbeat/stage"
)

type (
	sprintPlay     = stage.Play[shirts, track, uint64, home]
	sprintDirector = rehearse.Director[track, uint64, home]
	sprintTick     = sim.Tick[shirts, uint64, home]
)

func podium(number uint64) stage.Take {
	return stage.Take{Events: []byte(`["red", "green", "blue"]`), Number: number}
}

func withStep(p sprintPlay, run func(*track, *sprintTick)) sprintPlay {
	p.Game.Steps = slices.Insert(p.Game.Steps, 0, sim.Step[shirts, track, uint64, home]{Name: fmt.Sprint(len(p.Game.Steps)), Run: run})
	return p
}

func directedBy(p sprintPlay, director sprintDirector) sprintPlay {
	p.Direct = func(stage.Take) (shirts, sprintDirector, error) { return shirts{}, director, nil }
	return p
}

// closeSprint is rehearsed until its runners end near each other. A fault comes after their pulses, which are then rewound.
func closeSprint() sprintPlay {
	reseed := func(_ *track, t *sprintTick) {
		if t.Inputs[0] != 0 {
			*t.Rand = sim.NewRand(t.Inputs[0])
		}
	}
	return directedBy(withStep(sprint(), reseed), sprintDirector{
		Cut: func(seed uint64) uint64 { return seed },
		Judge: func(lanes *track, pulses []home) rehearse.Verdict {
			verdict := untilAllAreHome(lanes, pulses)
			if verdict == rehearse.Finished && slices.Max(lanes[:]) > trackLength+50 {
				return rehearse.Fault
			}
			return verdict
		},
	})
}

func TestACastTakeIsTracedAndRecordedAsItIsShown(t *testing.T) {
	rewound, cleanFirstTries := 0, 0
	for number := range uint64(30) {
		take := podium(number)
		performance, trace := perform(t, closeSprint(), take)
		text := strings.Join(trace, "\n")
		cast := performance.Summary.(shirts)
		homeAt := func(shirt string) int {
			return strings.Index(text, fmt.Sprint(`"Lane":`, slices.Index(cast[:], shirt)))
		}
		red, green, blue := homeAt("red"), homeAt("green"), homeAt("blue")
		if performance.Faults != nil || red < 0 || red > green || green > blue || !strings.Contains(trace[0], `"green"`) {
			t.Fatalf("take %d has the faults %q, and the header %s", number, performance.Faults, trace[0])
		}
		rewound += min(int(performance.Measures["retakes"]), 1)

		if forPlayer, err := closeSprint().TraceForPlayer(take); err != nil || forPlayer != text+"\n" {
			t.Fatalf("take %d: a page gets another trace: %v", number, err)
		}

		var file bytes.Buffer
		if err := performance.Record(&file); err != nil {
			t.Fatal(err)
		}
		recorded, err := replay.Read(&file)
		if err != nil || replay.Verify(closeSprint().Game, recorded) != nil {
			t.Fatalf("take %d: the replay does not verify: %v", number, err)
		}

		take.Unrehearsed = true
		if firstTry, _ := perform(t, closeSprint(), take); firstTry.Faults == nil {
			cleanFirstTries++
		}
	}
	if rewound < 5 || cleanFirstTries < 5 || rewound+cleanFirstTries != 30 {
		t.Errorf("of 30 takes %d were rewound, and %d first tries were clean", rewound, cleanFirstTries)
	}
}

func TestCastingAndAViewCostOneRunBesideTheSearch(t *testing.T) {
	steps := 0
	p := withStep(closeSprint(), func(*track, *sprintTick) { steps++ })
	p.View = func(lanes *track) any { return lanes[0] }
	p.Summarise = func(shown finish) any { return shown.Setup[shown.Pulses[0].Lane] }
	performance, err := p.Perform(podium(1))
	want := performance.Measures["rehearsalTicks"] + performance.Measures["seconds"]*sim.TicksPerSecond
	if err != nil || fmt.Sprintf("%.0f", want) != fmt.Sprint(steps) || performance.Summary != "red" {
		t.Errorf("it ran %d ticks, and needs %.0f: %+v, %v", steps, want, performance, err)
	}
	steps = 0
	if _, err := p.TraceForPlayer(podium(1)); err != nil || float64(steps) != performance.Measures["rehearsalTicks"] {
		t.Errorf("a page ran %d ticks, and needs only the search's: %v", steps, err)
	}
}

func TestAPageHoldsACastToItsRound(t *testing.T) {
	p := sprint()
	p.Cast = func(stage.Take, finish) (shirts, error) { return shirts{"blue", "blue", "blue"}, nil }
	_, want := perform(t, p, podium(7))
	if got, err := p.TraceForPlayer(podium(7)); err != nil || got != strings.Join(want, "\n")+"\n" || !strings.Contains(got, "not agree") {
		t.Errorf("got %v and\n%s", err, got)
	}
	p.View = func(lanes *track) any { return 1 / float64(max(500-lanes[0], 0)) }
	if _, err := p.TraceForPlayer(podium(7)); err == nil || !strings.Contains(err.Error(), "cannot be traced") {
		t.Errorf("with an infinite view: %v", err)
	}
}

func TestCastingMayChangeNothingButTheRoles(t *testing.T) {
	miscast, calls, judged := sprint(), int32(0), 0
	miscast.Cast = func(stage.Take, finish) (shirts, error) { return shirts{"blue", "blue", "blue"}, nil }
	for want, p := range map[string]sprintPlay{
		"it does not agree with its round: blue is in place 1": miscast,
		// The push is taken back, so the ending alone would not show it.
		"at tick 53 (0.88 s) casting has changed the motion: [1] is": withStep(sprint(), func(lanes *track, t *sprintTick) {
			if t.Setup[1] != "" {
				lanes[1] += map[int]int32{53: 1, 54: -1}[t.Number]
			}
		}),
		"at tick 227 (3.78 s) casting has changed the motion: [0] is": withStep(sprint(), func(lanes *track, t *sprintTick) {
			if t.Setup[0] != "" && t.Number == 227 { // its last
				lanes[0]++
			}
		}),
		"casting has changed the pulses to [{Lane:9}]": withStep(sprint(), func(_ *track, t *sprintTick) {
			if t.Setup[0] != "" && t.Number == 5 {
				t.Emit(home{9})
			}
		}),
		"the judge's verdict has changed": directedBy(sprint(), sprintDirector{
			Judge: func(lanes *track, pulses []home) rehearse.Verdict {
				judged += len(pulses)
				if judged > 3 && len(pulses) > 0 { // at the first runner home, in every run but the unseen one
					return rehearse.Finished
				}
				return untilAllAreHome(lanes, pulses)
			},
		}),
		"is not deterministic": withStep(sprint(), func(lanes *track, t *sprintTick) {
			if t.Number == 1 {
				lanes[0], calls = min(calls, 1), calls+1
			}
		}),
		"it has still not finished": directedBy(sprint(), sprintDirector{Judge: untilAllAreHome, MaxTicks: 100}),
	} {
		performance, trace := perform(t, p, podium(7))
		if len(performance.Faults) != 1 || !strings.Contains(performance.Faults[0], want) || !strings.Contains(trace[len(trace)-1], want) {
			t.Errorf("want %q, got %q and %s", want, performance.Faults, trace[len(trace)-1])
		}
	}
}

func TestACastNeedsACheckAndAReadableRound(t *testing.T) {
	unchecked := sprint()
	unchecked.Check = nil
	if _, err := unchecked.Perform(podium(1)); err == nil || !strings.Contains(err.Error(), "no Check") {
		t.Errorf("with no Check: %v", err)
	}
	if _, err := sprint().Perform(stage.Take{Events: []byte("[1]")}); err == nil {
		t.Error("a round that Cast cannot read was performed")
	}
}

func TestACheckNeedsNoCast(t *testing.T) {
	p := walk()
	p.Check = func(_ stage.Take, shown stage.Ending[struct{}, walker, step]) error {
		return errors.New(shown.State.At.String())
	}
	performance, _ := perform(t, p, stage.Take{Events: []byte("[2]")})
	if want := []string{"at tick 6 (0.10 s) it does not agree with its round: 2"}; !slices.Equal(performance.Faults, want) {
		t.Errorf("got %q", performance.Faults)
	}
}
