// Package tops is the spinning-top battle, described to package app as any
// studio's game would be. Under it, math decides the money, motion decides how
// a round is acted out, view hands that to the page, and audit measures it.
package tops

import (
	"io/fs"
	"slices"
	"strings"

	"example.com/downbeat/app"
	"example.com/downbeat/app/command"
	anyaudit "example.com/downbeat/internal/analysis/audit"
	"example.com/downbeat/internal/games/tops/audit"
	"example.com/downbeat/internal/games/tops/math/measure"
	"example.com/downbeat/internal/games/tops/math/settings"
	"example.com/downbeat/internal/games/tops/motion/theatre"
	"example.com/downbeat/web"
)

// Game returns the description.
func Game() app.Game {
	return app.Game{
		Name:        "downbeat",
		Settings:    string(settings.Default().Text()),
		Load:        load,
		Kinds:       finishers(),
		Built:       measure.Built,
		Perform:     perform,
		NewAuditor:  newAuditor,
		Simulations: []command.Simulation{command.SimulationOf(theatre.Game())},
		Site:        ownFiles{web.Site()},
		ThemeSlots:  themeSlots(),
		Commands: []command.Command{{
			Name: "freeplay", Summary: "Let tops fight with no script, and write each fight as a round",
			Example: "  downbeat freeplay --rounds 10000 --tops 4 --out fights.jsonl\n  downbeat perform fights.jsonl --id 7",
			Define:  defineFreeplay,
		}},
	}
}

type auditor struct{ *audit.Result }

func newAuditor(asked app.Audit) app.Auditor {
	return auditor{audit.NewResult(anyaudit.Scope{Dir: asked.Dir, Sample: asked.Sample}, asked.Modes, asked.Baseline)}
}

func (a auditor) Add(c app.Case) error { return a.Result.Add(c.ID, c.Take) }

// ownFiles lists only the top game's part of the built bundle, which holds the arena too.
type ownFiles struct{ fs.FS }

func (o ownFiles) ReadDir(name string) ([]fs.DirEntry, error) {
	entries, err := fs.ReadDir(o.FS, name)
	if name != "." {
		return entries, err
	}
	return slices.DeleteFunc(entries, func(entry fs.DirEntry) bool {
		return !slices.Contains(web.GameFiles(), entry.Name()) && !strings.HasPrefix(entry.Name(), "studio")
	}), err
}
