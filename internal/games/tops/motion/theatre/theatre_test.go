package theatre_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/zeebo/xxh3"

	"example.com/downbeat/internal/games/tops/audit/trace"
	"example.com/downbeat/internal/games/tops/fixture"
	"example.com/downbeat/internal/games/tops/math/script"
	"example.com/downbeat/internal/games/tops/motion/bowl"
	"example.com/downbeat/internal/games/tops/motion/theatre"
	"example.com/downbeat/internal/testing/alloctest"
	"example.com/downbeat/replay"
)

func rehearsed(t testing.TB, round *script.Round, take uint64) *theatre.Performance {
	t.Helper()
	performance := staged(t, round, take)
	performance.Rehearse(nil)
	return performance
}

func staged(t testing.TB, round *script.Round, take uint64) *theatre.Performance {
	t.Helper()
	performance, err := theatre.Stage(theatre.NewSetup(round), take)
	if err != nil {
		t.Fatal(err)
	}
	return performance
}

func TestGoldenTakes(t *testing.T) {
	all := xxh3.New()
	for seed := range uint64(12) {
		performed := trace.Record(rehearsed(t, fixture.Generated(2+2*int(seed%3%2), seed), seed))
		if err := performed.Write(all); err != nil {
			t.Fatal(err)
		}
	}
	if got, want := fmt.Sprintf("%016x", all.Sum64()), "7f34c88c880b662f"; got != want {
		t.Errorf("the traces hash to %s, want %s", got, want)
	}
}

// The first release recorded this melee, in which it took the direction of a vector under a millimetre long.
func TestAReplayOfVersion0Verifies(t *testing.T) {
	recorded, err := replay.ReadFile("testdata/version0.replay")
	if err == nil {
		err = replay.Verify(theatre.Game(), recorded)
	}
	if err != nil {
		t.Error(err)
	}
}

func TestOnlyTheLastClashClosesARound(t *testing.T) {
	round := fight(3, 1, clash(1000, 0, 1, script.OverHit), clash(1700, 0, 2, script.BurstHit), death(1800, 2, script.Burst), death(2100, 1, script.Over))
	if cues := theatre.NewSetup(round).Cues; cues[0].Closes || !cues[3].Closes {
		t.Errorf("the first blow closes it: %v, and the last death: %v", cues[0].Closes, cues[3].Closes)
	}
}

func TestTakesDifferInPathsAlone(t *testing.T) {
	round := fixture.Generated(4, 1)
	first, again, other := trace.Record(rehearsed(t, round, 1)), trace.Record(rehearsed(t, round, 1)), trace.Record(rehearsed(t, round, 2))
	if !slices.Equal(first.Ticks, again.Ticks) || first.Fingerprint != again.Fingerprint {
		t.Error("one take was performed in two ways")
	}
	if first.Ticks[0] != other.Ticks[0] || first.Ticks[200] == other.Ticks[200] {
		t.Error("two takes should share their launch, and then part")
	}
	if first.Payout != round.Payout() || other.Payout != round.Payout() {
		t.Errorf("the takes pay %v and %v, and the book %v", first.Payout, other.Payout, round.Payout())
	}
}

func TestDebrisIsTheSameInEveryTake(t *testing.T) {
	var leaves [bowl.PartsPerTop]int
	const rounds = 300
	for seed := range uint64(rounds) {
		round := duel(seed, clash(500, 0, 1, script.BurstHit), death(600, 1, script.Burst))
		a, b := rehearsed(t, round, 1), rehearsed(t, round, 2)
		trace.Record(a)
		trace.Record(b)
		for i, part := range a.State().Parts[1] {
			outside := part.Position.Len().Float() > 0.6
			if outside != part.Leaves || part.Leaves != b.State().Parts[1][i].Leaves {
				t.Fatalf("seed %d: part %d is at %v, and in another take %v", seed, i, part, b.State().Parts[1][i])
			} else if outside {
				leaves[i]++
			}
		}
	}
	for i, percent := range []int{75, 50, 15} {
		if got := 100 * leaves[i] / rounds; got < percent-8 || got > percent+8 {
			t.Errorf("part %d leaves in %d%% of bursts, want about %d%%", i, got, percent)
		}
	}
}

