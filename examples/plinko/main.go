// Plinko is a whole betting game: a book says where the ball lands, and a rehearsal finds bounces that take it there.
package main

//go:generate go run example.com/downbeat/cmd/buildwasm ./internal/wasm site/game.wasm

import (
	"embed"
	"io/fs"

	"example.com/downbeat/app"
	"example.com/downbeat/app/command"
	"example.com/downbeat/examples/plinko/internal/drop"
)

//go:embed settings.toml
var defaultSettings string

//go:embed site
var files embed.FS

func main() { app.Main(game()) }

func game() app.Game {
	site, _ := fs.Sub(files, "site") // fails only on a malformed name
	return app.Game{
		Name:        "plinko",
		Settings:    defaultSettings,
		Load:        load,
		Perform:     drop.Play.Perform,
		Simulations: []command.Simulation{command.SimulationOf(drop.Play.Game)},
		Site:        site,
	}
}
