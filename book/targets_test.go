package book_test

import (
	"bufio"
	"context"
	"fmt"
	"math"
	"math/big"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/klauspost/compress/zstd"

	"example.com/downbeat/book"
	"example.com/downbeat/internal/analysis/approval"
)

const targetsVersion1 = `version = 1

[modes.base]
rtp = 0.965
hitRate = '1/3.5'
maxWinChance = '1/1000000'
std = { min = 8, max = 12 }
roundChanceLimit = '1%'
riskStars = 3

[[modes.base.groups]]
name = 'free games'
key = {criteria = 'freegame'}
chance = '1/200'
rtp = 0.37

[[modes.base.groups]]
name = 'retriggers'
event = 'retrigger'
chance = { max = '1/2000' }

[[modes.base.groups]]
name = 'big wins'
payout = { min = 100, max = 1000 }
chance = { min = '1/5000' }
`

func readTargets(tb testing.TB, text string) (map[string]book.Targets, error) {
	tb.Helper()
	path := filepath.Join(tb.TempDir(), "targets.toml")
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		tb.Fatal(err)
	}
	return book.ReadTargets(path)
}

// slot writes a folder as the platform's SDK does: every weight is 1, and a tenth of the rounds have free games.
func slot(tb testing.TB, rounds int) book.Index {
	tb.Helper()
	dir, random := tb.TempDir(), rand.New(rand.NewPCG(1, 2))
	var events, table strings.Builder
	packer, _ := zstd.NewWriter(&events)
	lines := bufio.NewWriter(packer)
	for id := range rounds {
		criteria, payout, spins := "basegame", 10*random.IntN(1<<random.IntN(9))*(id%2), 1
		if id%10 == 9 {
			criteria, payout, spins = "freegame", 10*min(50+random.IntN(1<<(6+random.IntN(11))), 50_000), 10
		}
		fmt.Fprintf(lines, `{"id": %d, "payoutMultiplier": %d, "events": [`, id, payout)
		for spin := range spins {
			fmt.Fprintf(lines, `{"index": %d, "type": "reveal", "board": [`, spin)
			for range 5 {
				fmt.Fprintf(lines, `[{"name": "L%d"}, {"name": "H%d"}, {"name": "L%d"}], `, random.IntN(5), random.IntN(4), random.IntN(5))
			}
			fmt.Fprint(lines, `[]]}, `)
		}
		if id%70 == 9 {
			fmt.Fprint(lines, `{"type": "retrigger"}, `)
		}
		fmt.Fprintf(lines, `{"type": "finalWin", "amount": %d}], "criteria": %q}`+"\n", payout, criteria)
		fmt.Fprintf(&table, "%d,1,%d\n", id, payout)
	}
	_, _ = lines.Flush(), packer.Close() // memory takes every write
	index := `{"modes": [{"name": "base", "cost": 1.0, "events": "base.zst", "weights": "base.csv"}]}`
	for name, text := range map[string]string{"index.json": index, "base.zst": events.String(), "base.csv": table.String()} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644); err != nil {
			tb.Fatal(err)
		}
	}
	modes, err := book.ReadIndex(dir)
	if err != nil {
		tb.Fatal(err)
	}
	return modes
}

func reweigh(tb testing.TB, modes book.Index, targets book.Targets) (string, book.Move, error) {
	dir := tb.TempDir()
	moves, err := book.ReweighTo(context.Background(), dir, modes, func(book.Mode) *book.Targets { return &targets }, book.Options{})
	return dir, append(moves, book.Move{})[0], err
}

