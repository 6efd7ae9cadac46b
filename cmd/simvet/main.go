// Simvet finds what would make a simulation differ from one run to the next:
// clocks, global randomness, map iteration, goroutines, floats, I/O, writes to
// package variables or the Setup, and code that depends on a slice's capacity or
// on whether it is nil. Give it the packages that hold a game's steps, and it
// follows their calls into any others:
//
//	simvet ./game/...
//	go vet -vettool=$(which simvet) ./game/...
//
// Tests are left alone. So is a line, or a function, whose comment holds
// "simvet:ignore" and a reason.
package main

import (
	"crypto/rand"
	"fmt"
	"os"
	"slices"

	"golang.org/x/tools/go/analysis/singlechecker"

	"example.com/downbeat/internal/engine/simvet"
)

func main() {
	// go vet caches one result for a package, whether it was named or only imported, and an import
	// reports nothing. A version that is new each time keeps that silence from passing for a verdict.
	if slices.Equal(os.Args[1:], []string{"-V=full"}) {
		fmt.Println("simvet version", rand.Text())
		return
	}
	singlechecker.Main(simvet.Analyzer)
}
