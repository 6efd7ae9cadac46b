package main

import (
	"encoding/json"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

const shortRound = `{"id":3,"payoutMultiplier":120,"events":[
 {"index":0,"type":"Launch","seed":41,"tops":[{"archetype":"Stamina","rpm":900},{"archetype":"Balance","rpm":800}]},
 {"index":1,"type":"Clash","time":0.6,"tops":[1,0],"tiers":["Normal","Miss"],"rpm":[770,640],"outcome":"Normal","multiplierAfter":0},
 {"index":2,"type":"Clash","time":1.8,"tops":[0,1],"tiers":["Critical","Miss"],"rpm":[600,150],"outcome":"Over","multiplierAfter":0.6},
 {"index":3,"type":"Death","time":2.3,"victim":1,"finisher":"Over","multiplierAfter":1.2}]}
`

func TestPerformTellsTheStoryAndWritesTheTrace(t *testing.T) {
	path := filepath.Join(t.TempDir(), "trace.jsonl")
	story := succeed(t, "perform", write(t, "round.json", shortRound), "--take", "12", "--trace", path)
	for _, want := range []string{"Stamina (you) charges Balance 1 for an Over", "2 of 2 clashes landed on a touch", "pays 1.2x"} {
		if !strings.Contains(story, want) {
			t.Errorf("the story lacks %q:\n%s", want, story)
		}
	}

	lines := strings.Split(strings.TrimSpace(read(t, path)), "\n")
	if lines[0] != `{"version":1,"bowlRadius":0.6,"topRadius":0.06,"take":12}` || !strings.HasPrefix(lines[len(lines)-1], `{"payoutMultiplier":120,"fingerprint":"`) {
		t.Errorf("the trace runs from %s to %s", lines[0], lines[len(lines)-1])
	}
	var beats []int
	var states []string
	for number, line := range lines[1 : len(lines)-1] {
		var tick struct {
			Tick  int
			Tops  []struct{ State string }
			Beats []int
		}
		if err := json.Unmarshal([]byte(line), &tick); err != nil || tick.Tick != number {
			t.Fatalf("tick %d is %s: %v", number, line, err)
		}
		beats, states = append(beats, tick.Beats...), append(states, tick.Tops[1].State)
	}
	if states = slices.Compact(states); !slices.Equal(beats, []int{1, 2, 3}) || !slices.Equal(states, []string{"live", "air", "out"}) {
		t.Errorf("the beats are %v, and the loser is %v", beats, states)
	}
}

func TestPerformReadsARoundAsEditorsSaveIt(t *testing.T) {
	want := succeed(t, "perform", write(t, "round.json", shortRound), "--take", "1")
	for name, text := range map[string]string{
		"a byte-order mark": "\ufeff" + shortRound,
		"CRLF":              strings.ReplaceAll(shortRound, "\n", "\r\n"),
		"UTF-16":            "\xff\xfe" + strings.Join(strings.Split(shortRound, ""), "\x00") + "\x00",
		"unknown keys":      strings.ReplaceAll(shortRound, `"index"`, `"track":[[0,0]],"index"`),
	} {
		if got := succeed(t, "perform", write(t, "a round.json", text), "--take", "1"); got != want {
			t.Errorf("with %s the story is\n%s", name, got)
		}
	}
}

func TestPerformNamesWhatIsWrong(t *testing.T) {
	fail(t, 1, "round.json: event 2: tops[1] is 7", "perform", write(t, "round.json", strings.Replace(shortRound, "[0,1]", "[0,7]", 1)))
	fail(t, 1, "line 3: not the JSON of one round", "perform", write(t, "round.json", shortRound[:200]))
	fail(t, 1, "absent.json", "perform", "absent.json")
	fail(t, 1, "has no round 61", "perform", smallBooks(t), "--mode", "duel_attack", "--id", "61")
}

func TestPerformDrawsAPlot(t *testing.T) {
	round, dir := write(t, "round.json", shortRound), t.TempDir()
	for name, start := range map[string]string{"paths.svg": "<?xml", "paths.PNG": "\x89PNG"} {
		succeed(t, "perform", round, "--plot", filepath.Join(dir, name))
		if picture := read(t, dir, name); !strings.HasPrefix(picture, start) || len(picture) < 5000 {
			t.Errorf("%s is %d bytes, and starts %.10q", name, len(picture), picture)
		}
	}
	if svg := read(t, dir, "paths.svg"); !strings.Contains(svg, ">Over<") || !strings.Contains(svg, "Stamina (you)") {
		t.Error("the plot lacks the finisher or the legend")
	}
	instant := `{"payoutMultiplier":0,"events":[{"type":"Launch","seed":1,"tops":[{"archetype":"Attack","rpm":1},{"archetype":"Attack","rpm":1}]},
		{"type":"Death","time":0,"victim":0,"finisher":"Spin","multiplierAfter":0}]}`
	succeed(t, "perform", write(t, "round.json", instant), "--plot", filepath.Join(dir, "instant.png"))
	fail(t, 2, ".svg or a .png", "perform", round, "--plot", filepath.Join(dir, "paths.gif"))
}

func TestFreeFightsCanBePerformed(t *testing.T) {
	many, one := filepath.Join(t.TempDir(), "many.jsonl"), filepath.Join(t.TempDir(), "one.json")
	if table := succeed(t, "freeplay", "--seed", "5", "--rounds", "40", "--tops", "4", "--out", many); !strings.HasPrefix(table, "40 free fights pay") {
		t.Errorf("got %s", table)
	}
	succeed(t, "freeplay", "--seed", "11", "--rounds", "1", "--tops", "4", "--out", one)
	if succeed(t, "perform", many, "--id", "7", "--take", "1") != succeed(t, "perform", one, "--take", "1") {
		t.Error("one seed gave two fights")
	}
	fail(t, 1, "choose one with --id", "perform", many)
	fail(t, 1, "has no round 41", "perform", many, "--id", "41")
	fail(t, 2, "--tops must be 2 or 4", "freeplay", "--tops", "3", "--out", many)
}
