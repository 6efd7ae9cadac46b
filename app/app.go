// Package app turns the description of an outcome-first game into a whole
// program, with the commands serve, book, perform, audit, export, preview,
// theme, fair, ledger, wallet and replay. The game brings its maths, motion and drawing:
//
//	app.Main(app.Game{
//		Name:     "plinko",
//		Settings: settings,          // the text that "book settings" prints
//		Load:     load,              // from settings to the designs of its books
//		Perform:  drop.Play.Perform, // from a round to a take
//		Site:     site,              // its page, on the betting shell
//	})
//
// Any part but the name may be left out, and a command that lacks its part says
// which. "downbeat new" writes such a program to start from.
package app

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"io/fs"
	"regexp"
	"slices"

	"github.com/spf13/cobra"

	"example.com/downbeat/app/command"
	"example.com/downbeat/book"
	"example.com/downbeat/internal/cli"
	"example.com/downbeat/internal/cli/cmdline"
	"example.com/downbeat/internal/support/theme"
	"example.com/downbeat/stage"
)

// Game describes a game.
type Game struct {
	// Name is 1 to 64 lower-case letters, digits, hyphens and underscores. It
	// names the program, its data folder, its gameID, its books, its ledger and
	// its records in the browser, so it must not change once the game is live.
	Name string
	// Summary heads the program's help.
	Summary string

	// Settings is the default settings file, in TOML. The flags --seed and
	// --rounds set its top-level keys "seed" and "rounds" before Load sees it.
	Settings string
	// Load reads a settings file; see [DecodeSettings]. The same text must always give the same maths.
	Load func(settings []byte) (Maths, error)
	// Kinds sorts rounds for "book stats" and "book find".
	Kinds Kinds
	// Built is for a game whose rounds build a multiplier that may yet be lost. It returns the most
	// that a round built, won or not, and "book stats" then shows the chance of a win as that
	// rises. It is called from several goroutines, with rounds of this game's books.
	Built func(events []byte) book.Multiple

	// Perform acts out one take of a round, for perform and audit, which calls
	// it from several goroutines. [stage.Play.Perform] does so for a simulation.
	// An error means that the round could not be read, and a bad take is a fault.
	Perform func(stage.Take) (stage.Performance, error)
	// Review returns faults that show only over a whole mode, such as one lane
	// that wins too often. The samples are in order of their ids. Any fault fails the audit.
	Review func(mode string, samples []Sample) []string
	// Survey compares the takes of all audited modes with their first tries, which no rehearsal has chosen,
	// and returns figures for the report. Both lists are in order of mode and id. Any fault fails the audit.
	Survey func(shown, firstTries []Sample) []Finding
	// NewAuditor replaces the standard audit altogether, with Review, Survey and the report.
	NewAuditor func(Audit) Auditor
	// Simulations are those whose replays the program can verify and compare.
	Simulations []command.Simulation

	// Site is the game's page, with index.html at its root. The shell's files
	// are added to it. Pages, scripts and styles named studio or studio-* are served, and never exported.
	Site fs.FS
	// ThemeSlots are what a theme may change in this game, beside what it may change in any.
	ThemeSlots []ThemeSlot

	// Commands are the game's own.
	Commands []command.Command
}

// Main runs the game's program, and exits.
func Main(game Game) { cmdline.Main(game.Run) }

var gameName = regexp.MustCompile(`^[a-z0-9][a-z0-9_-]{0,63}$`)

// Run is [Main] for tests. It runs one command line, less the program's name, and returns
// its exit status: 0 if all is well, 1 if a check failed or an input is bad, 2 if the call is wrong.
func (g Game) Run(ctx context.Context, args []string, stdout, stderr io.Writer) int {
	if err := g.check(); err != nil {
		fmt.Fprintf(stderr, "The game's description is wrong: %v.\n", err)
		return 1
	}
	return cmdline.Run(ctx, g.program(), args, stdout, stderr)
}

func (g Game) check() error {
	if !gameName.MatchString(g.Name) {
		return fmt.Errorf("its Name is %q, and must be 1 to 64 lower-case letters, digits, hyphens and underscores", g.Name)
	}
	return cmp.Or(g.kinds().Check(), theme.CheckSlots(g.themeSlots()))
}

func (g Game) program() *cobra.Command {
	game := cli.Game{Name: g.Name, Kinds: g.kinds(), Inquire: g.inquire}
	books := cmdline.Group("book", "Make, check and explain books of rounds",
		g.settingsCommand(), g.generateCommand(), g.verifyCommand(),
		cli.Stats(game), cli.Weigh(game), cli.Find(game), cli.Approval())
	root := cmdline.Group(g.Name, g.Summary,
		g.serveCommand(),
		g.exportCommand(),
		previewCommand(),
		g.themeCommand(),
		books,
		g.performCommand(),
		g.auditCommand(),
		cli.Fair(),
		cli.Ledger(g.Name),
	)
	for _, c := range slices.Concat(command.Replays(g.Simulations...), g.Commands) {
		cmdline.Mount(root, cmdline.Command(c))
	}
	cmdline.Offer(root, cli.Wallet(g.Name))
	cmdline.Offer(books, cli.Sessions(game), cli.Compare(game), cli.PAR(game))
	return root
}

// lacks is the error of a command whose part of the game was left out.
func (g Game) lacks(part, purpose string) error {
	return fmt.Errorf("the game %s has no %s, which is needed to %s", g.Name, part, purpose)
}
