package audit

import (
	"math"
	"runtime"
	"slices"
	"strings"
	"testing"

	"example.com/downbeat/book"
	"example.com/downbeat/internal/analysis/audit"
	"example.com/downbeat/internal/games/tops/audit/trace"
	"example.com/downbeat/internal/games/tops/fixture"
	"example.com/downbeat/internal/games/tops/math/script"
	"example.com/downbeat/internal/games/tops/math/settings"
	"example.com/downbeat/stage"
)

func performed(t *testing.T, round *script.Round) *trace.Trace {
	t.Helper()
	p, err := Rehearsed.Perform(round, 1)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// lull returns the ticks after the third beat, and before the fourth.
func lull(p *trace.Trace) []trace.Tick { return p.Ticks[p.Firings[2].Tick+7 : p.Firings[3].Tick-7] }

func TestItFindsEachFlaw(t *testing.T) {
	for _, c := range []struct {
		name   string
		want   Flaw
		tamper func(*trace.Trace)
	}{
		{"a teleporting top", Unphysical, func(p *trace.Trace) { lull(p)[5][0].X -= 0.09 }},
		{"a frozen top", Stillness, func(p *trace.Trace) {
			for tick := range 17 {
				lull(p)[tick][0] = lull(p)[0][0]
			}
		}},
		{"a jerk", Snap, func(p *trace.Trace) { lull(p)[5][0].X -= 0.006 }},
		{"a touch outside the script", Phantom, func(p *trace.Trace) { beside(&lull(p)[5], 0.0005) }},
		{"an overlap", Unphysical, func(p *trace.Trace) { beside(&lull(p)[5], -0.02) }},
		{"a spark across the bowl", NoTouch, func(p *trace.Trace) { p.Firings[2].Tick += 6 }},
		{"a clash without a bounce", NoTouch, func(p *trace.Trace) { p.Ticks[p.Firings[2].Tick+2] = p.Ticks[p.Firings[2].Tick+1] }},
		{"a late clash", Mistimed, func(p *trace.Trace) { p.Firings[2].Tick += 12 }},
		{"a beat past its window", Inexact, func(p *trace.Trace) { p.Firings[2].Tick += 26 }},
		{"a lost beat", Inexact, func(p *trace.Trace) { p.Firings = p.Firings[1:] }},
		{"a repeated beat", Inexact, func(p *trace.Trace) { p.Firings = append(p.Firings, p.Firings[0]) }},
		{"beats out of order", Inexact, func(p *trace.Trace) { p.Firings[0], p.Firings[1] = p.Firings[1], p.Firings[0] }},
		{"another payout", Inexact, func(p *trace.Trace) { p.Payout += 10 }},
		{"a winner outside the bowl", WrongFinisher, func(p *trace.Trace) { p.Ticks[len(p.Ticks)-1][0].X = 0.7 }},
	} {
		t.Run(c.name, func(t *testing.T) {
			round := fixture.Generated(2, 1)
			p := performed(t, round)
			if findings := NewTally().Measure(round, p); findings != nil {
				t.Fatalf("before tampering: %v", findings)
			}
			c.tamper(p)
			if findings := NewTally().Measure(round, p); !slices.ContainsFunc(findings, func(f Finding) bool { return f.Flaw == c.want }) {
				t.Errorf("found %v, want %v", findings, c.want)
			}
		})
	}
}

func TestAClashJustOnTheLimitIsOnTime(t *testing.T) {
	round := fixture.Generated(2, 1)
	p := performed(t, round)
	for _, firing := range p.Firings {
		if beat := round.Beat(firing.Event); firing.Tick%3 == 0 { // a whole number of microseconds
			beat.Time = script.Micros(firing.Tick)*script.Second/60 - 120*script.Millisecond
		}
	}
	if findings := NewTally().Measure(round, p); findings != nil {
		t.Error(findings)
	}
}

// beside puts top 1 at a gap from top 0.
func beside(tick *trace.Tick, gap float64) { tick[1].X, tick[1].Y = tick[0].X+0.12+gap, tick[0].Y }

func TestItFailsABookThatOnlyLooksWrong(t *testing.T) {
	each := func(change func(number int, tick *trace.Tick)) func(*trace.Trace) {
		return func(p *trace.Trace) {
			for number := range p.Ticks {
				change(number, &p.Ticks[number])
			}
		}
	}
	for key, tamper := range map[string]func(*trace.Trace){
		"":           func(*trace.Trace) {},
		"hoverShare": each(func(_ int, tick *trace.Tick) { beside(tick, 0.02) }),
		"creepShare": each(func(number int, tick *trace.Tick) { tick[0].X, tick[0].Y = 0.002*float64(number%100), 0.3 }),
		"duelOwnWay": each(func(_ int, tick *trace.Tick) {
			tick[0].Y, tick[1].Y = math.Abs(tick[0].Y), -math.Abs(tick[1].Y) // each on its own half of the bowl
		}),
		"swirl": each(func(_ int, tick *trace.Tick) { tick[0].Y, tick[1].Y = 0, 0 }),
	} {
		tally := NewTally()
		for seed := range uint64(30) {
			round := fixture.Generated(2, seed)
			p := performed(t, round)
			tamper(p)
			tally.Measure(round, p)
		}
		for _, line := range tally.Table() {
			if line.Key == key && line.Passes || key == "" && !line.Passes {
				t.Errorf("with %q tampered, %s is %s", key, line.Measure, line.Text())
			}
		}
	}
}

func TestItMeasuresHowTopsGoRound(t *testing.T) {
	// Each top circles for 10 s, and goes at 60% of its speed in the second half. Stamina then turns back for the last second.
	cast := []script.Top{{Archetype: script.Attack}, {Archetype: script.Stamina}, {Archetype: script.Defense}}
	radii, speeds := []float64{0.4, 0.1, 0.25}, []float64{1.5, -0.45, 0.75}
	circling := &trace.Trace{TopCount: 3, Ticks: make([]trace.Tick, 700), Firings: []trace.Firing{{Tick: 600, Event: 1}}}
	var wantLaps float64
	for top, radius := range radii {
		angle := 0.0
		for tick := range circling.Ticks {
			circling.Ticks[tick][top] = trace.Top{X: radius * math.Cos(angle), Y: radius * math.Sin(angle), State: trace.Live}
			if tick == 600 {
				wantLaps += math.Abs(angle) / (2 * math.Pi) / 3
			}
			speed := speeds[top]
			if tick >= 300 {
				speed *= 0.6
			}
			if top == 1 && tick >= 540 {
				speed = -speed
			}
			angle += speed / radius / 60
		}
	}
	tally := NewTally()
	tally.Measure(&script.Round{Tops: cast, Beats: []script.Beat{{Event: 1, Kind: script.Death}}}, circling)
	want := map[string]float64{"meleeOwnWay": 2.9 / 3, "meleeLaps": wantLaps, "meleeStance": 0.3, "meleePace": 2, "meleeFading": 0.6}
	for _, line := range tally.Table() {
		if value, ok := want[line.Key]; ok && math.Abs(line.Value-value) < 0.002 {
			delete(want, line.Key)
		} else if ok || strings.HasPrefix(line.Key, "duel") && !math.IsNaN(line.Value) {
			t.Errorf("%s is %v", line.Measure, line.Value)
		}
	}
	if len(want) > 0 {
		t.Errorf("want %v", want)
	}
}

// BenchmarkMelee is a plain audit on one core, from the files to the tally.
func BenchmarkMelee(b *testing.B) {
	const rounds = 1000
	dir, melees := b.TempDir(), settings.Default()
	melees.Rounds, melees.Formats = rounds, melees.Formats[1:2]
	if err := melees.Generate(b.Context(), dir, book.Options{}); err != nil {
		b.Fatal(err)
	}
	index, err := book.ReadIndex(dir)
	if err != nil {
		b.Fatal(err)
	}
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	for b.Loop() {
		result := NewResult(audit.Scope{Dir: dir}, []string{index[0].Name}, false)
		err := audit.Run(b.Context(), index[:1], audit.Shard{}, func(mode book.Mode, round book.Round, _ float64) error {
			return result.Add(round.ID, stage.Take{Mode: mode.Name, Round: round.Text, Number: round.ID})
		})
		if err != nil {
			b.Fatal(err)
		}
	}
	b.ReportMetric(1000*b.Elapsed().Seconds()/float64(b.N*rounds), "ms/round")
}
