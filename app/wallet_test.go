package app_test

import (
	"testing"

	"example.com/downbeat/app/command"
)

func TestAGameHasTheWalletCommandsUnlessItTakesTheName(t *testing.T) {
	game := dice("dice")
	expect(t, game, 0, `the gameID to send (default "dice")`, "wallet", "check", "--help")
	game.Commands = []command.Command{{Name: "wallet", Summary: "The dice's own purse"}}
	expect(t, game, 0, "The dice's own purse", "wallet", "--help")
	expect(t, game, 2, "unknown command", "wallet", "check")
}
