package app

import (
	"cmp"
	"context"
	"encoding/json"

	"github.com/spf13/cobra"

	"example.com/downbeat/internal/cli"
	"example.com/downbeat/internal/support/site"
)

func (g Game) serveCommand() *cobra.Command {
	var themeDir string
	command := cli.Serve(cli.Served{
		Name: g.Name,
		Page: func(command *cobra.Command, ownTheme string) (cli.Page, error) {
			shown, err := g.lookOf(command, cmp.Or(ownTheme, themeDir))
			describe := func(ctx context.Context, dir, cacheDir string) (cli.Books, error) {
				return g.describeForServer(ctx, dir, cacheDir, shown)
			}
			return cli.Page{Site: site.New(shown.files, "index.html"), Describe: describe}, err
		},
		DefaultBooks: g.keepDefaultBooks,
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
