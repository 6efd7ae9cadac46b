package stage_test

import (
	"bytes"
	"errors"
	"fmt"
	"runtime"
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
		homeAt := func(shirt string) int { return strings.Index(text, `"Shirt":"`+shirt) }
		red, green, blue := homeAt("red"), homeAt("green"), homeAt("blue")
		if performance.Faults != nil || red < 0 || red > green || green > blue || !strings.Contains(trace[0], `"green"`) {
			t.Fatalf("take %d has the faults %q, and the header %s", number, performance.Faults, trace[0])
		}
		rewound += min(int(performance.Measures["retakes"]), 1)

		var file bytes.Buffer
		if err := performance.Record(&file); err != nil {
			t.Fatal(err)
		}
		recorded, err := replay.Read(&file)
		if err != nil || replay.Verify(closeSprint().Game, recorded) != nil || !strings.Contains(text, recorded.Fingerprint.String()) {
			t.Fatalf("take %d: the replay is not of the trace: %v", number, err)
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
	p.Summarise = func(shown finish) any { return shown.Pulses[0].Shirt }
	performance, err := p.Perform(podium(1))
	want := performance.Measures["rehearsalTicks"] + performance.Measures["seconds"]*sim.TicksPerSecond
	if err != nil || fmt.Sprintf("%.0f", want) != fmt.Sprint(steps) || performance.Summary != "red" {
		t.Errorf("it ran %d ticks, and needs %.0f: %+v, %v", steps, want, performance, err)
	}
}

func TestCastingMayChangeNothingButTheRoles(t *testing.T) {
	miscast, calls := sprint(), int32(0)
	miscast.Cast = func(stage.Take, finish) (shirts, error) { return shirts{"blue", "blue", "blue"}, nil }
	pushTick := 53
	if runtime.GOARCH == "wasm" { // which compares every tenth
		pushTick = 50
	}
	for want, p := range map[string]sprintPlay{
		"it does not agree with its round: blue is in place 1": miscast,
		// The push is taken back, so the ending alone would not show it.
		"casting has changed the motion: [1] is": withStep(sprint(), func(lanes *track, t *sprintTick) {
			if t.Setup[1] != "" {
				lanes[1] += map[int]int32{pushTick: 1, pushTick + 1: -1}[t.Number]
			}
		}),
		"at tick 227 (3.78 s) casting has changed the motion: [0] is": withStep(sprint(), func(lanes *track, t *sprintTick) {
			if t.Setup[0] != "" && t.Number == 227 { // its last
				lanes[0]++
			}
		}),
		"casting has changed the judge's verdict": directedBy(sprint(), sprintDirector{
			Judge: func(lanes *track, pulses []home) rehearse.Verdict {
				if len(pulses) > 0 && pulses[0].Shirt == "red" {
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
