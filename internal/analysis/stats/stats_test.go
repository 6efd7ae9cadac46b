package stats_test

import (
	"encoding/csv"
	"encoding/json"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/klauspost/compress/zstd"

	"example.com/downbeat/book"
	"example.com/downbeat/internal/analysis/stats"
)

// round has one event, whose type is its kind.
type round struct {
	id, weight    uint64
	payout, built book.Multiple
	kind          string
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func inquiryOf(t *testing.T, rounds ...round) *stats.Inquiry {
	t.Helper()
	dir := t.TempDir()
	files := book.Mode{Name: "base", Cost: 100, EventsPath: filepath.Join(dir, "events"), TablePath: filepath.Join(dir, "table")}
	var events, table []byte
	for _, r := range rounds {
		const line = `{"id":%d,"payoutMultiplier":%d,"events":[{"type":%q,"built":%d}]}` + "\n"
		events = fmt.Appendf(events, line, r.id, r.payout, r.kind, r.built)
		table = fmt.Appendf(table, "%d,%d,%d\n", r.id, r.weight, r.payout)
	}
	check(t, os.WriteFile(files.EventsPath, zstd.EncodeTo(nil, events), 0o600))
	check(t, os.WriteFile(files.TablePath, table, 0o600))
	type event struct {
		Type  string
		Built book.Multiple
	}
	first := func(events []byte) event {
		var list [1]event
		_ = json.Unmarshal(events, &list) // they were written above
		return list[0]
	}
	return &stats.Inquiry{
		Files: files, KindName: "kind",
		KindOf: func(_ string, events []byte) string { return first(events).Type },
		Built:  func(events []byte) book.Multiple { return first(events).Built },
	}
}

func read(t *testing.T, inquiry *stats.Inquiry) stats.Mode {
	t.Helper()
	mode, err := inquiry.Read(t.Context(), nil)
	check(t, err)
	return mode
}

// sample has its ids out of order, and a round that is never drawn.
var sample = []round{
	{id: 5, weight: 70, built: 50},
	{id: 4, weight: 20, payout: 150, built: 150, kind: "line"},
	{id: 3, weight: 8, payout: 400, built: 200, kind: "free"},
	{id: 9, weight: 2, payout: 1700, built: 400, kind: "free"},
	{id: 1, weight: 0, payout: 90000, built: 900, kind: "free"},
}

func TestGroupsAndTheModeAreHeldToTheirTargets(t *testing.T) {
	inquiry := inquiryOf(t, sample...)
	inquiry.Targets = book.Targets{
		RTP: book.Exactly("0.9600009"), HitRate: book.Exactly("0.3000004"), MaxWinChance: book.Range{Min: "1/50"},
		RoundChanceLimit: "0.7",
		Groups: []book.Group{
			{Name: "free", Event: "free", Chance: book.Exactly("1/10"), RTP: book.Range{Max: "0.65"}},
			{Name: "small", Payout: book.Range{Min: "1", Max: "4"}},
			{Name: "none", Event: "wild", Chance: book.Exactly("0.1")},
		},
	}
	mode := read(t, inquiry)
	var got []string
	for _, goal := range mode.Goals {
		got = append(got, fmt.Sprint(goal.Figure, " ", goal.Value, goal.Met))
	}
	for _, group := range mode.Groups {
		got = append(got, fmt.Sprint(group.Name, " ", group.Rounds, group.Chance, group.RTP))
		for _, goal := range group.Goals {
			got = append(got, fmt.Sprint(goal.Figure, " ", goal.Met))
		}
	}
	want := []string{
		"rtp 0.96 true", "hitRate 0.3 false", "maxWinChance 0.02 true", "roundChanceLimit 0.7 false",
		"free 2 0.1 0.66", "chance true", "rtp false", "small 2 0.28 0.62", "none 0 0 0", "chance false",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestOnlyTheLastWeighingsTargetsStand(t *testing.T) {
	half := book.Exactly("0.5")
	got := stats.Standing(
		book.Targets{RTP: half, Groups: []book.Group{{Name: "a", Chance: half}, {Name: "b", Chance: half}}},
		book.Targets{Groups: []book.Group{{Name: "B", RTP: half}}},
	)
	var open book.Range
	if g := got.Groups; got.RTP != open || len(g) != 2 || g[0].RTP != half || g[1].Name != "a" || g[1].Chance != open {
		t.Errorf("got %+v", got)
	}
}

func TestBandsThatOverlapAreJoined(t *testing.T) {
	inquiry := inquiryOf(t, sample...)
	inquiry.Bands = []book.Band{{Min: 200, Max: 500, Chance: 1}, {Chance: 6}, {Min: 100, Max: 200, Chance: 1}}
	var got []string
	for _, band := range read(t, inquiry).Bands {
		got = append(got, fmt.Sprint(band.Name, " ", band.Designed, band.Chance))
	}
	if want := []string{"0x 0.75 0.7", "1x to 5x 0.25 0.28", "in no band 0 0.02"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestTheChanceOfAWinIsComparedExactly(t *testing.T) {
	const many = 1 << 61 // a float cannot tell this from one more
	for lastLoss, wantFalls := range map[uint64]int{many - 1: 0, many: 0, many + 1: 1} {
		built := read(t, inquiryOf(t,
			round{id: 1, weight: many}, round{id: 2, weight: many, payout: 100},
			round{id: 3, weight: lastLoss, built: 200}, round{id: 4, weight: many, payout: 200, built: 200},
			round{id: 5, built: 300},
		)).Built
		if built.Falls != wantFalls || built.NeverFalls != (wantFalls == 0) || len(built.Steps) != 2 {
			t.Errorf("with a loss of weight %d: %+v", lastLoss, built)
		}
	}
}

func TestTheDeepestFallMaySpanSteps(t *testing.T) {
	built := read(t, inquiryOf(t,
		round{id: 1, weight: 10}, round{id: 2, weight: 3, payout: 100, built: 100}, round{id: 3, weight: 2, payout: 200, built: 200},
		round{id: 4, weight: 4, built: 300}, round{id: 5, weight: 1, payout: 400, built: 400},
	)).Built
	var chances []float64
	for _, step := range built.Steps {
		chances = append(chances, step.WinChance)
	}
	fall := built.DeepestFall.From.Multiplier + " to " + built.DeepestFall.To.Multiplier
	if !slices.Equal(chances, []float64{0.3, 0.6, 3.0 / 7, 0.2, 1}) || built.Falls != 2 || fall != "1 to 3" {
		t.Errorf("got %v and %+v", chances, fall)
	}
}

func TestCompare(t *testing.T) {
	with := func(change func(rounds []round) []round) *stats.Inquiry {
		return inquiryOf(t, change(slices.Clone(sample))...)
	}
	for name, c := range map[string]struct {
		b    *stats.Inquiry
		want string
	}{
		"weights doubled, in another order": {with(func(r []round) []round {
			for i := range r {
				r[i].weight *= 2
			}
			slices.Reverse(r)
			return r
		}), "{5 0 0 0} true 0.000"},
		"weight moved":      {with(func(r []round) []round { r[0].weight, r[1].weight = 65, 25; return r }), "{5 0 0 0} false 0.050"},
		"an event changed":  {with(func(r []round) []round { r[1].built++; return r }), "{4 1 0 0} false 0.000"},
		"a round's id gone": {with(func(r []round) []round { r[4].id = 77; return r }), "{4 0 1 1} false 0.000"},
		"no such mode":      {nil, "{0 0 5 0} false 0.000"},
	} {
		pair, err := stats.Compare(t.Context(), inquiryOf(t, sample...), c.b, nil)
		check(t, err)
		if got := fmt.Sprintf("%v %v %.3f", pair.Rounds, pair.SameChances, pair.Moved); got != c.want {
			t.Errorf("%s: got %s", name, got)
		}
	}
}

func sheetOf(t *testing.T, modes ...stats.Mode) string {
	t.Helper()
	var text strings.Builder
	check(t, stats.Book(modes).WritePAR(&text, "Covers the sample"))
	return text.String()
}

func recordsOf(t *testing.T, sheet string) [][]string {
	t.Helper()
	records, err := csv.NewReader(strings.NewReader(sheet)).ReadAll()
	check(t, err)
	return records
}

func TestAPARSheetAddsUp(t *testing.T) {
	inquiry := inquiryOf(t, sample...)
	inquiry.Bands = []book.Band{{Chance: 3}, {Min: 100, Max: 500, Chance: 1}}
	sheet := sheetOf(t, read(t, inquiry))
	version1, err := os.ReadFile("testdata/v1/par.csv")
	check(t, err)
	records := recordsOf(t, sheet)
	if sheet != string(version1) {
		t.Errorf("the sheet is\n%s", sheet)
	}
	sum := func(table, column string) (total float64) {
		for _, record := range records {
			if value, err := strconv.ParseFloat(record[slices.Index(records[0], column)], 64); err == nil && record[1] == table {
				total += value
			}
		}
		return total
	}
	for _, table := range []string{"total", "range", "kind", "band", "payout"} {
		for column, want := range map[string]float64{"Rounds (unweighted)": 4, "Weight": 100, "Chance": 1, "RTP": 0.96} {
			if got := sum(table, column); math.Abs(got-want) > 1e-12 {
				t.Errorf("%s: %s adds up to %v", table, column, got)
			}
		}
	}
	const variance = 0.2*1.5*1.5 + 0.08*4*4 + 0.02*17*17 - 0.96*0.96
	if math.Abs(sum("payout", "Variance")-variance)+math.Abs(sum("total", "Variance")-variance) > 1e-12 {
		t.Errorf("the variance is not %v in\n%s", variance, sheet)
	}
}

func TestNamesStayTextInASpreadsheet(t *testing.T) {
	mode := read(t, inquiryOf(t, sample...))
	for name, want := range map[string]string{
		"=1+2": "'=1+2", "+x": "'+x", "-x": "'-x", "@x": "'@x", " =x": "' =x", "1-2": "'1-2", "007": "'007", "1e5": "'1e5",
		"Mar-1": "'Mar-1", "SEPT2": "'SEPT2", "true": "'true", "'quoted": "''quoted", "a;=1": "a;'=1", "a\n=1": "a\ufffd=1",
		"free games": "free games", `a,"b"`: `a,"b"`, "bonus_2": "bonus_2", "büy": "büy",
	} {
		mode.Name, mode.Kinds = name, []stats.Part{{Name: name}}
		sheet, marked := strings.CutPrefix(sheetOf(t, mode), "\ufeff")
		found := slices.ContainsFunc(recordsOf(t, sheet), func(cells []string) bool { return cells[0] == want && cells[2] == want })
		if !found || marked != strings.ContainsAny(want, "ü\ufffd") {
			t.Errorf("%q is not %q in\n%s", name, want, sheet)
		}
	}
}
