//go:build fixcheck

package fix_test

import (
	"fmt"
	"testing"

	"example.com/downbeat/fix"
	"example.com/downbeat/sim"
)

func TestAnOverflowNamesItsTickAndStep(t *testing.T) {
	type tick = sim.Tick[bool, bool, bool]
	game := sim.Game[bool, fix.Num, bool, bool]{
		Name: "growth",
		Init: func(size *fix.Num, _ *tick) { *size = fix.Int(2) },
		Steps: []sim.Step[bool, fix.Num, bool, bool]{
			{Name: "square", Run: func(size *fix.Num, _ *tick) { *size = size.Mul(*size) }},
		},
	}
	world, err := game.Start(false, 1, 1)
	if err != nil {
		t.Fatal(err)
	}
	cause := panicOf(func() {
		for range 10 {
			world.Step()
		}
	})
	if want := `tick 5: step "square" panicked: fix: overflow in 65536 * 65536`; fmt.Sprint(cause) != want {
		t.Errorf("got %v, want %s", cause, want)
	}
}
