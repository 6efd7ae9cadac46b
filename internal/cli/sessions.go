package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"runtime"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/sync/errgroup"

	"example.com/downbeat/book"
	"example.com/downbeat/internal/analysis/report"
	"example.com/downbeat/internal/analysis/sessions"
	"example.com/downbeat/internal/analysis/stats"
	"example.com/downbeat/internal/cli/cmdline"
)

const (
	// defaultBankroll is in rounds, so that it suits a mode of any cost.
	defaultBankroll = 100
	// These limits keep a simulation to about a minute of one core.
	maxPlayers, maxSessionRounds, maxSimulatedRounds = 1_000_000, 10_000_000, 2e9
)

type sessionsFlags struct {
	ReportFlags
	inquiryFlags
	plan sessions.Plan
}

// Sessions returns the command "book sessions".
func Sessions(game Game) *cobra.Command {
	f := sessionsFlags{inquiryFlags: inquiryFlags{game: game}}
	command := &cobra.Command{
		Use:   "sessions DIR",
		Short: "Simulate players with a bankroll: ruin, length, streaks and the chance of profit",
		Long: `Simulate players who bet the same in one mode, until they have played their rounds or cannot
pay for one more. The same books and flags give the same figures.`,
		Example: fmt.Sprintf("  %s book sessions books --bankroll 200 --rounds 500", game.Name),
		Args:    cobra.ExactArgs(1),
		PreRunE: func(*cobra.Command, []string) error {
			if f.plan.Players < 1 || f.plan.Players > maxPlayers || f.plan.Rounds < 1 || f.plan.Rounds > maxSessionRounds {
				return fmt.Errorf("--players must be from 1 to %d, and --rounds from 1 to %d", maxPlayers, maxSessionRounds)
			}
			return nil
		},
		RunE: cmdline.Work(func(command *cobra.Command, args []string) error { return f.sessions(command, args[0]) }),
	}
	f.AddTo(command)
	f.addModes(command, "play")
	flags := command.Flags()
	usage := fmt.Sprintf("what each player brings, in `bets` (default %d times the mode's cost)", defaultBankroll)
	flags.Func("bankroll", usage, func(text string) (err error) {
		f.plan.Bankroll, err = parseTimes(text)
		if err == nil && f.plan.Bankroll == 0 {
			return errors.New("it must be above 0")
		}
		return err
	})
	flags.IntVar(&f.plan.Rounds, "rounds", 1000, "the most rounds in a session")
	flags.IntVar(&f.plan.Players, "players", 10_000, "the players in each mode; four times as many halve the margin of error")
	flags.Uint64Var(&f.plan.Seed, "seed", 1, "the seed of the draws")
	return command
}

// parseTimes reads a multiple of the bet, such as 4.8 or 4.8x.
func parseTimes(text string) (book.Multiple, error) {
	return book.ParseMultiple(strings.TrimRight(text, "xX×"))
}

func (f sessionsFlags) sessions(command *cobra.Command, dir string) error {
	folder, err := f.openOne(command, dir)
	if err := cmp.Or(err, f.Check()); err != nil {
		return err
	}
	unaffordable := f.keepAffordable(&folder)
	if len(folder.chosen) == 0 {
		return cmdline.Misuse(fmt.Errorf("a bankroll of %v bets cannot pay for one round of %s", f.plan.Bankroll, unaffordable))
	}
	if rounds := float64(f.plan.Players) * float64(f.plan.Rounds) * float64(len(folder.chosen)); rounds > maxSimulatedRounds {
		const message = "players times rounds times modes is %s, and the limit is %s; lower --players or --rounds, or choose a --mode"
		return cmdline.Misuse(fmt.Errorf(message, report.Number(rounds), report.Number(maxSimulatedRounds)))
	}
	described, err := folder.read(command)
	if err != nil {
		return err
	}
	results, err := f.simulate(command, described)
	if err != nil {
		return err
	}
	covered := []string{"Covers " + folder.covered(described) + "."}
	if unaffordable != "" {
		command.PrintErrf("note: the bankroll cannot pay for one round of %s, which is left out\n", unaffordable)
	}
	return f.Show(command, func(w io.Writer, format string) error {
		return report.Write(w, format, results.Report(covered), results.Summary())
	})
}

// keepAffordable returns the names of the modes that it drops.
func (f sessionsFlags) keepAffordable(folder *inquiries) string {
	var kept []stats.Inquiry
	var dropped []string
	for _, inquiry := range folder.chosen {
		if files := inquiry.Files; f.planFor(files.Cost).Bankroll < files.Cost {
			dropped = append(dropped, fmt.Sprintf("%s (%vx)", files.Name, files.Cost))
		} else {
			kept = append(kept, inquiry)
		}
	}
	folder.chosen = kept
	return strings.Join(dropped, ", ")
}

func (f sessionsFlags) planFor(cost book.Multiple) sessions.Plan {
	plan := f.plan
	plan.Bankroll = cmp.Or(plan.Bankroll, defaultBankroll*cost)
	return plan
}

func (f sessionsFlags) simulate(command *cobra.Command, described stats.Book) (sessions.Results, error) {
	results := make(sessions.Results, len(described))
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, mode := range described {
		group.Go(func() (err error) {
			results[i], err = f.planFor(mode.Cost).Simulate(command.Context(), mode.Name, mode.Stats)
			return err
		})
	}
	return results, group.Wait()
}
