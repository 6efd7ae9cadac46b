package generate_test

import (
	"context"
	"crypto/sha256"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"example.com/downbeat/book"
	"example.com/downbeat/internal/tops/generate"
	"example.com/downbeat/internal/tops/rules"
	"example.com/downbeat/internal/tops/script"
)

func write(t *testing.T, designs []book.Design) book.Index {
	t.Helper()
	dir := t.TempDir()
	if err := book.Generate(context.Background(), dir, designs, book.Options{Seed: generate.DefaultSeed}); err != nil {
		t.Fatal(err)
	}
	index, err := book.ReadIndex(dir)
	if err != nil {
		t.Fatal(err)
	}
	return index
}

// rederive plays a round's choices through the rules again, and fails at any other number.
func rederive(round *script.Round) error {
	r := rules.Default()
	opening, _ := rules.Open(round.Seed, len(round.Tops))
	archetypes := append([]script.Archetype{round.Tops[0].Archetype}, opening.Opponents[:len(round.Tops)-1]...)
	tops, fight := r.Launch(archetypes)
	if fmt.Sprint(tops) != fmt.Sprint(round.Tops) {
		return fmt.Errorf("the seed gives the tops %v", tops)
	}
	for i, beat := range round.Beats {
		var want script.Beat
		if beat.Kind == script.Clash {
			want = r.Clash(&fight, beat.Time, beat.Tops, beat.Tiers)
			want.Outcome = beat.Outcome
		} else if blow, found := round.KillingBlow(i); found && r.CanFinish(&fight, &round.Beats[blow], beat.Finisher) {
			want = r.Death(&fight, beat.Time, beat.Victim(), beat.Finisher)
		}
		if want.Event = beat.Event; beat != want {
			return fmt.Errorf("event %d is %+v, and the rules give %+v", beat.Event, beat, want)
		}
	}
	if !fight.Tops[opening.Champion].Live {
		return fmt.Errorf("the seed's champion, top %d, did not win", opening.Champion)
	}
	return nil
}

// performable holds a round to the room that the theatre is promised.
func performable(round *script.Round) error {
	last := [script.MaxTops]script.Micros{-150_000, -150_000, -150_000, -150_000} // 0.3 s before the first
	for i, beat := range round.Beats {
		room := 450 * script.Millisecond
		if i+1 < len(round.Beats) && round.Beats[i+1].Kind == script.Death {
			room = 650 * script.Millisecond
		}
		for _, top := range beat.Tops {
			if beat.Kind == script.Clash && beat.Time-last[top] < room {
				return fmt.Errorf("event %d leaves top %d only %v s", beat.Event, top, beat.Time-last[top])
			}
			last[top] = beat.Time
		}
	}
	if length := round.Beats[len(round.Beats)-1].Time; length < 8*script.Second || length > 25*script.Second {
		return fmt.Errorf("it lasts %v s", length)
	}
	return nil
}

func TestEveryRoundFollowsFromTheRules(t *testing.T) {
	index := write(t, generate.Designs(200))
	if len(index) != 12 {
		t.Fatalf("%d modes", len(index))
	}
	for _, mode := range index {
		format, player, _ := strings.Cut(mode.Name, "_")
		var survivedOvers int
		var finishers [script.Finishers]int
		for line, err := range mode.Rounds() {
			if err != nil {
				t.Fatal(err)
			}
			round, err := script.Parse(line.AppendJSON(nil))
			if err != nil {
				t.Fatal(err)
			}
			for _, check := range []func(*script.Round) error{rederive, performable} {
				if err := check(round); err != nil {
					t.Fatalf("%s round %d: %v", mode.Name, line.ID, err)
				}
			}
			if (format == "duel") != (len(round.Tops) == 2) || !strings.EqualFold(player, round.Tops[0].Archetype.String()) || line.Payout%10 != 0 {
				t.Fatalf("%s round %d has the tops %v and pays %v", mode.Name, line.ID, round.Tops, line.Payout)
			}
			for i, beat := range round.Beats[:len(round.Beats)-1] {
				if beat.Multiplier > 2500 || line.Payout == 0 && beat.Multiplier > 800 {
					t.Fatalf("%s round %d builds %vx and pays %vx", mode.Name, line.ID, beat.Multiplier, line.Payout)
				}
				if beat.Outcome == script.OverHit && round.Beats[i+1].Kind == script.Clash {
					survivedOvers++
				}
			}
			finishers[round.Beats[len(round.Beats)-1].Finisher]++
		}
		if survivedOvers < 50 || min(finishers[0], finishers[1], finishers[2]) < 10 {
			t.Errorf("%s has %d survived Overs, and the finishers %v", mode.Name, survivedOvers, finishers)
		}
	}
}

func TestEveryModeReturnsItsTarget(t *testing.T) {
	hitRates := map[string]float64{"duel": 0.30, "melee": 0.22, "royale": 0.10}
	for _, rounds := range []int{10, 100} {
		for _, mode := range write(t, generate.Designs(rounds)) {
			rows, err := mode.ReadTable()
			if err != nil {
				t.Fatal(err)
			}
			var total, returned, won, most uint64
			for _, row := range rows {
				total, returned, most = total+row.Weight, returned+row.Weight*uint64(row.Payout), max(most, uint64(row.Payout))
				won += row.Weight * min(uint64(row.Payout), 1)
			}
			format, _, _ := strings.Cut(mode.Name, "_")
			rtp, hitRate := float64(returned)/100/float64(total), float64(won)/float64(total)
			if math.Abs(rtp-0.965) > 1e-12 || hitRate != hitRates[format] || most != 10_000 {
				t.Errorf("%s of %d rounds: RTP %v, hit rate %v, top win %d", mode.Name, rounds, rtp, hitRate, most)
			}
		}
	}
}

func TestABandThatNoFightCanPayIsAnError(t *testing.T) {
	r := rules.Default()
	if _, err := (generate.Builder{Rules: &r, Tops: 2}).Build(10_010, 20_000, rand.New(rand.NewPCG(1, 1))); err == nil {
		t.Error("built a round above 100x")
	}
}

func TestGoldenBooks(t *testing.T) {
	designs := generate.Designs(40)
	hash := sha256.New()
	for _, mode := range write(t, []book.Design{designs[0], designs[11]}) {
		for _, path := range []string{mode.EventsPath, mode.TablePath} {
			file, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			hash.Write(file)
		}
	}
	if got, want := fmt.Sprintf("%.8x", hash.Sum(nil)), "a31fd84026cff1c4"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func BenchmarkBuild(b *testing.B) {
	designs, random := generate.Designs(0), rand.New(rand.NewPCG(1, 1))
	var events []byte
	for i := 0; b.Loop(); i++ {
		design := designs[i%len(designs)]
		events, _, _ = design.Build(events[:0], design.Bands[i/len(designs)%len(design.Bands)], random)
	}
}
