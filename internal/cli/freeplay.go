package cli

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"example.com/downbeat/book"
	"example.com/downbeat/internal/analysis/report"
	"example.com/downbeat/internal/games/tops/math/script"
	"example.com/downbeat/internal/games/tops/motion/freeplay"
)

type freeplayFlags struct {
	seed         uint64
	rounds, tops int
	player       script.Archetype
	out          string
}

func freeplayCommand() *cobra.Command {
	var f freeplayFlags
	command := &cobra.Command{
		Use:   "freeplay --out FILE",
		Short: "Let tops fight with no script, and write each fight as a round",
		Example: `  downbeat freeplay --rounds 10000 --tops 4 --out fights.jsonl
  downbeat perform fights.jsonl --id 7`,
		Args: cobra.NoArgs,
		PreRunE: func(*cobra.Command, []string) error {
			switch {
			case f.tops != 2 && f.tops != 4:
				return errors.New("--tops must be 2 or 4")
			case f.rounds < 1 || f.rounds > book.MaxRounds:
				return fmt.Errorf("--rounds must be from 1 to %d", book.MaxRounds)
			case f.seed > script.MaxSeed-uint64(f.rounds-1):
				return fmt.Errorf("the last round's seed must be at most %d", script.MaxSeed)
			}
			return nil
		},
		RunE: work(func(command *cobra.Command, _ []string) error {
			var payouts []book.Multiple
			err := save(f.out, func(w io.Writer) (err error) {
				payouts, err = f.play(command, w)
				return err
			})
			if err != nil {
				return err
			}
			return distribution(payouts).WriteText(command.OutOrStdout())
		}),
	}
	flags := command.Flags()
	flags.Uint64Var(&f.seed, "seed", 1, "the first round's seed; each round has the next")
	flags.IntVar(&f.rounds, "rounds", 1000, "how many fights")
	flags.IntVar(&f.tops, "tops", 2, "tops in a fight: 2 or 4")
	flags.StringVar(&f.out, "out", "", "the file to write, a round to a line")
	flags.Func("player", "the player's `archetype`: attack (the default), balance, stamina or defense", func(name string) (err error) {
		f.player, err = script.Named(name, script.Archetypes)
		return err
	})
	require(command, "out")
	return command
}

func (f freeplayFlags) play(command *cobra.Command, w io.Writer) (payouts []book.Multiple, err error) {
	bar := newProgress(command, "Fighting", f.rounds)
	defer bar.close()
	for i := range uint64(f.rounds) {
		round, err := freeplay.Play(freeplay.NewSetup(f.seed+i, f.player, f.tops))
		if err := errors.Join(err, command.Context().Err()); err != nil {
			return nil, err
		}
		line := book.Round{ID: i + 1, Payout: book.Multiple(round.Payout()), Events: round.AppendEvents(nil)}
		if _, err := w.Write(append(line.AppendJSON(nil), '\n')); err != nil {
			return nil, err
		}
		payouts = append(payouts, line.Payout)
		bar.add(1)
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
