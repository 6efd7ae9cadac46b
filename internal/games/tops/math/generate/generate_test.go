package generate_test

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"example.com/downbeat/book"
	"example.com/downbeat/internal/games/tops/math/generate"
	"example.com/downbeat/internal/games/tops/math/rules"
	"example.com/downbeat/internal/games/tops/math/script"
	"example.com/downbeat/internal/games/tops/math/settings"
)

func write(t *testing.T, rounds int, modes ...string) book.Index {
	t.Helper()
	dir, s := t.TempDir(), settings.Default()
	s.Rounds = rounds
	if modes != nil {
		s = s.Only(modes...)
	}
	if err := s.Generate(t.Context(), dir, book.Options{}); err != nil {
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
		want.Event = beat.Event
		if beat != want {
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
	index := write(t, 200)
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
			if (format == "duel") != (len(round.Tops) == 2) ||
				!strings.EqualFold(player, round.Tops[0].Archetype.String()) || line.Payout%10 != 0 {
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
		for _, mode := range write(t, rounds) {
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
			if math.Abs(rtp-0.965) > 1e-12 || math.Abs(hitRate-hitRates[format]) > 1e-12 || most != 10_000 {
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

func TestVerifyFindsAnyNumberThatIsOff(t *testing.T) {
	r := rules.Default()
	builder := generate.Builder{Rules: &r, Player: script.Stamina, Tops: 4}
	round, err := builder.Build(200, 900, rand.New(rand.NewPCG(1, 1)))
	if err != nil {
		t.Fatal(err)
	}
	events := string(round.AppendEvents(nil))
	verify := func(events string) error {
		return builder.Verify(book.Round{Payout: book.Multiple(round.Payout()), Events: []byte(events)})
	}
	err = errors.Join(verify(events), verify(strings.ReplaceAll(events, `{"index":`, `{ "note": [1], "index": `)))
	if err != nil {
		t.Fatal(err)
	}
	for _, at := range regexp.MustCompile(`\d[,\]}]`).FindAllStringIndex(events, -1) {
		before := events[:at[0]]
		err := verify(before + string(events[at[0]]^1) + events[at[0]+1:])
		event := fmt.Sprintf("event %d: ", strings.Count(before, `"index"`)-1)
		if err == nil || !strings.HasPrefix(err.Error(), event) && !regexp.MustCompile(`"seed":\d+$`).MatchString(before) {
			t.Errorf("a change after %s gave %v", before[max(len(before)-40, 0):], err)
		}
	}
	if err := builder.Verify(book.Round{Payout: 10, Events: []byte(events)}); err == nil {
		t.Error("another payout passed")
	}
}
