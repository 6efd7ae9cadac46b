package approval_test

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/klauspost/compress/zstd"

	"example.com/downbeat/book"
	"example.com/downbeat/internal/analysis/approval"
)

// mode is a mode to be written, with any changes to the text of its files.
type mode struct {
	name          string
	cost          float64
	rows          [][2]uint64 // weight and payout
	table, events func(string) string
}

// fair returns 96.5%.
func fair() mode { return mode{rows: [][2]uint64{{5175, 0}, {4825, 200}}} }

func fairWith(table, events func(string) string) mode {
	m := fair()
	m.table, m.events = table, events
	return m
}

func replacing(old, with string) func(string) string {
	return func(text string) string { return strings.Replace(text, old, with, 1) }
}

func save(t *testing.T, path, text string) string {
	t.Helper()
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func folderOf(t *testing.T, modes ...mode) approval.Folder {
	t.Helper()
	dir := t.TempDir()
	var entries []string
	for _, m := range modes {
		name, table, events := cmp.Or(m.name, "base"), "", ""
		for i, row := range m.rows {
			table += fmt.Sprintf("%d,%d,%d\n", i+1, row[0], row[1])
			events += fmt.Sprintf(`{"id":%d,"payoutMultiplier":%d,"events":["spin"]}`+"\n", i+1, row[1])
		}
		if m.table != nil {
			table = m.table(table)
		}
		if m.events != nil {
			events = m.events(events)
		}
		save(t, filepath.Join(dir, name+".csv"), table)
		save(t, filepath.Join(dir, name+".zst"), string(zstd.EncodeTo(nil, []byte(events))))
		entries = append(entries, fmt.Sprintf(`{"name":"%s","cost":%v,"events":"%[1]s.zst","weights":"%[1]s.csv"}`, name, cmp.Or(m.cost, 1)))
	}
	save(t, filepath.Join(dir, "index.json"), `{"modes":[`+strings.Join(entries, ",")+`]}`)
	index, err := book.ReadIndex(dir)
	if err != nil {
		t.Fatal(err)
	}
	return approval.Folder{Dir: dir, Index: index, Chosen: index}
}

func judgeBy(t *testing.T, rulesPath string, folder approval.Folder) approval.Summary {
	t.Helper()
	rules, err := approval.Read(rulesPath)
	if err != nil {
		t.Fatal(err)
	}
	verdict, err := rules.Judge(t.Context(), folder)
	if err != nil {
		t.Fatal(err)
	}
	return verdict.Summary()
}

func judge(t *testing.T, modes ...mode) approval.Summary {
	t.Helper()
	return judgeBy(t, "", folderOf(t, modes...))
}

// worst returns a rule's largest value, and whether every mode meets it.
func worst(s approval.Summary, name string) (value float64, passes bool) {
	value, passes = math.Inf(-1), true
	for _, rule := range s.Rules {
		if rule.Name == name {
			value, passes = max(value, rule.Value), passes && rule.Passes
		}
	}
	return value, passes
}

func inUTF16(text string) string {
	return "\xff\xfe" + strings.Join(strings.Split(text, ""), "\x00") + "\x00"
}

func TestWhatBlocksABook(t *testing.T) {
	const (
		unsound   = "The files are not sound"
		badEvents = "Byte-order mark or bad UTF-8 in events"
		badTable  = "Blank or quoted lines in a table"
	)
	returning := func(millionths uint64) mode { return mode{rows: [][2]uint64{{2e6 - millionths, 0}, {millionths, 200}}} }
	var many []mode
	for i := range 21 {
		many = append(many, mode{name: fmt.Sprint("m", i), rows: fair().rows})
	}
	for name, c := range map[string]struct {
		modes   []mode
		blocker string
	}{
		"a fair book":            {[]mode{fair()}, ""},
		"CRLF and blank events":  {[]mode{fairWith(replacing("\n", "\r\n"), replacing("\n", "\r\n\n"))}, ""},
		"a table's mark":         {[]mode{fairWith(replacing("", "\ufeff"), nil)}, ""},
		"a payout of true":       {[]mode{fairWith(nil, replacing(":200", ":true"))}, unsound},
		"a repeated id":          {[]mode{fairWith(nil, replacing(`"id":2`, `"id":1`))}, unsound},
		"the events' mark":       {[]mode{fairWith(nil, replacing("", "\ufeff"))}, badEvents},
		"events in UTF-16":       {[]mode{fairWith(nil, inUTF16)}, badEvents},
		"events in Latin-1":      {[]mode{fairWith(nil, replacing("spin", "d\xe9"))}, badEvents},
		"a blank last line":      {[]mode{fairWith(replacing("200\n", "200\n\n"), nil)}, badTable},
		"two carriage returns":   {[]mode{fairWith(replacing("\n", "\r\r\n"), nil)}, badTable},
		"an empty row":           {[]mode{fairWith(replacing("\n", "\n,,\n"), nil)}, badTable},
		"quotes":                 {[]mode{fairWith(replacing("5175", `"5175"`), nil)}, badTable},
		"a table in UTF-16":      {[]mode{fairWith(inUTF16, nil)}, badTable},
		"no events":              {[]mode{fairWith(nil, replacing(`"spin"`, " "))}, "Rounds with no events"},
		"off the step, undrawn":  {[]mode{{rows: append(fair().rows, [2]uint64{0, 125})}}, "Payouts off the 0.1x step"},
		"20 modes":               {many[:20], ""},
		"21 modes":               {many, "Number of modes"},
		"96.7049%":               {[]mode{returning(967_049)}, ""},
		"96.705%":                {[]mode{returning(967_050)}, "RTP"},
		"95.995%":                {[]mode{returning(959_950)}, ""},
		"95.9949%":               {[]mode{returning(959_949)}, "RTP"},
		"no mode at 1x":          {[]mode{{cost: 2, rows: [][2]uint64{{5175, 0}, {4825, 400}}}}, "Cost of the cheapest mode"},
		"a deviation of 0.6":     {[]mode{{rows: [][2]uint64{{140, 0}, {195, 120}, {165, 150}}}}, ""},
		"a steady mode at 1x":    {[]mode{fair(), {name: "flat", rows: [][2]uint64{{35, 0}, {965, 100}}}}, "Standard deviation of the base mode"},
		"no template at 3 stars": {[]mode{fair(), {name: "buy", cost: 50_000, rows: [][2]uint64{{9035, 0}, {965, 5e7}}}}, "Bet template at three stars"},
	} {
		got := judge(t, c.modes...)
		if strings.Join(got.Blockers, ";") != c.blocker || got.Passes != (c.blocker == "") || got.Sound != (c.blocker != unsound) {
			t.Errorf("%s: %s", name, got.Headline)
		}
	}
}

func TestEventsThatAreMissingOrTooLargeBlock(t *testing.T) {
	folder := folderOf(t, fair())
	path := folder.Index[0].EventsPath
	limit := strings.Replace(string(approval.DefaultText()), "4_200_000_000", "10", 1)
	if got := judgeBy(t, save(t, filepath.Join(t.TempDir(), "rules.toml"), limit), folder); !strings.Contains(got.Headline, "Bytes in") {
		t.Errorf("got %s", got.Headline)
	}
	if err := os.Remove(path); err != nil {
		t.Fatal(err)
	}
	for _, rules := range []string{"", "testdata/version1.toml"} {
		got := judgeBy(t, rules, folder)
		if value, _ := worst(got, "Rounds with no events"); got.Verdict != "blocked" || len(got.Faults) != 1 || value == 0 {
			t.Errorf("got %+v", got)
		}
	}
}

func TestTheGamesOwnCheckJudgesSoundness(t *testing.T) {
	folder := folderOf(t, fair())
	folder.CheckOf = func(book.Mode) func(book.Round) error {
		return func(book.Round) error { return errors.New("loaded die") }
	}
	if got := judgeBy(t, "", folder); got.Sound || len(got.Faults) != 2 {
		t.Errorf("got %+v", got)
	}
}

func TestCVaRTakesTheWholePayoutOnItsEdge(t *testing.T) {
	for top, want := range map[uint64]float64{
		5:  (5*1500 + 2000) / 2005.0,
		10: (10*1500 + 2000) / 2010.0, // exactly 0.1%
		11: 1500,
	} {
		got := judge(t, mode{rows: [][2]uint64{{8000 - top, 0}, {2000, 100}, {top, 150_000}}})
		if value, _ := worst(got, "Mean of the top 0.1%"); value != want {
			t.Errorf("with a top weight of %d it is %v, want %v", top, value, want)
		}
	}
	// One part in 10^18 decides it, which is past a float's digits.
	got := judge(t, mode{rows: [][2]uint64{{999e15 - 1, 100}, {1e15 + 1, 150_000}}})
	if value, _ := worst(got, "Mean of the top 0.1%"); value != 1500 {
		t.Errorf("got %v", value)
	}
}

func TestFailedClassesSetTheLargestBet(t *testing.T) {
	got := judge(t, fair(), mode{name: "super", cost: 20_000, rows: [][2]uint64{{4, 0}, {1, 9_650_000}}})
	liability, passes := worst(got, "Those two together, in bets")
	if liability != 19_300 || passes || len(got.Ratings[0].FailedClasses) != 5 ||
		!slices.Equal(got.Ratings[1].FailedClasses, []string{"Cost", "CVaR", "Tail liability", "Tail chance"}) ||
		got.Headline != "Can be submitted. The largest bet is none (no template fits) at two stars and $2.50 at three stars." {
		t.Errorf("got %+v", got)
	}
	// 70,000x fails only Payout at two stars, whose cap falls to $10,000,000. At three it is $50,000,000.
	got = judge(t, mode{rows: [][2]uint64{{5175e5, 0}, {4825e5, 200}, {1, 7_000_000}}})
	if !strings.HasSuffix(got.Headline, "is $142.85 at two stars and $714.28 at three stars.") {
		t.Errorf("got %s", got.Headline)
	}
}

func TestAdviceNeverBlocks(t *testing.T) {
	got := judge(t, mode{rows: [][2]uint64{{985_000, 0}, {5000, 20}, {10_000, 9640}, {0, 50}, {0, 500_000}}})
	for name, want := range map[string]float64{"Hit rate": 0.015, "Gaps in the range of wins": 7, "Chance of the likeliest round": 0.985} {
		if value, passes := worst(got, name); value != want || passes {
			t.Errorf("%s is %v, and passes is %v", name, value, passes)
		}
	}
	if zeros, _ := worst(got, "Rounds of weight 0"); zeros != 2 || got.Verdict != "submittable" {
		t.Errorf("%v zero weights: %s", zeros, got.Headline)
	}
	if _, passes := worst(judge(t, mode{rows: [][2]uint64{{49, 0}, {1, 4820}}}), "Hit rate"); !passes {
		t.Error("a win in 50 is too few")
	}
}

func TestOneModeIsNotTheWholeBook(t *testing.T) {
	folder := folderOf(t, fair(), mode{name: "bonus", cost: 100, rows: [][2]uint64{{1, 9650}}})
	folder.Chosen = folder.Index[1:]
	got := judgeBy(t, "", folder)
	if got.Verdict != "partial" || !got.Passes || !slices.Equal(got.UnreadModes, []string{"base"}) || !strings.Contains(got.Headline, "at most") {
		t.Errorf("got %+v", got)
	}
}

func TestRulesOfVersion1KeepTheirMeaning(t *testing.T) {
	base := mode{rows: [][2]uint64{{8000, 0}, {1994, 105}, {5, 5000}, {1, 1_000_000}}}
	got := judgeBy(t, "testdata/version1.toml", folderOf(t, base, mode{name: "bonus", cost: 100, rows: [][2]uint64{{1, 9600}}}))
	const rtp = (1994*1.05 + 250 + 10_000) / 10_000
	std := math.Sqrt((1994*1.05*1.05+5*2500+1e8)/10_000 - rtp*rtp)
	values := []float64{
		rtp, rtp - 0.96, 1, 1, 10_000, 1e-4, 0.2, std, 1, 11, 0.8,
		10_000, 1, std, 1025.42, 1025.42, 1.025, 1, 2.025, 1e-4, 1e-4, 0, 0, 0,
	}
	failing, position := []int{0, 1, 8, 9, 10, 13, 14, 16, 17, 18}, 0
	for _, rule := range got.Rules {
		if rule.Mode == "bonus" {
			continue
		}
		if math.Abs(rule.Value-values[position]) > 1e-9 || rule.Passes == slices.Contains(failing, position) ||
			(rule.Kind == "risk") != (position > 10) || (rule.Kind == "required") != (position <= 10) {
			t.Errorf("got %+v, want %v", rule, values[position])
		}
		position++
	}
	if position != len(values) || got.Passes {
		t.Errorf("%d rules: %s", position, got.Headline)
	}
	almost := mode{rows: [][2]uint64{{52e13 + 1, 0}, {48e13 - 1, 200}}}
	if _, passes := worst(judgeBy(t, "testdata/version1.toml", folderOf(t, almost)), "RTP"); !passes {
		t.Error("an RTP weighed to 0.96 fails")
	}
}

func TestRulesOfVersion2KeepTheirMeaning(t *testing.T) {
	got := judgeBy(t, "testdata/version2.toml", folderOf(t, fair()))
	if got.Headline != "Can be submitted. The largest bet is $150 at one star and $400 at 5 stars." {
		t.Errorf("got %s", got.Headline)
	}
}

func TestSlipsInRulesAreExplained(t *testing.T) {
	for _, c := range []struct{ old, with, message string }{
		{"version = 2", "version = 3", "from a later release"},
		{"version = 2", "", "need version = 2"},
		{`kind = "advice"`, `kind = "hint"`, "must be publishing, submission, advice or risk"},
		{`kind = "risk"`, "risk = true", "in place of risk = true"},
		{`kind = "risk"`, `kind = "advice"`, "only a risk has a class"},
		{`kind = "advice", name = "Rounds of`, `kind = "submission", name = "`, "wanted is only for advice"},
		{"[50, 60]", "[50]", "for each of the 2 ratings"},
		{"places = 4", "places = 400", "from 0 to 12"},
		{"most = 20 ", "most = nan ", "not a figure"},
		{"share = 0.001, ", "", "needs a share"},
		{`measure = "std"`, `measure = "largestBet"`, "cannot be a risk"},
		{", 5_000]\n", "]\n", "0 to 6 failed classes"},
		{", 5_000]\n", ", -1]\n", "from 0 up"},
		{"stars = 3", "stars = 2", "more stars than 2"},
		{"most = 1_000\n", "", "need templates"},
	} {
		path := save(t, filepath.Join(t.TempDir(), "rules.toml"), replacing(c.old, c.with)(string(approval.DefaultText())))
		if _, err := approval.Read(path); err == nil || !strings.Contains(err.Error(), c.message) {
			t.Errorf("with %q: got %v, want %q", c.with, err, c.message)
		}
	}
}
