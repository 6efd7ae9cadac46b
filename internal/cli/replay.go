package cli

import (
	"cmp"
	"errors"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"example.com/downbeat/internal/games/arena"
	"example.com/downbeat/internal/games/tops/motion/theatre"
	"example.com/downbeat/replay"
	"example.com/downbeat/sim"
)

// replayable is a game, with its types out of sight.
type replayable struct {
	name   string
	verify func(*replay.Replay) error
	diff   func(a, b *replay.Replay) (*sim.Divergence, error)
}

func gameOf(r *replay.Replay) (replayable, error) {
	for _, game := range []replayable{asReplayable(theatre.Game()), asReplayable(arena.Game())} {
		if game.name == r.Game {
			return game, nil
		}
	}
	return replayable{}, fmt.Errorf("the replay is of another game, %.64q; its own program can run it, with package replay", r.Game)
}

func asReplayable[Setup, State any, Input, Pulse comparable](game sim.Game[Setup, State, Input, Pulse]) replayable {
	return replayable{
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

func replayCommands() []*cobra.Command {
	var asJSON bool
	info := replayCommand("info FILE", "Describe any game's replay, without running it", 1, func(command *cobra.Command, replays []*replay.Replay) error {
		return describeReplay(command, replays[0], asJSON)
	})
	info.Flags().BoolVar(&asJSON, "json", false, "print JSON in place of a list")
	return []*cobra.Command{
		info,
		replayCommand("verify FILE", "Run a replay again, and hold every tick to its record", 1, verifyReplay),
		replayCommand("diff A B", "Name the tick, the fields and the step at which two replays part", 2, diffReplays),
	}
}

func replayCommand(use, summary string, files int, run func(*cobra.Command, []*replay.Replay) error) *cobra.Command {
	return &cobra.Command{
		Use: use, Short: summary, Args: cobra.ExactArgs(files),
		RunE: work(func(command *cobra.Command, paths []string) error {
			var replays []*replay.Replay
			for _, path := range paths {
				r, err := replay.ReadFile(path)
				if err != nil {
					return err
				}
				if !r.Complete {
					command.PrintErrf("warning: %s is cut short, and plays as far as tick %d\n", path, r.Last)
				}
				replays = append(replays, r)
			}
			return run(command, replays)
		}),
	}
}

func describeReplay(command *cobra.Command, r *replay.Replay, asJSON bool) error {
	facts := map[string]any{
		"game": r.Game, "version": r.Version, "seats": r.Seats, "seed": r.Seed, "firstTick": r.First, "lastTick": r.Last, "complete": r.Complete,
	}
	ending := "none: the replay is cut short"
	if r.Complete {
		ending, facts["fingerprint"] = r.Fingerprint.String(), r.Fingerprint.String()
	}
	if asJSON {
		return printJSON(command, facts)
	}
	length := (time.Duration(r.Last-r.First) * time.Second / sim.TicksPerSecond).Round(100 * time.Millisecond)
	_, err := fmt.Fprintf(command.OutOrStdout(), "Game         %q\nVersion      %d\nSeats        %d\nSeed         %d\nTicks        %d to %d (%v)\nFingerprint  %s\n",
		r.Game, r.Version, r.Seats, r.Seed, r.First, r.Last, length, ending)
	return err
}

func verifyReplay(command *cobra.Command, replays []*replay.Replay) error {
	r := replays[0]
	game, err := gameOf(r)
	if err == nil {
		err = game.verify(r)
	}
	if _, parted := errors.AsType[*sim.Divergence](err); parted {
		return fmt.Errorf("the record and this run part at %w", err)
	} else if err != nil {
		return err
	}
	_, err = fmt.Fprintf(command.OutOrStdout(), "Verified %d ticks of %s, to the fingerprint %v.\n", r.Last-r.First, r.Game, r.Fingerprint)
	return err
}

func diffReplays(command *cobra.Command, replays []*replay.Replay) error {
	game, err := gameOf(replays[0])
	if err != nil {
		return err
	}
	switch divergence, err := game.diff(replays[0], replays[1]); {
	case err != nil:
		return err
	case divergence != nil:
		fmt.Fprintln(command.OutOrStdout(), divergence)
		return errors.New("the replays differ")
	}
	_, err = fmt.Fprintf(command.OutOrStdout(), "The two runs are the same, up to tick %d.\n", replays[0].Last)
	return err
}
