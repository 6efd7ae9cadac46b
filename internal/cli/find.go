package cli

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"example.com/downbeat/book"
	"example.com/downbeat/internal/analysis/report"
	"example.com/downbeat/internal/analysis/stats"
	"example.com/downbeat/internal/cli/cmdline"
	"example.com/downbeat/internal/rgs/bookstore"
	"example.com/downbeat/internal/rgs/ledger"
)

type findFlags struct {
	stats.Filter
	kinds           Kinds
	modes           []string
	filtered, json  bool
	page, rgs, game string
}

// Find returns the command "book find".
func Find(game string, kinds Kinds) *cobra.Command {
	f := findFlags{kinds: kinds, Filter: stats.Filter{Most: math.MaxUint64}}
	command := &cobra.Command{
		Use:   "find DIR",
		Short: "List rounds, with links that replay them",
		Long: `List the rounds that match the filters. With no filter, list what reviewers ask for in each
mode: a loss, a normal win, a big win and the maximum.`,
		Example: fmt.Sprintf("  %[1]s book find books\n  %[1]s book find books --min 50 --limit 3", game),
		Args:    cobra.ExactArgs(1),
		PreRunE: func(*cobra.Command, []string) error {
			if page, err := url.Parse(f.page); err != nil || page.Host == "" {
				return errors.New("--url must be a whole address, such as https://example.com/game/")
			}
			if f.Least > f.Most || f.Limit < 0 {
				return errors.New("--min must be at most --max, and --limit at least 0")
			}
			return nil
		},
		RunE: cmdline.Work(func(command *cobra.Command, args []string) error { return f.find(command, args[0]) }),
	}
	flags := command.Flags()
	payout := func(name, usage string, into ...*book.Multiple) {
		flags.Func(name, usage, func(text string) (err error) {
			for _, bound := range into {
				*bound, err = book.ParseMultiple(strings.TrimRight(text, "xX×"))
			}
			f.filtered = true
			return err
		})
	}
	payout("payout", "rounds that pay this `multiple` of the bet, such as 4.8", &f.Least, &f.Most)
	payout("min", "rounds that pay at least this `multiple`", &f.Least)
	payout("max", "rounds that pay at most this `multiple`", &f.Most)
	if kinds.Of != nil {
		flags.Func(kinds.Name, fmt.Sprintf("rounds with this `%s`: %s", kinds.Name, strings.Join(kinds.Values, ", ")), f.keepKind)
	}
	flags.StringSliceVar(&f.modes, "mode", nil, "look only in this mode; may be repeated")
	flags.IntVar(&f.Limit, "limit", 10, "the most rounds to list in each mode; 0 lists all")
	flags.StringVar(&f.page, "url", "http://"+DefaultAddress+"/", "the game's `address`, for the links")
	flags.StringVar(&f.rgs, "rgs-url", "", "the server's `host`, for the links, if it is not the game's")
	flags.StringVar(&f.game, "game", "", "the game's `id`, for the links, if it is not the one that the folder states")
	flags.BoolVar(&f.json, "json", false, "print JSON in place of a table")
	return command
}

func (f *findFlags) keepKind(name string) error {
	named := func(kind string) bool { return strings.EqualFold(kind, strings.TrimSpace(name)) }
	if !slices.ContainsFunc(f.kinds.Values, named) {
		return fmt.Errorf("it must be one of %s", strings.Join(f.kinds.Values, ", "))
	}
	f.Keep, f.filtered = func(mode string, events []byte) bool { return named(f.kinds.Of(mode, events)) }, true
	return nil
}

type foundRound struct {
	Mode   string      `json:"mode"`
	ID     uint64      `json:"id"`
	Payout json.Number `json:"payoutMultiplier"`
	Role   string      `json:"role,omitempty"`
	Link   string      `json:"link"`
}

func (f findFlags) find(command *cobra.Command, dir string) error {
	modes, err := ReadModes(dir, f.modes)
	if err != nil {
		return err
	}
	if f.Keep != nil {
		if err := f.kinds.Applies(dir); err != nil {
			command.PrintErrf("warning: no round has a %s: %v\n", f.kinds.Name, err)
			modes = nil
		}
	}
	stated, err := book.ReadGame(dir)
	if err != nil {
		return err
	}
	f.game = cmp.Or(f.game, stated, command.Root().Name())
	found := []foundRound{}
	for _, mode := range modes {
		rows, err := mode.ReadTable()
		edition, hashErr := bookstore.Identify(mode)
		if err := cmp.Or(err, hashErr); err != nil {
			return err
		}
		picks := stats.ForReview(rows)
		if f.filtered || command.Flags().Changed("limit") {
			if picks, err = f.Find(command.Context(), mode, rows); err != nil {
				return err
			}
		}
		for _, pick := range picks {
			found = append(found, foundRound{mode.Name, pick.ID, json.Number(pick.Payout.String()), pick.Role, f.link(edition, pick.ID)})
		}
	}
	if f.json {
		return cmdline.PrintJSON(command.OutOrStdout(), map[string]any{"rounds": found})
	}
	table := report.Section{Columns: []string{"Mode", "Id", "Pays", "Replay"}}
	for _, round := range found {
		table.Rows = append(table.Rows, report.Row{Cells: []string{round.Mode, fmt.Sprint(round.ID), string(round.Payout) + "x " + round.Role, round.Link}})
	}
	return report.Report{Title: fmt.Sprintf("Rounds found: %d", len(found)), Sections: []report.Section{table}}.WriteText(command.OutOrStdout())
}

// link names the books by their digest, so it cannot be mistaken for a round of other books.
func (f findFlags) link(edition ledger.Edition, id uint64) string {
	page, _ := url.Parse(f.page)
	query := page.Query()
	for key, value := range map[string]string{
		"replay": "true", "game": f.game, "version": edition.Digest, "mode": edition.Mode,
		"event": strconv.FormatUint(id, 10), "rgs_url": cmp.Or(f.rgs, page.Host),
	} {
		query.Set(key, value)
	}
	page.RawQuery = query.Encode()
	return page.String()
}
