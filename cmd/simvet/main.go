// Simvet finds what would make a simulation differ from one run to the next:
// clocks, global randomness, map iteration, goroutines, floats, I/O, writes to
// package variables or the Setup, and code that depends on a slice's capacity or
// on whether it is nil. Give it the packages that hold a game's steps:
//
//	simvet ./game/...
//	go vet -vettool=$(which simvet) ./game/...
//
// Tests are left alone. So is a line, or a function, whose comment holds
// "simvet:ignore" and a reason.
package main

import (
	"golang.org/x/tools/go/analysis/singlechecker"

	"example.com/downbeat/internal/engine/simvet"
)

func main() { singlechecker.Main(simvet.Analyzer) }
