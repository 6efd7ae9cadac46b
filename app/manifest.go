package app

import (
	"encoding/json"
	"fmt"
	"maps"

	"example.com/downbeat/book"
	"example.com/downbeat/internal/cli"
)

// manifestName is where the shell looks for the manifest.
const manifestName = "guide.json"

// manifest is what a page is told of the books. web/src/shell/manifest.ts reads it.
type manifest struct {
	Version int    `json:"version"`
	Game    string `json:"game"`
	// Modes are those that the page can play.
	Modes []map[string]any `json:"modes"`
	// Rules is nil if the folder keeps no settings.
	Rules any `json:"rules"`
}

func (g Game) describe(f folder) (cli.Books, error) {
	m := manifest{Version: 1, Game: g.Name, Modes: []map[string]any{}}
	for _, files := range f.modes {
		mode, known := f.maths.find(files.Name)
		if f.foreign != nil || !known && g.Load != nil {
			continue
		}
		described, err := describeMode(files, mode.Details)
		if err != nil {
			return cli.Books{}, err
		}
		m.Modes = append(m.Modes, described)
	}
	if f.kept && f.foreign == nil {
		m.Rules = f.maths.Rules
	}
	text, err := json.Marshal(m)
	if err != nil {
		return cli.Books{}, fmt.Errorf("the game's Rules or a mode's Details cannot be given to the page: %w", err)
	}
	books := cli.Books{Game: f.game, Manifest: text}
	switch {
	case g.Site == nil:
		books.Unplayable = g.lacks("Site", "show it")
	case f.foreign != nil:
		books.Unplayable = f.foreign
	case len(m.Modes) == 0:
		books.Unplayable = fmt.Errorf("the settings of %s have none of its modes", f.dir)
	}
	return books, nil
}

func (g Game) describeFolder(dir string) (cli.Books, error) {
	f, err := g.open(dir)
	if err != nil {
		return cli.Books{}, err
	}
	return g.describe(f)
}

// describeMode takes every figure from the table, so no detail can misstate the odds. Multiples are in hundredths.
func describeMode(files book.Mode, details map[string]any) (map[string]any, error) {
	rows, err := files.ReadTable()
	if err != nil {
		return nil, err
	}
	stats := book.Describe(rows, files.Cost)
	described := map[string]any{}
	maps.Copy(described, details)
	maps.Copy(described, map[string]any{
		"name": files.Name, "cost": files.Cost, "rtp": stats.RTP, "hitRate": stats.HitRate,
		"maxWin": stats.MaxWin().Payout, "maxWinChance": stats.MaxWin().Chance,
		"firstID": rows[0].ID, "rounds": len(rows),
	})
	return described, nil
}