func TestAFolderIsWeighedToAFileOfTargets(t *testing.T) {
	targets, err := readTargets(t, targetsVersion1)
	if err != nil {
		t.Fatal(err)
	}
	if text := "version = 1\n\n[modes.base]\n" + string(targets["base"].TOML("modes.base")); text != targetsVersion1 {
		t.Errorf("it is written back as\n%s", text)
	}
	dir, move, err := reweigh(t, slot(t, 3000), targets["base"])
	if err != nil {
		t.Fatal(err)
	}
	rows, _, _ := readAll(dir)
	var free, freeRTP, retriggers float64
	for _, row := range rows {
		if chance := float64(row.Weight) / 1e15; row.ID%10 == 9 {
			free, freeRTP = free+chance, freeRTP+chance*float64(row.Payout)/100
			if row.ID%70 == 9 {
				retriggers += chance
			}
		}
	}
	if math.Abs(free-0.005) > 1e-12 || math.Abs(freeRTP-0.37) > 1e-9 || retriggers > 0.0005 || retriggers < 0.000499 {
		t.Errorf("free games have a chance of %v and an RTP of %v, and retriggers a chance of %v", free, freeRTP, retriggers)
	}
	if was, is := move.Before.Groups[0], move.After.Groups[0]; was.Rounds != 300 || math.Abs(was.Chance-0.1)+math.Abs(is.RTP-freeRTP) > 1e-9 {
		t.Errorf("the move says %+v and %+v", was, is)
	}
}

