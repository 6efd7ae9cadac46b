package command

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"strconv"

	"example.com/downbeat/internal/engine/inspect"
	"example.com/downbeat/internal/engine/recording"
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

// Replays returns "replay info", "replay verify" and "replay diff". Only verifying needs the
// game among these. Given it, a comparison runs both replays again, and so can name a step.
func Replays(games ...Simulation) []Command {
	known := simulations(games)
	return []Command{
		{Name: "replay", Summary: "Describe, verify and compare replays and saves"},
		{
			Name: "replay info", Args: []string{"FILE"}, Define: defineInfo,
			Summary: "Show the setup, inputs and state in any game's replay or save",
		},
		{
			Name: "replay verify", Args: []string{"FILE"}, Define: func(*flag.FlagSet) Action { return printably(known.verify) },
			Summary: "Run a replay again, and hold every tick to its record",
		},
		{
			Name: "replay diff", Args: []string{"A", "B"}, Define: known.defineDiff,
			Summary: "Name the tick and the fields in which two replays or saves first differ",
		},
	}
}

// printably escapes an action's error, in which a game's panic may quote a file.
func printably(action func(paths []string, stdout, stderr io.Writer) error) Action {
	return func(_ context.Context, paths []string, stdout, stderr io.Writer) error {
		err := action(paths, stdout, stderr)
		if err != nil && inspect.Printable(err.Error()) != err.Error() {
			return errors.New(inspect.Printable(err.Error()))
		}
		return err
	}
}

func warnOfCut(stderr io.Writer, path string, complete bool, last int) {
	if !complete {
		fmt.Fprintf(stderr, "warning: %s is cut short, and plays as far as tick %d\n", path, last)
	}
}

func defineInfo(flags *flag.FlagSet) Action {
	var options inspect.Options
	asJSON := flags.Bool("json", false, "print JSON in place of a list")
	flags.BoolVar(&options.All, "all", false, "print long lists and strings whole")
	flags.Func("tick", "print the inputs from this `tick` on, and the last stored state that is no later", func(text string) error {
		tick, err := strconv.Atoi(text)
		if err != nil {
			return errors.New("a tick is a whole number")
		}
		options.Tick = &tick
		return nil
	})
	return printably(func(paths []string, stdout, stderr io.Writer) error {
		f, err := recording.ReadFile(paths[0], recording.Replay, recording.Save)
		if err != nil {
			return err
		}
		warnOfCut(stderr, paths[0], f.Complete, f.Last)
		if *asJSON {
			return inspect.JSON(stdout, f, options)
		}
		return inspect.Text(stdout, f, options)
	})
}

type simulations []Simulation

func (known simulations) gameOf(name string) (Simulation, error) {
	if len(known) == 0 {
		return Simulation{}, errors.New("this program has no Simulations, so it can run no replay")
	}
	for _, game := range known {
		if game.name == name {
			return game, nil
		}
	}
	return Simulation{}, fmt.Errorf("the replay is of another game, %.64q; that game's own program can run it", name)
}

func (known simulations) verify(paths []string, stdout, stderr io.Writer) error {
	r, err := replay.ReadFile(paths[0])
	if err != nil {
		return err
	}
	warnOfCut(stderr, paths[0], r.Complete, r.Last)
	game, err := known.gameOf(r.Game)
	if err == nil {
		err = game.verify(r)
	}
	if _, parted := errors.AsType[*sim.Divergence](err); parted {
		return fmt.Errorf("the record and this run part at %w", err)
	} else if err != nil {
		return err
	}
	_, err = fmt.Fprintf(stdout, "Verified %d ticks of %s, to the fingerprint %v.\n", r.Last-r.First, r.Game, r.Fingerprint)
	return err
}
