package command

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"time"

	"example.com/downbeat/internal/cli/cmdline"
	"example.com/downbeat/replay"
	"example.com/downbeat/sim"
)

// Simulation is a [sim.Game] with its types out of sight, so that several can be listed.
type Simulation struct {
	name   string
	verify func(*replay.Replay) error
	diff   func(a, b *replay.Replay) (*sim.Divergence, error)
}

// SimulationOf lets the replay commands run a game.
func SimulationOf[Setup, State any, Input, Pulse comparable](game sim.Game[Setup, State, Input, Pulse]) Simulation {
	return Simulation{
		name:   game.Name,
		verify: func(r *replay.Replay) error { return replay.Verify(game, r) },
		diff: func(a, b *replay.Replay) (*sim.Divergence, error) {
			playerA, errA := replay.Play(game, a)
			playerB, errB := replay.Play(game, b)
			if err := cmp.Or(errA, errB); err != nil {
				return nil, err
			}
			return replay.Diff(playerA, playerB)
		},
	}
}

// Replays returns "replay info", which describes any game's replay, and "replay
// verify" and "replay diff", which run those of these games.
func Replays(games ...Simulation) []Command {
	known := simulations(games)
	return []Command{
		{Name: "replay", Summary: "Describe, verify and compare replays"},
		{
			Name: "replay info", Args: []string{"FILE"}, Summary: "Describe any game's replay, without running it",
			Define: func(flags *flag.FlagSet) Action {
				asJSON := flags.Bool("json", false, "print JSON in place of a list")
				return onReplays(func(w io.Writer, replays []*replay.Replay) error { return describe(w, replays[0], *asJSON) })
			},
		},
		{
			Name: "replay verify", Args: []string{"FILE"}, Summary: "Run a replay again, and hold every tick to its record",
			Define: func(*flag.FlagSet) Action { return onReplays(known.verify) },
		},
		{
			Name: "replay diff", Args: []string{"A", "B"}, Summary: "Name the tick, the fields and the step at which two replays part",
			Define: func(*flag.FlagSet) Action { return onReplays(known.diff) },
		},
	}
}

// onReplays reads the files that a command is given.
func onReplays(run func(io.Writer, []*replay.Replay) error) Action {
	return func(_ context.Context, paths []string, stdout, stderr io.Writer) error {
		var replays []*replay.Replay
		for _, path := range paths {
			r, err := replay.ReadFile(path)
			if err != nil {
				return err
			}
			if !r.Complete {
				fmt.Fprintf(stderr, "warning: %s is cut short, and plays as far as tick %d\n", path, r.Last)
			}
			replays = append(replays, r)
		}
		return run(stdout, replays)
	}
}

func describe(w io.Writer, r *replay.Replay, asJSON bool) error {
	facts := map[string]any{
		"game": r.Game, "version": r.Version, "seats": r.Seats, "seed": r.Seed,
		"firstTick": r.First, "lastTick": r.Last, "complete": r.Complete,
	}
	ending := "none: the replay is cut short"
	if r.Complete {
		ending, facts["fingerprint"] = r.Fingerprint.String(), r.Fingerprint.String()
	}
	if asJSON {
		return cmdline.PrintJSON(w, facts)
	}
	length := (time.Duration(r.Last-r.First) * time.Second / sim.TicksPerSecond).Round(100 * time.Millisecond)
	const layout = "Game         %q\nVersion      %d\nSeats        %d\nSeed         %d\nTicks        %d to %d (%v)\nFingerprint  %s\n"
	_, err := fmt.Fprintf(w, layout, r.Game, r.Version, r.Seats, r.Seed, r.First, r.Last, length, ending)
	return err
}

type simulations []Simulation

func (known simulations) gameOf(r *replay.Replay) (Simulation, error) {
	if len(known) == 0 {
		return Simulation{}, errors.New("this program has no Simulations, so it can run no replay")
	}
	for _, game := range known {
		if game.name == r.Game {
			return game, nil
		}
	}
	return Simulation{}, fmt.Errorf("the replay is of another game, %.64q; that game's own program can run it", r.Game)
}

func (known simulations) verify(w io.Writer, replays []*replay.Replay) error {
	r := replays[0]
	game, err := known.gameOf(r)
	if err == nil {
		err = game.verify(r)
	}
	if _, parted := errors.AsType[*sim.Divergence](err); parted {
		return fmt.Errorf("the record and this run part at %w", err)
	} else if err != nil {
		return err
	}
	_, err = fmt.Fprintf(w, "Verified %d ticks of %s, to the fingerprint %v.\n", r.Last-r.First, r.Game, r.Fingerprint)
	return err
}

func (known simulations) diff(w io.Writer, replays []*replay.Replay) error {
	game, err := known.gameOf(replays[0])
	if err != nil {
		return err
	}
	divergence, err := game.diff(replays[0], replays[1])
	if err != nil {
		return err
	}
	if divergence != nil {
		fmt.Fprintln(w, divergence)
		return errors.New("the replays differ")
	}
	_, err = fmt.Fprintf(w, "The two runs are the same, up to tick %d.\n", replays[0].Last)
	return err
}
