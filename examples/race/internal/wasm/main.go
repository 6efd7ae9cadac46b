//go:build js

// Wasm rehearses and casts races in the browser.
package main

import "example.com/downbeat/examples/race/internal/game"

func main() { game.Play.Serve() }
