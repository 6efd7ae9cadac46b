package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"example.com/downbeat/book"
	"example.com/downbeat/internal/analysis/report"
	"example.com/downbeat/internal/analysis/stats"
	"example.com/downbeat/internal/cli/cmdline"
)

type findFlags struct {
	inquiryFlags
	links          linkFlags
	filter         stats.Filter
	kind, group    string
	filtered, json bool
}

// Find returns the command "book find".
func Find(game Game) *cobra.Command {
	f := findFlags{inquiryFlags: inquiryFlags{game: game}, filter: stats.Filter{Most: math.MaxUint64}}
	command := &cobra.Command{
		Use:   "find DIR",
		Short: "List rounds, with links that replay them",
		Long: `List the rounds that match all of the filters. With no filter, list what reviewers ask for in
each mode: a loss, a normal win, a big win and the maximum.`,
		Example: fmt.Sprintf("  %[1]s book find books\n  %[1]s book find books --min 50 --limit 3\n"+
			"  %[1]s book find books --targets targets.toml --group \"free games\"", game.Name),
		Args:    cobra.ExactArgs(1),
		PreRunE: func(*cobra.Command, []string) error { return f.check() },
		RunE:    cmdline.Work(func(command *cobra.Command, args []string) error { return f.find(command, args[0]) }),
	}
	flags, kinds := command.Flags(), game.Kinds
	f.payoutFlag(flags, "payout", "rounds that pay this `multiple` of the bet, such as 4.8", &f.filter.Least, &f.filter.Most)
	f.payoutFlag(flags, "min", "rounds that pay at least this `multiple`", &f.filter.Least)
	f.payoutFlag(flags, "max", "rounds that pay at most this `multiple`", &f.filter.Most)
	if kinds.Of != nil {
		flags.Func(kinds.Name, fmt.Sprintf("rounds with this `%s`: %s", kinds.Name, strings.Join(kinds.Values, ", ")), f.keepKind)
	}
	f.addModes(command, "look in")
	flags.IntVar(&f.filter.Limit, "limit", 10, "the most rounds to list in each mode; 0 lists all")
	flags.StringVar(&f.links.page, "url", "http://"+DefaultAddress+"/", "the game's `address`, for the links")
	flags.StringVar(&f.links.rgs, "rgs-url", "", "the server's `host`, for the links, if it is not the game's")
	flags.StringVar(&f.links.game, "game", "", "the game's `id`, for the links, if it is not the one that the folder states")
	flags.BoolVar(&f.json, "json", false, "print JSON in place of a table")

	// A game may have taken one of these names for its kinds, and keeps it.
	var spare pflag.FlagSet
	spare.Func("key", "rounds with this `key=value` at their top level; may be repeated", f.keepKey)
	spare.Func("event", "rounds with an event of this `type`; may be repeated", f.keepEvent)
	spare.StringVar(&f.group, "group", "", "rounds in the group of this `name`, from --targets or the folder's settings")
	spare.StringVar(&f.targets, "targets", "", targetsUsage)
	spare.Func("version", "the `number` that the platform gave the maths, for links to its server", f.links.setVersion)
	spare.VisitAll(func(flag *pflag.Flag) {
		if flag.Name != kinds.Name {
			flags.AddFlag(flag)
		}
	})
	return command
}

func (f *findFlags) check() error {
	switch {
	case f.filter.Least > f.filter.Most || f.filter.Limit < 0:
		return errors.New("--min must be at most --max, and --limit at least 0")
	case f.targets != "" && f.group == "":
		return errors.New("--targets needs --group, to say which of its groups is wanted")
	}
	return f.links.check()
}

func (f *findFlags) payoutFlag(flags *pflag.FlagSet, name, usage string, into ...*book.Multiple) {
	flags.Func(name, usage, func(text string) (err error) {
		for _, bound := range into {
			*bound, err = parseTimes(text)
		}
		f.filtered = true
		return err
	})
}

func (f *findFlags) keepKind(name string) error {
	f.kind, f.filtered = strings.TrimSpace(name), true
	if !slices.ContainsFunc(f.game.Kinds.Values, f.isKind) {
		return fmt.Errorf("it must be one of %s", strings.Join(f.game.Kinds.Values, ", "))
	}
	return nil
}

func (f *findFlags) isKind(kind string) bool { return strings.EqualFold(kind, f.kind) }

func (f *findFlags) keepEvent(eventType string) error {
	if eventType == "" {
		return errors.New("it must be the type of an event")
	}
	return f.keepAny(book.Group{Event: eventType})
}

// keepKey takes 0 for the text as well as the number, as a command line does not say which is meant.
func (f *findFlags) keepKey(pair string) error {
	key, text, found := strings.Cut(pair, "=")
	if !found || key == "" {
		return errors.New("it must be a key and its value, such as criteria=freegame")
	}
	readings := []book.Group{{Key: map[string]any{key: text}}}
	if json.Valid([]byte(text)) && !strings.ContainsAny(text, "[{") && strings.TrimSpace(text) != "null" {
		readings = append(readings, book.Group{Key: map[string]any{key: json.RawMessage(text)}})
	}
	return f.keepAny(readings...)
}

