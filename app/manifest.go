package app

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"runtime"
	"slices"

	"example.com/downbeat/book"
	"example.com/downbeat/internal/rgs/bookstore"
	"example.com/downbeat/internal/support/parallel"
	"example.com/downbeat/internal/support/wording"
)

// manifestName is where the shell looks for the manifest.
const manifestName = "guide.json"

// manifest is what a page is told of the books. web/src/shell/manifest.ts reads it.
type manifest struct {
	Version int    `json:"version"`
	Game    string `json:"game"`
	// Modes are those that the page can play.
	Modes []map[string]any `json:"modes"`
	// Rules is null if the folder keeps no settings.
	Rules json.RawMessage `json:"rules"`
	// Wording comes with the rest, so that a page never has a game without its words.
	Wording wording.Catalogues `json:"wording"`
	// Files lists an export, so that the next one can remove those that it has dropped.
	Files []string `json:"files,omitempty"`
}

// manifestKeys are those that describeMode sets.
var manifestKeys = []string{"name", "cost", "rtp", "hitRate", "maxWin", "maxWinChance", "firstID", "rounds", "digest"}

// manifestOf keeps what takes long to measure in cacheDir, unless that is "".
func (g Game) manifestOf(ctx context.Context, f folder, cacheDir string) (manifest, error) {
	m := manifest{Version: 1, Game: g.Name, Modes: []map[string]any{}, Rules: f.rules()}
	type result struct {
		described map[string]any
		err       error
	}
	describe := func(files book.Mode) (r result) {
		details, playable := f.detailsOf(files)
		if f.foreign == nil && (playable || g.Load == nil) {
			r.described, r.err = f.describeMode(ctx, files, details, cacheDir)
		}
		return r
	}
	for r := range parallel.Map(slices.Values(f.modes), runtime.GOMAXPROCS(0), describe) {
		if r.err != nil {
			return m, r.err
		}
		if r.described != nil {
			m.Modes = append(m.Modes, r.described)
		}
	}
	return m, nil
}

// unplayable returns why the page cannot play a folder, or nil.
func (g Game) unplayable(f folder, m manifest) error {
	switch {
	case f.foreign != nil:
		return f.foreign
	case g.Site == nil:
		return g.lacks("Site", "show it")
	case len(m.Modes) == 0:
		return fmt.Errorf("the settings of %s have none of its modes", f.dir)
	}
	return nil
}

// rules are those of the folder's own settings alone, as the default ones may not be what made it.
func (f folder) rules() []byte {
	if !f.kept {
		return []byte("null")
	}
	return f.maths.rulesJSON
}

func (f folder) detailsOf(files book.Mode) (details map[string]any, playable bool) {
	mode, found := f.maths.find(files.Name)
	if found || f.maths.OtherMode == nil {
		return mode.Details, found
	}
	first, err := firstRound(files)
	if err == nil {
		details, err = f.maths.OtherMode(files.Name, first)
	}
	return details, err == nil
}

// describeMode takes every figure from the weighed book. Multiples are in hundredths.
func (f folder) describeMode(
	ctx context.Context, files book.Mode, details map[string]any, cacheDir string,
) (map[string]any, error) {
	rows, err := files.ReadTable()
	if err != nil {
		return nil, err
	}
	edition, err := bookstore.Identify(files)
	if err != nil {
		return nil, err
	}
	measured, err := rates(f.maths.Rates).of(ctx, files, rows, cacheDir, edition.Digest)
	if err != nil {
		return nil, err
	}
	stats := book.Describe(rows, files.Cost)
	described := map[string]any{}
	maps.Copy(described, details)
	for name, rate := range measured {
		described[name] = rate
	}
	maps.Copy(described, map[string]any{
		"name": files.Name, "cost": files.Cost, "rtp": stats.RTP, "hitRate": stats.HitRate,
		"maxWin": stats.MaxWin().Payout, "maxWinChance": stats.MaxWin().Chance,
		"firstID": rows[0].ID, "rounds": len(rows), "digest": edition.Digest,
	})
	return described, nil
}
