package freeplay

import (
	"fmt"
	"math"
	"reflect"
	"slices"
	"testing"

	"github.com/zeebo/xxh3"

	"example.com/downbeat/fix"
	"example.com/downbeat/internal/games/tops/audit"
	"example.com/downbeat/internal/games/tops/math/rules"
	"example.com/downbeat/internal/games/tops/math/script"
	"example.com/downbeat/internal/games/tops/motion/bowl"
	"example.com/downbeat/sim"
)

type world = sim.World[Setup, state, noInput, script.Beat]

func start(t *testing.T, setup Setup) *world {
	t.Helper()
	w, err := game().Start(setup, setup.Seed, 0)
	if err != nil {
		t.Fatal(err)
	}
	return w
}

func play(t *testing.T, setup Setup) *script.Round {
	t.Helper()
	round, err := Play(setup)
	if err != nil {
		t.Fatal(err)
	}
	return round
}

// mirrored starts two tops of one archetype on the X axis, heading for each other at equal speeds.
func mirrored(t *testing.T, setup Setup) *world {
	t.Helper()
	w := start(t, setup)
	s := w.State()
	s.Fight.Tops[1].Archetype = s.Fight.Tops[0].Archetype
	for top, side := range []int{-1, 1} {
		s.Tops[top].Body = bowl.Body{Position: fix.Vec2{X: fix.Milli(300).MulInt(side)}, Velocity: fix.Vec2{X: fix.Int(-side)}}
	}
	return w
}

func TestGoldenFights(t *testing.T) {
	all := xxh3.New()
	for seed := range uint64(20) {
		fmt.Fprintf(all, "%s\n", play(t, NewSetup(seed, script.Balance, 2+2*int(seed%2))).AppendEvents(nil))
	}
	if got, want := fmt.Sprintf("%016x", all.Sum64()), "92ef0f09d8813aa4"; got != want {
		t.Errorf("the fights hash to %s, want %s", got, want)
	}
}

func TestAFightGoesAsItsSeedSaysAndCanBePerformed(t *testing.T) {
	for seed := range uint64(120) {
		tops := 2 + 2*int(seed%2)
		round := play(t, NewSetup(seed, script.Archetype(seed/2%4), tops))
		parsed, err := script.ParseEvents(round.AppendEvents(nil))
		if err != nil || !reflect.DeepEqual(parsed, round) {
			t.Fatalf("seed %d does not read back: %v", seed, err)
		}
		opening, _ := rules.Open(seed, tops)
		for _, beat := range round.Beats {
			if beat.Victim() == opening.Champion && (beat.Kind == script.Death || beat.RPM[script.Struck] == 0) {
				t.Errorf("seed %d: event %d puts out the champion", seed, beat.Event)
			}
		}
		if round.Tops[1].Archetype != opening.Opponents[0] || round.Payout() > 0 && !opening.PlayerWins {
			t.Errorf("seed %d: %v pay %vx after the opening %+v", seed, round.Tops, round.Payout(), opening)
		}
		performed, err := audit.Rehearsed.Perform(round, seed)
		if err != nil {
			t.Fatal(err)
		}
		if findings := audit.NewTally().Measure(round, performed); findings != nil && findings[0].Flaw <= audit.WrongFinisher {
			t.Errorf("seed %d: %v", seed, findings)
		}
	}
}

func TestNoEndlessOrbit(t *testing.T) {
	for seed := range uint64(1000) { // 202, 343 and 929 orbit for ever on lead pursuit alone
		var last script.Micros
		for _, beat := range play(t, NewSetup(seed, script.Attack, 2)).Beats {
			if beat.Time-last > 8*script.Second {
				t.Errorf("seed %d: nothing happens from %v s to %v s", seed, last, beat.Time)
			}
			last = beat.Time
		}
	}
}

