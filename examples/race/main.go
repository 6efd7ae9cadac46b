// Race is a whole betting game: a book gives the finishing order of eight marbles, and they are cast to fit an honest race.
package main

//go:generate go tool buildwasm ./internal/wasm site/game.wasm

import (
	"embed"
	"io/fs"

	"example.com/downbeat/app"
	"example.com/downbeat/app/command"
	"example.com/downbeat/examples/race/internal/game"
	"example.com/downbeat/examples/race/internal/survey"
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
		Perform:     game.Play.Perform,
		Survey:      survey.Compare,
		Simulations: []command.Simulation{command.SimulationOf(game.Play.Game)},
		Site:        site,
	}
}
