package tops

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"slices"
	"strings"

	"example.com/downbeat/app/command"
	"example.com/downbeat/book"
	"example.com/downbeat/internal/analysis/report"
	"example.com/downbeat/internal/cli/cmdline"
	"example.com/downbeat/internal/games/tops/math/script"
	"example.com/downbeat/internal/games/tops/motion/freeplay"
)

type freeplayFlags struct {
	seed         uint64
	rounds, tops int
	player       script.Archetype
	out          string
}

func defineFreeplay(flags *flag.FlagSet) command.Action {
	var f freeplayFlags
	flags.Uint64Var(&f.seed, "seed", 1, "the first round's seed; each round has the next")
	flags.IntVar(&f.rounds, "rounds", 1000, "how many fights")
	flags.IntVar(&f.tops, "tops", 2, "tops in a fight: 2 or 4")
	flags.StringVar(&f.out, "out", "", "the `file` to write, a round to a line")
	flags.Func("player", "the player's `archetype`: attack (the default), balance, stamina or defense", func(name string) (err error) {
		f.player, err = script.Named(name, script.Archetypes)
		return err
	})
	return func(ctx context.Context, _ []string, stdout, stderr io.Writer) error {
		if err := f.check(); err != nil {
			return command.Misuse(err)
		}
		var payouts []book.Multiple
		err := cmdline.Save(f.out, func(w io.Writer) (err error) {
			payouts, err = f.play(ctx, w, stderr)
			return err
		})
		if err != nil {
			return err
		}
		return distribution(payouts).WriteText(stdout)
	}
}

func (f freeplayFlags) check() error {
	switch {
	case f.out == "":
		return errors.New("--out must name the file to write")
	case f.tops != 2 && f.tops != 4:
		return errors.New("--tops must be 2 or 4")
	case f.rounds < 1 || f.rounds > book.MaxRounds:
		return fmt.Errorf("--rounds must be from 1 to %d", book.MaxRounds)
	case f.seed > script.MaxSeed-uint64(f.rounds-1):
		return fmt.Errorf("the last round's seed must be at most %d", script.MaxSeed)
	}
	return nil
}

func (f freeplayFlags) play(ctx context.Context, w, stderr io.Writer) (payouts []book.Multiple, err error) {
	bar := cmdline.NewProgress(stderr, "Fighting", f.rounds)
	defer bar.Close()
	for i := range uint64(f.rounds) {
		round, err := freeplay.Play(freeplay.NewSetup(f.seed+i, f.player, f.tops))
		if err := errors.Join(err, ctx.Err()); err != nil {
			return nil, err
		}
		line := book.Round{ID: i + 1, Payout: book.Multiple(round.Payout()), Events: round.AppendEvents(nil)}
		if _, err := w.Write(append(line.AppendJSON(nil), '\n')); err != nil {
			return nil, err
		}
		payouts = append(payouts, line.Payout)
		bar.Add(1)
	}
	return payouts, nil
}

func distribution(payouts []book.Multiple) report.Report {
	const longestBar = 40
	slices.Sort(payouts)
	var total book.Multiple
	for _, payout := range payouts {
		total += payout
	}
	table := report.Section{Columns: []string{"Pays", "Rounds", "Share"}}
	starts := []book.Multiple{0, 10, 100, 200, 400, 800, 1600, 3200, 6400, 10_000, 10_010}
	for i, least := range starts[:len(starts)-1] {
		from, _ := slices.BinarySearch(payouts, least)
		to, _ := slices.BinarySearch(payouts, starts[i+1])
		name, share := fmt.Sprintf("%vx", least), float64(to-from)/float64(len(payouts))
		if most := starts[i+1] - 10; most > least {
			name += fmt.Sprintf(" to %vx", most)
		}
		table.Rows = append(table.Rows, report.Row{Cells: []string{
			name, fmt.Sprint(to - from), fmt.Sprintf("%6.2f%% %s", 100*share, strings.Repeat("#", int(longestBar*share+0.5))),
		}})
	}
	title := fmt.Sprintf("%d free fights pay %.2fx on average, and at most %vx", len(payouts), float64(total)/100/float64(len(payouts)), slices.Max(payouts))
	return report.Report{Title: title, Sections: []report.Section{table}}
}