func TestNoMirroredShuttle(t *testing.T) {
	offTheLine := func(setup Setup) (mean float64) {
		const ticks = 4 * sim.TicksPerSecond
		for w := mirrored(t, setup); w.Tick() < ticks; w.Step() {
			mean += math.Abs(w.State().Tops[0].Position.Y.Float()) / ticks
		}
		return mean
	}
	for seed := range uint64(20) {
		setup := NewSetup(seed, script.Balance, 2)
		if got := offTheLine(setup); got < 0.03 {
			t.Errorf("seed %d: a top keeps within %.3f m of its first line", seed, got)
		}
		setup.Tuning.Knock.LeastSwing, setup.Tuning.Knock.MostSwing = (fix.Num{}), (fix.Num{})
		if offTheLine(setup) > 0.001 {
			t.Errorf("seed %d: without a swing they should shuttle, or this test proves nothing", seed)
		}
	}
}

func TestEqualSpeedsBounce(t *testing.T) {
	w := mirrored(t, NewSetup(1, script.Balance, 2))
	for w.Tick() < 15 && w.State().Events == 0 {
		w.Step()
	}
	if parting := w.State().Closing([2]uint8{0, 1}).Neg().Float(); w.State().Events != 1 || parting < 1 {
		t.Errorf("after %d clashes the pair parts at %.2f m/s", w.State().Events, parting)
	}
}

func TestOneHitCountsOnce(t *testing.T) {
	setup := NewSetup(1, script.Balance, 2)
	setup.Tuning.Knock.Speed, setup.Rules.OverPercent = fix.Milli(10), 0 // so that the pair grinds on
	var clashes []int
	for w := mirrored(t, setup); w.Tick() < 100; {
		for range w.Step() {
			clashes = append(clashes, w.Tick())
		}
	}
	if len(clashes) < 3 {
		t.Fatalf("a lasting contact clashed only on ticks %v", clashes)
	}
	for i := range clashes[1:] {
		if clashes[i+1]-clashes[i] < 24 {
			t.Fatalf("one contact clashed on ticks %v", clashes)
		}
	}
}

func TestCosmeticDrawsLeaveTheSeedStreamAlone(t *testing.T) {
	midFightBursts := 0
	for seed := range uint64(100) {
		setup := NewSetup(seed, script.Attack, 4)
		round := play(t, setup)
		_, stream := rules.Open(seed, 4)
		for i, beat := range round.Beats {
			if beat.Kind == script.Death {
				continue
			}
			for side, top := range beat.Tops {
				if tier := setup.Rules.Builds[round.Tops[top].Archetype].Odds.Roll(&stream); tier != beat.Tiers[side] {
					t.Fatalf("seed %d: event %d has a %v where the seed stream has a %v",
						seed, beat.Event, beat.Tiers[side], tier)
				}
			}
			stream.Uint64() // the finisher
			stream.Uint64() // and its chance
			if beat.Outcome == script.BurstHit && i < len(round.Beats)-3 {
				midFightBursts++
			}
		}
	}
	if midFightBursts == 0 {
		t.Error("no fight went on after a Burst")
	}
}

func TestASurvivedOverIsNoKnockout(t *testing.T) {
	var staggers, failedEjections int
	for seed := range uint64(100) {
		setup := NewSetup(seed, script.Attack, 4)
		var overs []script.Beat
		for w := start(t, setup); w.State().Fight.Alive > 1; {
			s := w.State()
			for _, beat := range w.Step() {
				if beat.Outcome != script.OverHit || s.Fates[beat.Victim()].Tick > 0 {
					continue
				}
				overs = append(overs, beat)
				if setup.Rules.Faltering(&s.Fight.Tops[beat.Victim()]) {
					failedEjections++
				} else {
					staggers++
				}
			}
			for top := range uint8(4) {
				survivor := s.Fates[top].Tick == 0 && slices.ContainsFunc(overs, func(b script.Beat) bool {
					return b.Victim() == top
				})
				if survivor && (!s.Tops[top].Solid() || s.Tops[top].Position.Len().Float() > 0.6) {
					t.Fatalf("seed %d, tick %d: top %d survived an Over, and is %v", seed, w.Tick(), top, s.Tops[top])
				}
			}
		}
	}
	if staggers == 0 || failedEjections == 0 {
		t.Errorf("there were %d staggers and %d failed ejections", staggers, failedEjections)
	}
}