func (f *findFlags) keepAny(groups ...book.Group) error {
	var selectors []func(book.Round) bool
	for _, group := range groups {
		has, err := group.Selector()
		if err != nil {
			return err
		}
		selectors = append(selectors, has)
	}
	f.filtered, f.filter.Keep = true, append(f.filter.Keep, func(round book.Round) bool {
		return slices.ContainsFunc(selectors, func(has func(book.Round) bool) bool { return has(round) })
	})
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
	f.filtered = f.filtered || f.group != "" || command.Flags().Changed("limit")
	folder, err := f.openOne(command, dir)
	if err != nil {
		return err
	}
	if err := errors.Join(f.keepGroupsModes(&folder), f.links.settle(command, dir)); err != nil {
		return err
	}
	if f.kind != "" {
		if err := f.game.Kinds.Applies(dir); err != nil {
			command.PrintErrf("warning: no round has a %s: %v\n", f.game.Kinds.Name, err)
			folder.chosen = nil
		}
	}
	found := []foundRound{}
	for _, inquiry := range folder.chosen {
		picks, err := f.pick(command, inquiry)
		if err != nil {
			return err
		}
		link, err := f.links.linker(inquiry.Files)
		if err != nil {
			return err
		}
		for _, pick := range picks {
			payout := json.Number(pick.Payout.String())
			found = append(found, foundRound{inquiry.Files.Name, pick.ID, payout, pick.Role, link(pick.ID)})
		}
	}
	if f.json {
		return cmdline.PrintJSON(command.OutOrStdout(), map[string]any{"rounds": found})
	}
	return f.report(folder, found).WriteText(command.OutOrStdout())
}

// keepGroupsModes leaves out the modes that do not have the group.
func (f findFlags) keepGroupsModes(folder *inquiries) error {
	if f.group == "" {
		return nil
	}
	var names []string
	for _, inquiry := range folder.chosen {
		for _, group := range inquiry.Targets.Groups {
			names = append(names, fmt.Sprintf("%q", group.Name))
		}
	}
	lacksIt := func(q stats.Inquiry) bool { return !slices.ContainsFunc(q.Targets.Groups, f.isWanted) }
	folder.chosen = slices.DeleteFunc(folder.chosen, lacksIt)
	slices.Sort(names)
	switch {
	case names == nil:
		return fmt.Errorf("there is no group %q: these modes have no groups; give a file of them with --targets", f.group)
	case len(folder.chosen) == 0:
		return fmt.Errorf("there is no group %q: the groups are %s", f.group, strings.Join(slices.Compact(names), ", "))
	}
	return nil
}

func (f findFlags) isWanted(group book.Group) bool { return strings.EqualFold(group.Name, f.group) }

func (f findFlags) pick(command *cobra.Command, inquiry stats.Inquiry) ([]stats.Pick, error) {
	mode := inquiry.Files
	rows, err := mode.ReadTable()
	if err != nil {
		return nil, err
	}
	if !f.filtered {
		picks := stats.ForReview(rows)
		return picks, stats.Confirm(command.Context(), mode, rows, picks)
	}
	filter := f.filter
	filter.Keep = slices.Clone(filter.Keep)
	if f.kind != "" {
		filter.Keep = append(filter.Keep, func(round book.Round) bool { return f.isKind(f.game.Kinds.Of(mode.Name, round.Events)) })
	}
	if i := slices.IndexFunc(inquiry.Targets.Groups, f.isWanted); f.group != "" && i >= 0 {
		has, err := inquiry.Targets.Groups[i].Selector()
		if err != nil {
			return nil, err
		}
		filter.Keep = append(filter.Keep, has)
	}
	return filter.Find(command.Context(), mode, rows)
}

func (f findFlags) report(folder inquiries, found []foundRound) report.Report {
	title := fmt.Sprintf("Rounds found: %d, from a search of %d of %s of %s",
		len(found), len(folder.chosen), report.Count(len(folder.index), "mode"), folder.dir)
	if f.filtered && f.filter.Limit > 0 {
		title += fmt.Sprintf(", with at most %d from each", f.filter.Limit)
	}
	table := report.Section{Columns: []string{"Mode", "Id", "Pays", "Replay"}}
	if len(found) > 0 {
		table.Notes = []string{`The events were read only as far as was needed. "book verify" checks them all.`, f.links.explained()}
	}
	for _, round := range found {
		table.Add(round.Mode, fmt.Sprint(round.ID), string(round.Payout)+"x "+round.Role, round.Link)
	}
	return report.Report{Title: title, Sections: []report.Section{table}}
}
