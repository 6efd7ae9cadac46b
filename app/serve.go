package app

import (
	"context"
	"encoding/json"
	"testing/fstest"

	"github.com/spf13/cobra"

	"example.com/downbeat/internal/cli"
)

func (g Game) serveCommand() *cobra.Command {
	var themeDir string
	var shown look // the server asks for the site first, and for the books' manifest later
	command := cli.Serve(cli.Served{
		Name: g.Name,
		Site: func(command *cobra.Command) (_ fstest.MapFS, err error) {
			shown, err = g.lookOf(command, themeDir)
			return shown.files, err
		},
		DefaultBooks: g.keepDefaultBooks,
		Describe: func(ctx context.Context, dir, cacheDir string) (cli.Books, error) {
			return g.describeForServer(ctx, dir, cacheDir, shown)
		},
	})
	addThemeFlag(command, &themeDir)
	return command
}

func (g Game) describeForServer(ctx context.Context, dir, cacheDir string, shown look) (cli.Books, error) {
	f, err := g.open(dir)
	if err != nil {
		return cli.Books{}, err
	}
	m, err := g.manifestOf(ctx, f, cacheDir)
	if err != nil {
		return cli.Books{}, err
	}
	if err := shown.checkModeNames(m); err != nil {
		return cli.Books{}, err
	}
	m.Wording = shown.wording
	text, err := json.Marshal(m)
	return cli.Books{Game: f.game, Manifest: text, Unplayable: g.unplayable(f, m), Doubt: f.spotCheck()}, err
}
