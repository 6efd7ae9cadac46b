package main

import (
	"bytes"
	"encoding/json"
	"strings"
	"testing"

	"example.com/downbeat/internal/testing/quest"
	v1 "example.com/downbeat/internal/testing/quest/v1"
	"example.com/downbeat/internal/testing/toy"
	"example.com/downbeat/replay"
	"example.com/downbeat/save"
)

// This program holds neither the quest nor the toy.

func wantAll(t *testing.T, got string, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		if !strings.Contains(got, want) {
			t.Errorf("there is no %q in:\n%s", want, got)
		}
	}
}

func compactJSON(t *testing.T, text string) string {
	t.Helper()
	var compact bytes.Buffer
	if err := json.Compact(&compact, []byte(text)); err != nil {
		t.Fatal(err)
	}
	return compact.String()
}

// recordToy has seat 1 say something on tick 90.
func recordToy(t *testing.T, game toy.Rules, setup toy.Setup, ticks int, says string) string {
	t.Helper()
	var file bytes.Buffer
	world, _ := game.Start(setup, 7, 2)
	recorder, _ := replay.Record(&file, world)
	for tick := 1; tick <= ticks; tick++ {
		world.Step(toy.Input{}, toy.Input{Says: map[int]string{90: says}[tick]})
	}
	if err := recorder.Close(); err != nil {
		t.Fatal(err)
	}
	return write(t, "toy.replay", file.String())
}

func TestInfoShowsAnyGamesSetupInputsAndState(t *testing.T) {
	recorded, saved := write(t, "replay", string(quest.Replay2)), write(t, "save", string(quest.Save1))
	state := []string{`Map "caves"`, "State at tick 650", "Heroes[1] {HP: 650, Place: -1806,", "Loot {0:247: {Worth: 7}, 2:177: {Worth: 6}}"}
	wantAll(t, succeed(t, "replay", "info", recorded), append(state, "tick 1, seat 0: present, Walk 1\n", `tick 90, seat 2: Says "hello"`)...)
	wantAll(t, succeed(t, "replay", "info", saved), append(state, "1 of the save format")...)
	wantAll(t, succeed(t, "replay", "info", "--tick", "620", recorded), "State at tick 600", "tick 620, seat 1: present, Walk -6")
	fail(t, 1, "holds the ticks from 0 to 650, and not 651", "replay", "info", "--tick", "651", recorded)
	fail(t, 2, "a tick is a whole number", "replay", "info", "--tick", "x", recorded)
	fail(t, 1, "this is a save, and not a replay", "replay", "verify", saved)

	wantAll(t, compactJSON(t, succeed(t, "replay", "info", "--json", recorded)),
		`"game":"quest","gameVersion":0,"version":2,"seats":3,"seed":7,"firstTick":0,"lastTick":650,"complete":true,"fingerprint":"14a2d1cba8aac1ac"`,
		`"setup":{"Wage":10,"Map":"caves"}`, `{"tick":90,"seat":2,"present":true,"input":{"Walk":0,"Says":"hello"}}`,
		`"stateTick":650`, `"Loot":{"0:247":{"Worth":7},"2:177":{"Worth":6}}`)

	old := write(t, "old", string(quest.Replay1))
	wantAll(t, succeed(t, "replay", "info", old), "14a2d1cba8aac1ac", "format 1 does not describe its types")
	wantAll(t, compactJSON(t, succeed(t, "replay", "info", "--json", old)), `"lastTick":650`, `"unread":"a replay of format 1`)
}

func TestInfoShortensLongListsUnlessAsked(t *testing.T) {
	path := recordToy(t, toy.Game(), toy.Setup{Ballast: append(make([]byte, 999), 77)}, 1, "")
	wantAll(t, succeed(t, "replay", "info", path), "Ballast ... 1000 in all", "add --all")
	wantAll(t, succeed(t, "replay", "info", "--all", path), "Ballast[992..999] 0 0 0 0 0 0 0 77")
}

func TestDiffComparesAnyGamesFiles(t *testing.T) {
	game, setup := toy.Game(), toy.Setup{Gravity: 9}
	plain := recordToy(t, game, setup, 700, "")
	succeed(t, "replay", "diff", plain, recordToy(t, game, setup, 700, ""))
	for want, other := range map[string]string{
		"tick 0: sim.setup.Gravity 9 != 8\n":                                                    recordToy(t, game, toy.Setup{Gravity: 8}, 700, ""),
		`tick 90: replay.inputs[1].Says "" != "hi", Runners[1].Place.X 0 != 2 (as of tick 600)`: recordToy(t, game, setup, 700, "hi"),
		"Runners[1].Place.X 0 != 0.25 (as of tick 600)":                                         recordToy(t, toy.Buggy(412), setup, 700, ""),
		"tick 651: replay.last 700 != 650\n":                                                    recordToy(t, game, setup, 650, ""),
	} {
		got := run(t.Context(), "replay", "diff", plain, other)
		if wantAll(t, got.stdout, want); got.status != 1 {
			t.Errorf("%s: the status is %d", want, got.status)
		}
	}
	wantAll(t, compactJSON(t, run(t.Context(), "replay", "diff", "--json", plain, recordToy(t, toy.Buggy(412), setup, 700, "")).stdout),
		`{"same":false,"tick":412,"seenAt":600,`, `{"path":"Runners[1].Place.X","a":"0","b":"0.25"}`)

	first := write(t, "first", string(quest.Save1))
	wantAll(t, compactJSON(t, succeed(t, "replay", "diff", "--json", first, write(t, "replay", string(quest.Replay2)))), `{"same":true}`)
	s, _ := save.ReadFile(first)
	world, _, _ := save.Load(v1.Game(), v1.Setup{Wage: 20, Map: "caves"}, s)
	second := write(t, "second", "")
	if err := save.WriteFile(second, world); err != nil {
		t.Fatal(err)
	}
	wantAll(t, run(t.Context(), "replay", "diff", "--all", first, second).stdout,
		"tick 650: sim.setup.Wage 10 != 20", "\n  Heroes[2].HP 650 != absent\n", "\n  Heroes[2].Stamina absent != 0\n")

	got := run(t.Context(), "replay", "diff", write(t, "old", string(quest.Replay1)), second)
	wantAll(t, got.stdout+got.stderr, "sim.setup (from byte 0) [0a 00", "bytes are shown in place of fields")
}

func TestTextFromAFileStaysText(t *testing.T) {
	const hostile = "\x1b[2J\u009b\u202e\x7f\xff"
	game := toy.Game()
	game.Name = hostile
	plain, loud := recordToy(t, game, toy.Setup{}, 100, ""), recordToy(t, game, toy.Setup{}, 100, hostile)
	for _, args := range [][]string{{"info", loud}, {"info", "--json", loud}, {"verify", loud}, {"diff", plain, loud}, {"diff", "--json", plain, loud}} {
		got := run(t.Context(), append([]string{"replay"}, args...)...)
		if text := got.stdout + got.stderr; strings.ContainsAny(text, "\x1b\u009b\u202e\x7f") || !strings.Contains(text, "u202e") {
			t.Errorf("%v prints %q", args, text)
		}
	}
}
