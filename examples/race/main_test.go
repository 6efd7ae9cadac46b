package main

import (
	"flag"
	"math"
	"strconv"
	"strings"
	"testing"

	"example.com/downbeat/app"
	"example.com/downbeat/examples/race/internal/game"
	"example.com/downbeat/examples/race/internal/round"
	"example.com/downbeat/rehearse"
	"example.com/downbeat/stage"
)

var soak = flag.Bool("soak", false, "also audit the rigged races that take hundreds of runs to catch")

func run(t *testing.T, program app.Game, status int, args ...string) string {
	t.Helper()
	var output strings.Builder
	if got := program.Run(t.Context(), args, &output, &output); got != status {
		t.Fatalf("%v ends with status %d:\n%s", args, got, &output)
	}
	return output.String()
}

func TestTheDefaultBooksAreApprovedAndASampleAuditsClean(t *testing.T) {
	dir := t.TempDir()
	run(t, describe(), 0, "book", "generate", "--out", dir)
	run(t, describe(), 0, "book", "verify", dir)
	if stats := run(t, describe(), 0, "book", "stats", dir, "--strict"); !strings.Contains(stats, "with 20,000 rounds") {
		t.Errorf("got\n%s", stats)
	}
	audit := run(t, describe(), 0, "audit", dir, "--shard", "2/625")
	for _, want := range []string{"32 of 32 rounds are clean", "jamSeconds", "overlapMillimetres", "at half of the way"} {
		if !strings.Contains(audit, want) {
			t.Errorf("%q is not in\n%s", want, audit)
		}
	}
}

func TestARaceIsRecordedAsItWasCast(t *testing.T) {
	dir := t.TempDir()
	run(t, describe(), 0, "book", "generate", "--out", dir, "--rounds", "8", "--mode", "win_red")
	run(t, describe(), 0, "perform", dir, "--mode", "win_red", "--id", "1", "--take", "1", "--record", dir+"/race.replay")
	run(t, describe(), 0, "replay", "verify", dir+"/race.replay")
}

// rigged returns the game with a judge that also refuses any race that a rig does not want.
func rigged(wants func(game.Summary, round.Order) bool) app.Game {
	play, program := game.Play, describe()
	play.Direct = func(take stage.Take) (game.Setup, game.Director, error) {
		order, _ := round.Read(take.Events)
		setup, director, err := game.Play.Direct(take)
		honest := director.Judge
		director.BudgetTicks = math.MaxInt32
		director.Judge = func(race *game.Race, pulses []game.Pulse) rehearse.Verdict {
			verdict := honest(race, pulses)
			if verdict == rehearse.Finished && !wants(play.Summarise(game.Ending{Setup: &setup, State: race}).(game.Summary), order) {
				return rehearse.Fault
			}
			return verdict
		}
		return setup, director, err
	}
	program.Perform = func(take stage.Take) (stage.Performance, error) {
		if take.Unrehearsed {
			return perform(take)
		}
		return play.Perform(take)
	}
	return program
}

// Every take of a rigged race is clean and agrees with the book. Package survey tries more rigs, on a quicker race.
func TestTheAuditFailsARiggedRace(t *testing.T) {
	for _, rig := range []struct {
		fault string
		races int
		wants func(game.Summary, round.Order) bool
	}{
		{"The red marble starts in lane 1 in 100.0%", 8, func(s game.Summary, o round.Order) bool { return s.AtEnd[o.Place("red")] == 0 }},
		{"The marble in place 1 wins in 100.0%", 48, func(s game.Summary, _ round.Order) bool { return s.AtEnd[0] == s.AtHalf[0] }},
		{"The marble in place 1 wins in 0.0%", 320, func(s game.Summary, _ round.Order) bool { return s.AtEnd[0] != s.AtHalf[0] }},
	} {
		t.Run(rig.fault, func(t *testing.T) {
			if rig.races > 8 && !*soak {
				t.Skip("it needs -soak")
			}
			dir, program := t.TempDir(), rigged(rig.wants)
			run(t, program, 0, "book", "generate", "--out", dir, "--rounds", strconv.Itoa(rig.races), "--mode", "win_red")
			audit := run(t, program, 1, "audit", dir)
			if !strings.Contains(audit, "Audit FAILS in the survey\n") || !strings.Contains(audit, rig.fault) {
				t.Errorf("got\n%s", audit)
			}
		})
	}
}
