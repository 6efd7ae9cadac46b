// Downbeat starts new games, and is the program of the two that come with the
// toolkit. Run it with --help for its commands.
package main

import (
	"slices"

	"example.com/downbeat/app"
	"example.com/downbeat/app/command"
	"example.com/downbeat/internal/cli/scaffold"
	"example.com/downbeat/internal/games/arena"
	arenacommands "example.com/downbeat/internal/games/arena/commands"
	"example.com/downbeat/internal/games/tops"
)

func main() { app.Main(program()) }

// program is the top game's, with the arena and "new" added.
func program() app.Game {
	game := tops.Game()
	game.Summary = "Start, serve, generate and perform outcome-first games, and replay deterministic ones"
	game.Simulations = append(game.Simulations, command.SimulationOf(arena.Game()))
	game.Commands = slices.Concat(game.Commands, arenacommands.All(), []command.Command{scaffold.Command()})
	return game
}