func TestATickAllocatesNothing(t *testing.T) {
	allocations := alloctest.Count(func() func() {
		performance := rehearsed(t, fixture.Generated(4, 3), 1)
		launch := performance.Clone()
		return func() {
			performance.CopyFrom(launch)
			for !performance.State().Done {
				performance.Advance()
			}
		}
	})
	if allocations != 0 {
		t.Errorf("a round allocates %v times", allocations)
	}
}

func TestASurvivedOverIsAHopAndNoKnockout(t *testing.T) {
	round := duel(1, clash(800, 0, 1, script.OverHit), clash(2100, 1, 0, script.OverHit), death(2600, 0, script.Over))
	performed := trace.Record(rehearsed(t, round, 1))
	var hop, flight float64
	for _, tick := range performed.Ticks {
		hop, flight = max(hop, tick[1].Z), max(flight, tick[0].Z)
	}
	end := performed.Ticks[len(performed.Ticks)-1]
	if hop < 0.03 || hop > 0.15 || end[1].State != trace.Live {
		t.Errorf("the survivor hops %.2f m, and ends %v", hop, end[1].State)
	}
	if flight < 0.45 || end[0].Distance(trace.Top{}) < 0.7 {
		t.Errorf("the victim flies %.2f m high, and ends at %+v", flight, end[0])
	}
}

func TestEachArchetypeMovesInItsOwnWay(t *testing.T) {
	var ticks, atWall, inMiddle, knocks, knocked [script.Archetypes]float64
	for seed := range uint64(64) {
		round := fixture.Generated(2, seed)
		performed := trace.Record(rehearsed(t, round, seed))
		for top, cast := range round.Tops {
			for _, tick := range performed.Ticks[:performed.Firings[len(performed.Firings)-2].Tick] {
				if ticks[cast.Archetype]++; tick[top].Radius() > 0.42 {
					atWall[cast.Archetype]++
				} else if tick[top].Radius() < 0.2 {
					inMiddle[cast.Archetype]++
				}
			}
		}
		for _, cue := range theatre.NewSetup(round).Cues {
			for side, top := range cue.Tops {
				knocks[round.Tops[top].Archetype]++
				knocked[round.Tops[top].Archetype] += cue.Knock[side].Len().Float()
			}
		}
	}
	for archetype := range script.Archetypes {
		atWall[archetype] /= ticks[archetype]
		inMiddle[archetype] /= ticks[archetype]
		knocked[archetype] /= knocks[archetype]
	}
	t.Logf("at the wall %.2f, in the middle %.2f, knocked at %.2f m/s", atWall, inMiddle, knocked)
	if atWall[script.Attack] < 1.5*atWall[script.Balance] || inMiddle[script.Attack] < 1.5*inMiddle[script.Balance] {
		t.Error("Attack should loop from the wall through the middle, while Balance keeps to its ring")
	}
	if inMiddle[script.Stamina] < 0.7 {
		t.Error("Stamina should hold the centre")
	}
	if knocked[script.Defense] > 0.7*knocked[script.Attack] {
		t.Error("Defense should be hard to shift")
	}
}

func clash(millis script.Micros, striker, struck uint8, outcome script.Outcome) script.Beat {
	return script.Beat{Time: millis * script.Millisecond, Tops: [2]uint8{striker, struck}, Outcome: outcome}
}

func death(millis script.Micros, victim uint8, finisher script.Finisher) script.Beat {
	return script.Beat{Kind: script.Death, Time: millis * script.Millisecond, Tops: [2]uint8{victim, victim}, Finisher: finisher}
}

func duel(seed uint64, beats ...script.Beat) *script.Round { return fight(2, seed, beats...) }

func fight(tops int, seed uint64, beats ...script.Beat) *script.Round {
	for i := range beats {
		beats[i].Event = int32(i + 1)
	}
	return &script.Round{Seed: seed, Tops: make([]script.Top, tops), Beats: beats}
}