func TestSlipsInAFileOfTargetsAreNamed(t *testing.T) {
	const group = "[[modes.base.groups]]\nname = 'a'\n"
	for text, want := range map[string]string{
		"version = 2\n[modes.base]\nrtp = 0.9":               "from a later release",
		"version = 2\nrtp = 0.9\n[[formats]]":                "not a file of targets",
		"[modes.base]\nrtp = 0.965\nRTP = 0.94":              `line 3: "RTP" and "rtp" are one key`,
		"[modes.base]\nrtp = 0,965":                          "decimal comma",
		"[modes.base]\nhitRate = '1/2.000'":                  "thousands",
		"version = 1":                                        "no targets",
		"[modes.base]\nrtp = 96.5":                           `"50%"`,
		"[modes.base]\nrtp = '0,965'":                        `line 2`,
		"[modes.base]\nrtp = -1":                             "no sign",
		"[modes.base]\nrtp = nan":                            "not a figure",
		"[modes.base]\nrtp = '1e999999999'":                  "not a figure",
		"[modes.base]\nrtp = 0":                              "above 0",
		"[modes.base]\nhitRate = '1/0'":                      "divides by zero",
		"[modes.base]\nhitRate = 1/3.5":                      "in quotes",
		"[modes.base]\nstd = [8, 12]":                        "{ min =",
		"[modes.base]\nstd = { min = 12, max = 8 }":          "above its max",
		"[modes.base]\nstd = { least = 8 }":                  "min, max",
		"[modes.base]\nstd = { min = 'eight' }":              `std is at least eight`,
		"[modes.base]\nriskStars = 1":                        "2 or 3",
		"[modes.base]\nrtp = 0.9\n[modes.BASE]\nrtp = 0.8":   "one mode",
		"[modes.base]":                                       "no targets",
		group + "chance = 0.1":                               "needs a key, an event, a payout or a kind",
		group + "event = 'e'\nchance = 200":                  `odds "1/200"`,
		group + "key = { criteria = ['a', 'b'] }":            "must be given text",
		group + "event = 'e'\n" + group + "event = 'f'":      "two groups",
		"[[modes.base.groups]]\nevent = 'e'\nchance = '1/2'": "needs a name",
	} {
		if _, err := readTargets(t, text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

func TestAGroupGoesByMeaningAndNotBySpelling(t *testing.T) {
	const events = `[7, {}, {"note": "free", "inner": {"type": "deep"}}, {"type": "fr\u0065e & easy"}]`
	round := book.Round{
		Payout: 250, Events: []byte(events),
		Text: []byte(`{"events": ` + events + `, "crit\u0065ria": "0", "level": 3.0, "bought": true, "id": 9007199254740993}`),
	}
	for _, c := range []struct {
		group book.Group
		has   bool
	}{
		{book.Group{Event: "free & easy"}, true},
		{book.Group{Event: "free"}, false},
		{book.Group{Event: "deep"}, false},
		{book.Group{Key: map[string]any{"criteria": "0", "level": 3, "bought": true}}, true},
		{book.Group{Key: map[string]any{"criteria": 0}}, false},
		{book.Group{Key: map[string]any{"note": "free"}}, false},
		{book.Group{Key: map[string]any{"id": int64(9007199254740992)}}, false},
		{book.Group{Payout: book.Exactly("2.5")}, true},
		{book.Group{Payout: book.Range{Min: "2.501"}}, false},
		{book.Group{Payout: book.Range{Max: "2.499"}}, false},
		{book.Group{Payout: book.Range{Max: "1e30"}, Event: "free"}, false},
	} {
		if has, err := c.group.Selector(); err != nil || has(round) != c.has {
			t.Errorf("%+v: got %v, or not %v", c.group, err, c.has)
		}
	}
}

// The limits that weighing holds are fixed, and the approval rules are data. For now they must agree.
func TestRiskStarsPassTheRiskChecks(t *testing.T) {
	rules, err := approval.Read("")
	if err != nil {
		t.Fatal(err)
	}
	for _, cost := range []book.Multiple{100, 150, 1_000_00} {
		for column, stars := range []int{2, 3} {
			failed := func(riskStars int) []string {
				design, dir := dice("wild"), t.TempDir()
				design.Cost, design.Target = cost, book.Target{}
				design.Bands = append(design.Bands, book.Band{Min: 45_000_00, Max: 50_000_00, Share: 1, Chance: 4e9})
				design.Bands[1].Max = 4 * cost
				design.Targets = []book.Targets{{RTP: book.Exactly("0.965"), RiskStars: riskStars}}
				if err := generate(dir, book.Options{}, design); err != nil {
					t.Fatal(err)
				}
				modes, _ := book.ReadIndex(dir)
				verdict, err := rules.Judge(t.Context(), approval.Folder{Dir: dir, Index: modes, Chosen: modes})
				if err != nil {
					t.Fatal(err)
				}
				return verdict.Summary().Ratings[column].FailedClasses
			}
			if free, held := failed(0), failed(stars); len(free) == 0 || len(held) > 0 {
				t.Errorf("at a cost of %vx and %d stars, %v fail with no limits, and %v with them", cost, stars, free, held)
			}
		}
	}
}

func TestEachOfADesignsTargetsIsMetInTurn(t *testing.T) {
	sixes := book.Group{Name: "sixes", Where: func(r book.Round) bool { return strings.Contains(string(r.Events), "6") }, Chance: book.Exactly("1/50")}
	second := book.Targets{RTP: book.Exactly("0.9"), Groups: []book.Group{sixes}}
	design, first, both := dice("base"), t.TempDir(), t.TempDir()
	if err := generate(first, book.Options{}, design); err != nil {
		t.Fatal(err)
	}
	design.Targets = []book.Targets{second}
	if err := generate(both, book.Options{}, design); err != nil {
		t.Fatal(err)
	}
	modes, _ := book.ReadIndex(first)
	weighed, move, err := reweigh(t, modes, second)
	if err != nil || !reflect.DeepEqual(contents(t, weighed), contents(t, both)) || !sixes.Chance.Holds(move.After.MaxWin().Chance) {
		t.Errorf("got %v, or other bytes, or a chance of %v", err, move.After.MaxWin().Chance)
	}
}

func TestATargetGivesOneTableHoweverItIsStated(t *testing.T) {
	modes, dir := slot(t, 200), t.TempDir()
	target := book.Target{RTP: big.NewRat(965, 1000), HitRate: big.NewRat(2, 7)}
	if err := book.Reweigh(t.Context(), dir, modes, func(book.Mode) *book.Target { return &target }, book.Options{}); err != nil {
		t.Fatal(err)
	}
	other, move, err := reweigh(t, modes, book.Targets{RTP: book.Exactly("96.5%"), HitRate: book.Exactly("1/3.5")})
	if err != nil || !reflect.DeepEqual(contents(t, dir), contents(t, other)) || math.Abs(move.After.RTP-0.965) > 1e-9 {
		t.Errorf("got %v, or other bytes, or an RTP of %v", err, move.After.RTP)
	}
}

func BenchmarkAMillionRounds(b *testing.B) {
	modes := slot(b, 1_000_000)
	b.Run("verify", func(b *testing.B) {
		for b.Loop() {
			if _, err := modes[0].Verify(b.Context(), book.VerifyOptions{}); err != nil {
				b.Fatal(err)
			}
		}
	})
	b.Run("weigh", func(b *testing.B) {
		targets, _ := readTargets(b, targetsVersion1)
		for b.Loop() {
			if _, _, err := reweigh(b, modes, targets["base"]); err != nil {
				b.Fatal(err)
			}
		}
	})
}
