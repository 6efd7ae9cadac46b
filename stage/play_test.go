package stage_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/downbeat/fix"
	"example.com/downbeat/rehearse"
	"example.com/downbeat/replay"
	"example.com/downbeat/sim"
	"example.com/downbeat/stage"
)

// In the game of these tests a walker takes six random steps of half a metre, and a round says where it stops.
type (
	walker struct {
		At    fix.Num
		Steps int32
	}
	step     struct{ Forward bool }
	director = rehearse.Director[walker, uint64, step]
	play     = stage.Play[struct{}, walker, uint64, step]
)

func walk() play {
	return play{
		Game: sim.Game[struct{}, walker, uint64, step]{Name: "walk", Steps: []sim.Step[struct{}, walker, uint64, step]{{
			Name: "step",
			Run: func(w *walker, t *sim.Tick[struct{}, uint64, step]) {
				if t.Inputs[0] != 0 {
					*t.Rand = sim.NewRand(t.Inputs[0])
				}
				forward := t.Rand.IntN(2)
				w.At, w.Steps = w.At.Add(fix.Ratio(2*forward-1, 2)), w.Steps+1
				t.Emit(step{forward == 1})
			},
		}}},
		Direct: func(take stage.Take) (struct{}, director, error) {
			var stop [1]int
			err := json.Unmarshal(take.Events, &stop)
			return struct{}{}, director{
				Cut: func(seed uint64) uint64 { return seed },
				Judge: func(w *walker, _ []step) rehearse.Verdict {
					switch {
					case w.Steps < 6:
						return rehearse.Continue
					case w.At == fix.Int(stop[0]):
						return rehearse.Finished
					default:
						return rehearse.Fault
					}
				},
				BudgetTicks: 6000,
			}, err
		},
		Measure: func(end stage.Ending[struct{}, walker, step]) map[string]fix.Num {
			return map[string]fix.Num{"stop": end.State.At, "steps": fix.Int(len(end.Pulses))}
		},
	}
}

type performer interface {
	Perform(stage.Take) (stage.Performance, error)
}

func perform(t *testing.T, p performer, take stage.Take) (performance stage.Performance, trace []string) {
	t.Helper()
	performance, err := p.Perform(take)
	var text strings.Builder
	if err == nil {
		err = performance.Trace(&text)
	}
	if err != nil {
		t.Fatal(err)
	}
	return performance, strings.Split(strings.TrimSpace(text.String()), "\n")
}

func TestEveryTakeEndsAsItsRoundSays(t *testing.T) {
	luckyFirstTries := 0
	for number := range uint64(50) {
		take := stage.Take{Events: []byte("[2]"), Number: number}
		performance, trace := perform(t, walk(), take)
		if performance.Faults != nil || performance.Measures["stop"] != 2 || performance.Measures["steps"] != 6 {
			t.Fatalf("take %d: %+v", number, performance)
		}
		if _, again := perform(t, walk(), take); !slices.Equal(trace, again) {
			t.Fatalf("take %d differs the second time", number)
		}
		take.Unrehearsed = true
		if firstTry, _ := perform(t, walk(), take); firstTry.Faults == nil {
			luckyFirstTries++
		}
	}
	if luckyFirstTries == 0 || luckyFirstTries > 15 {
		t.Errorf("%d of 50 first tries are clean, where about 5 should be", luckyFirstTries)
	}
}

func TestVersion1OfTheTraceAndItsReplay(t *testing.T) {
	performance, trace := perform(t, walk(), stage.Take{Events: []byte("[0]"), Number: 1<<64 - 1})
	var file bytes.Buffer
	if err := performance.Record(&file); err != nil {
		t.Fatal(err)
	}
	recorded, err := replay.Read(&file)
	if err != nil || replay.Verify(walk().Game, recorded) != nil {
		t.Fatalf("the replay does not verify: %v", err)
	}
	for line, want := range map[int]string{
		0: `{"version":1,"game":"walk","take":"18446744073709551615","setup":{}}`,
		1: `{"tick":0,"state":{"At":0,"Steps":0}}`,
		7: `{"tick":6,"state":{"At":0,"Steps":6},"pulses":[{"Forward":`,
		8: fmt.Sprintf(`{"fingerprint":"%v","retakes":%v,"cuts":[`, recorded.Fingerprint, performance.Measures["retakes"]),
	} {
		if len(trace) != 9 || !strings.HasPrefix(trace[line], want) {
			t.Fatalf("line %d is not %s in %q", line, want, trace)
		}
	}
	if !strings.Contains(trace[2], `0.5,"Steps":1`) || strings.Contains(trace[8], "fault") {
		t.Errorf("got %q", trace)
	}
}

func TestAFailureSaysWhere(t *testing.T) {
	judgedBy := func(judge func(*walker, []step) rehearse.Verdict) play {
		p := walk()
		p.Direct = func(stage.Take) (struct{}, director, error) {
			return struct{}{}, director{Cut: func(seed uint64) uint64 { return seed }, Judge: judge, MaxTicks: 90}, nil
		}
		return p
	}
	calls := 0
	for want, p := range map[string]play{
		"at tick 6 (0.10 s) the judge calls a fault on the pulses [{Forward:": walk(),
		"ticks, of a budget of 6000":                                          walk(),
		"at tick 90 (1.50 s) it has still not finished":                       judgedBy(func(*walker, []step) rehearse.Verdict { return rehearse.Continue }),
		"is not deterministic": judgedBy(func(*walker, []step) rehearse.Verdict {
			calls++
			if calls < 5 {
				return rehearse.Continue
			}
			return rehearse.Finished
		}),
	} {
		performance, trace := perform(t, p, stage.Take{Events: []byte("[4]")}) // which is out of reach
		if len(performance.Faults) != 1 || !strings.Contains(performance.Faults[0], want) || !strings.Contains(trace[len(trace)-1], want) {
			t.Errorf("want %q, got %q and %s", want, performance.Faults, trace[len(trace)-1])
		}
	}
}

func TestAViewAndLabelsTrimATrace(t *testing.T) {
	p := walk()
	p.View = func(w *walker) any { return 1 / float64(w.Steps+1) }
	p.Label = func(s step) string { return map[bool]string{true: "onward"}[s.Forward] }
	performance, trace := perform(t, p, stage.Take{Events: []byte("[1]")})
	if performance.Faults != nil || trace[1] != `{"tick":0,"state":1}` || strings.Count(strings.Join(trace, ""), `"marks":["onward"]`) != 4 {
		t.Errorf("got %q and %q", performance.Faults, trace)
	}

	p.View = func(w *walker) any { return 1 / float64(w.Steps-2) }
	performance, err := p.Perform(stage.Take{Events: []byte("[1]")})
	if want := []string{"at tick 2 it cannot be traced: JSON cannot hold +Inf"}; err != nil || !slices.Equal(performance.Faults, want) {
		t.Errorf("got %q and %v", performance.Faults, err)
	}
}
