// Race is a whole betting game: a book gives the finishing order of eight marbles, and they are cast to fit an honest race.
package main

//go:generate go tool buildwasm ./internal/wasm site/game.wasm

import (
	"embed"
	"errors"
	"fmt"
	"io"
	"io/fs"

	"example.com/downbeat/app"
	"example.com/downbeat/app/command"
	"example.com/downbeat/examples/race/internal/game"
	"example.com/downbeat/examples/race/internal/survey"
	"example.com/downbeat/stage"
)

//go:embed settings.toml
var defaultSettings string

//go:embed site
var files embed.FS

func main() { app.Main(describe()) }

func describe() app.Game {
	site, _ := fs.Sub(files, "site") // fails only on a malformed name
	return app.Game{
		Name:        "race",
		Summary:     "A marble race that ends as its book says",
		Settings:    defaultSettings,
		Load:        load,
		Perform:     perform,
		Survey:      survey.Compare,
		Simulations: []command.Simulation{command.SimulationOf(game.Play.Game)},
		Site:        site,
	}
}

// perform neither casts nor shows a first try, which the audit takes for an honest race. A story goes by lanes, so it begins with their colours.
func perform(take stage.Take) (stage.Performance, error) {
	play := game.Play
	if take.Unrehearsed {
		play.Cast, play.Check, play.View = nil, nil, nil
	}
	performance, err := play.Perform(take)
	if tell := performance.Story; err == nil {
		performance.Story = func(w io.Writer) error {
			_, err := fmt.Fprintln(w, "From the left, the lanes hold", performance.Summary.(game.Summary).Colours)
			return errors.Join(err, tell(w))
		}
	}
	return performance, err
}
