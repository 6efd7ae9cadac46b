package app_test

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"example.com/downbeat/app"
	"example.com/downbeat/rehearse"
	"example.com/downbeat/sim"
	"example.com/downbeat/stage"
)

func TestTheStandardAudit(t *testing.T) {
	game := dice("dice")
	dir, page := booksOf(t, game), filepath.Join(t.TempDir(), "audit.html")
	type summary struct {
		Rounds, CleanRounds int
		Measures            map[string]struct{ Takes, Least, Most float64 }
		Modes               []summary
		Baseline            *summary
	}
	var got summary
	text := expect(t, game, 0, "", "audit", dir, "--json", "--baseline", "--html", page)
	check(t, json.Unmarshal([]byte(text), &got))
	if tenths := got.Measures["tenths"]; got.CleanRounds != 80 || tenths.Takes != 80 || tenths.Least != 0.1 || tenths.Most != 0.6 {
		t.Errorf("got %+v", got)
	}
	if len(got.Modes) != 2 || got.Modes[1].Rounds != 40 || got.Baseline.Rounds != 80 || got.Baseline.CleanRounds != 40 {
		t.Errorf("the modes are %+v, and the baseline is %+v", got.Modes, got.Baseline)
	}
	if plots := strings.Count(read(t, page), "<svg"); plots != 2 {
		t.Errorf("the page has %d plots", plots)
	}
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(7))
	if expect(t, game, 0, "", "audit", dir, "--json", "--baseline") != text {
		t.Error("the findings depend on the number of cores")
	}
}

func TestOneFaultyTakeFailsAnAuditAndCanBeSeenAgain(t *testing.T) {
	game := dice("dice")
	dir := booksOf(t, game)
	got := expect(t, game, 1, "Audit of a sample FAILS in plain: faults in 1 of 40 rounds\n", "audit", dir, "--mode", "plain", "--take", "960")
	if want := "dice perform '" + dir + "' --mode plain --id 40 --take 1000\n"; !strings.HasSuffix(got, want) {
		t.Errorf("got\n%s", got)
	}
	expect(t, game, 0, "Not clean: the die is on its edge.", "perform", dir, "--mode", "plain", "--id", "40", "--take", "1000")
}

func TestPerformReadsARoundOrItsEvents(t *testing.T) {
	game := dice("dice")
	for _, text := range []string{`{"id":1,"events":[{"pips":4}]}`, "\ufeff[\r\n{\"pips\":4}\r\n]\r\n"} {
		expect(t, game, 0, "tenths  0.4", "perform", write(t, text, t.TempDir(), "round.json"))
	}
	expect(t, game, 1, "round.json: no die in {}", "perform", write(t, "{}", t.TempDir(), "round.json"))
}

func TestAReviewJudgesAModeAsPlayersMeetIt(t *testing.T) {
	game := dice("dice")
	game.Review = func(mode string, samples []app.Sample) []string {
		var sixes float64
		for _, sample := range samples {
			if sample.Measures["tenths"] == 0.6 {
				sixes += sample.Chance
			}
		}
		if mode == "plain" {
			return nil
		}
		return []string{fmt.Sprintf("%.0f%% sixes, in rounds %d to %d", 100*sixes, samples[0].ID, samples[39].ID)}
	}
	dir := booksOf(t, game) // half of its rounds are sixes
	expect(t, game, 1, "fancy falls short as a whole\n32% sixes, in rounds 1 to 40", "audit", dir)
	expect(t, game, 1, "Audit FAILS in fancy\n", "audit", dir)
	expect(t, game, 1, `"passes": false`, "audit", dir, "--json")
	expect(t, game, 0, "40 of 40", "audit", dir, "--mode", "plain")
}

func TestASurveyComparesAllModesWithTheirFirstTries(t *testing.T) {
	game := dice("dice")
	game.Perform = func(take stage.Take) (stage.Performance, error) {
		return stage.Performance{Summary: take.Unrehearsed}, nil
	}
	game.Survey = func(shown, firstTries []app.Sample) []app.Finding {
		finding := app.Finding{Heading: "Order", Notes: []string{"Who comes last?"}, Table: [][]string{{"Mode", "Round", "First try"}}}
		for _, last := range []app.Sample{shown[len(shown)-1], firstTries[len(firstTries)-1]} {
			finding.Table = append(finding.Table, []string{last.Mode, fmt.Sprint(last.ID), fmt.Sprint(last.Summary)})
		}
		if len(shown) == 80 {
			finding.Faults = []string{"there are too many"}
		}
		return []app.Finding{finding, {Heading: "Nothing more"}}
	}
	dir := booksOf(t, game)
	table := "Order\nWho comes last?\nMode   Round  First try\nplain  40     false\nplain  40     true\n"
	if got := expect(t, game, 0, table, "audit", dir, "--mode", "plain"); strings.Contains(got, "no rehearsal") {
		t.Errorf("the baseline was not asked for:\n%s", got)
	}
	expect(t, game, 1, "Audit FAILS in the survey\n", "audit", dir)
	expect(t, game, 1, "Order falls short\nthere are too many\n", "audit", dir)

	var got struct {
		Passes bool
		Survey []app.Finding
	}
	check(t, json.Unmarshal([]byte(expect(t, game, 1, "", "audit", dir, "--json")), &got))
	if got.Passes || len(got.Survey) != 2 || got.Survey[0].Table[2][0] != "fancy" || len(got.Survey[0].Faults) != 1 {
		t.Errorf("got %+v", got)
	}
}

func TestATakeKnowsItsModeAndRules(t *testing.T) {
	game := dice("dice")
	dir := booksOf(t, game, "--config", write(t, strings.Replace(diceSettings, "prize = 3", "prize = 4", 1), t.TempDir(), "my.toml"))
	game.Perform = func(take stage.Take) (stage.Performance, error) {
		return stage.Performance{Faults: []string{fmt.Sprintf("%s %s %d", take.Mode, take.Rules, take.Number)}}, nil
	}
	expect(t, game, 0, `fancy {"prize":400} 5`, "perform", dir, "--mode", "FANCY", "--id", "1", "--take", "5")
	expect(t, game, 1, `fancy {"prize":400} 1000000001`, "audit", dir, "--mode", "FANCY")
	expect(t, game, 0, `plain {"prize":300} 5`, "perform", write(t, "[]", t.TempDir(), "round.json"), "--take", "5")

	game.Perform = func(stage.Take) (stage.Performance, error) { panic("dropped") }
	expect(t, game, 1, "books_plain.jsonl.zst line 1: round 1: panic: dropped", "audit", dir)
}

func TestAnAuditNamesTheTickAndStepOfAPanicInRehearsalOnce(t *testing.T) {
	type tick = sim.Tick[bool, bool, bool]
	trip := func(_ *bool, t *tick) {
		if t.Number == 12 {
			panic("tripped")
		}
	}
	clumsy := sim.Game[bool, bool, bool, bool]{Name: "clumsy", Steps: []sim.Step[bool, bool, bool, bool]{{Name: "walk", Run: trip}}}
	game := dice("dice")
	dir := booksOf(t, game)
	game.Perform = func(stage.Take) (stage.Performance, error) {
		world, err := clumsy.Start(false, 1, 1)
		rehearse.Search(world, rehearse.Director[bool, bool, bool]{
			Cut:   func(uint64) bool { return true },
			Judge: func(*bool, []bool) rehearse.Verdict { return rehearse.Continue },
		})
		return stage.Performance{}, err
	}
	expect(t, game, 1, "line 1: round 1: tick 12: step \"walk\" panicked: tripped\n\ngoroutine", "audit", dir)
}
