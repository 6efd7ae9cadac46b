package commands

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"slices"
	"time"

	"example.com/downbeat/app/command"
	"example.com/downbeat/internal/cli/cmdline"
	"example.com/downbeat/internal/games/arena"
	"example.com/downbeat/internal/games/arena/botmatch"
	"example.com/downbeat/sim"
)

type botsFlags struct {
	botmatch.Match
	net         botmatch.Net
	way, record string
	json        bool
}

func defineBots(flags *flag.FlagSet) command.Action {
	var f botsFlags
	flags.IntVar(&f.Players, "players", arena.MaxPlayers, "how many bots, from 1 to 4")
	flags.IntVar(&f.Ticks, "ticks", 120*sim.TicksPerSecond, "how long, at 60 a second")
	flags.Uint64Var(&f.Seed, "seed", 1, "the same seed and flags give the same match")
	flags.StringVar(&f.record, "record", "", "write a replay to this `file`")
	flags.BoolVar(&f.json, "json", false, "print JSON in place of a list")
	flags.StringVar(&f.way, "net", "", "play over a simulated network, by `lockstep` or rollback")
	flags.DurationVar(&f.net.Latency, "latency", 0, "of that network, each way, up to 500ms")
	flags.DurationVar(&f.net.Jitter, "jitter", 0, "the most that a packet takes beyond that, up to 250ms")
	flags.Float64Var(&f.net.Loss, "loss", 0, "the share of packets that it loses, up to 0.5")
	return func(ctx context.Context, _ []string, stdout, _ io.Writer) error {
		tunesNet := false
		flags.Visit(func(given *flag.Flag) {
			tunesNet = tunesNet || slices.Contains([]string{"latency", "jitter", "loss"}, given.Name)
		})
		if err := f.check(tunesNet); err != nil {
			return command.Misuse(err)
		}
		return f.play(ctx, stdout)
	}
}

func (f *botsFlags) check(tunesNet bool) error {
	const longest = 24 * 3600 * sim.TicksPerSecond
	switch {
	case f.Players < 1 || f.Players > arena.MaxPlayers:
		return fmt.Errorf("--players must be from 1 to %d", arena.MaxPlayers)
	case f.Ticks < 1 || f.Ticks > longest:
		return fmt.Errorf("--ticks must be from 1 to %d, which is a day", longest)
	case f.way == "" && tunesNet:
		return errors.New("--latency, --jitter and --loss need --net")
	case f.way == "":
		return nil
	case f.way != "lockstep" && f.way != "rollback":
		return errors.New("--net must be lockstep or rollback")
	case min(f.net.Latency, f.net.Jitter) < 0 || f.net.Latency > 500*time.Millisecond || f.net.Jitter > 250*time.Millisecond:
		return errors.New("--latency must be from 0 to 500ms, and --jitter from 0 to 250ms")
	case f.net.Loss >= 0 && f.net.Loss <= 0.5:
		f.net.Lockstep, f.Net = f.way == "lockstep", &f.net
		return nil
	}
	return errors.New("--loss must be from 0 to 0.5")
}

func (f *botsFlags) play(ctx context.Context, out io.Writer) (err error) {
	var result botmatch.Result
	play := func(record io.Writer) error {
		result, err = f.Play(record, ctx.Err)
		return err
	}
	if f.record != "" {
		err = cmdline.Save(f.record, play)
	} else {
		err = play(io.Discard)
	}
	if err != nil {
		return err
	}
	if f.json {
		return cmdline.PrintJSON(out, result)
	}
	fmt.Fprintf(out, "%d ticks, to the fingerprint %s, with the scores %v.\n", result.Ticks, result.Fingerprint, result.Scores)
	if result.Rollbacks != nil {
		fmt.Fprintf(out, "The peers rolled back %d times, and ended on %v.\n", *result.Rollbacks, result.Peers)
	}
	for kind := range arena.PulseKinds {
		_, err = fmt.Fprintf(out, "  %-12v %6d\n", kind, result.Pulses[kind.String()])
	}
	return err
}
