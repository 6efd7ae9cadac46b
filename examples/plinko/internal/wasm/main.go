//go:build js

// Wasm rehearses drops in the browser.
package main

import "example.com/downbeat/examples/plinko/internal/drop"

func main() { drop.Play.Serve() }
