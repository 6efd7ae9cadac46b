package entropy

import (
	"math"
	"testing"
)

func TestExpAndLog(t *testing.T) {
	for x := -199.0; x < 199; x += 0.0137 {
		if got, want := exp(x), math.Exp(x); math.Abs(got-want) > 5e-16*want {
			t.Fatalf("exp(%v) is %v, want %v", x, got, want)
		}
		if got := log(math.Exp(x)); math.Abs(got-x) > 1e-13 {
			t.Fatalf("the logarithm of e^%v is %v", x, got)
		}
	}
}

func die(most float64) []Block {
	block := Block{Terms: []Term{{0, Polynomial{0, 1}}}}
	for pips := 1.0; pips <= 6; pips++ {
		block.Cells = append(block.Cells, Cell{X: pips, Prior: 1. / 6, Most: most})
	}
	return []Block{block}
}

// This is Jaynes's Brandeis problem, whose answer is well known.
func TestADieThatAveragesFourAndAHalf(t *testing.T) {
	masses, found := Nearest(t.Context(), die(math.Inf(1)), []Bounds{{4.5, 5}})
	for i, want := range []float64{0.05435, 0.07877, 0.11416, 0.16545, 0.23977, 0.34749} {
		if !found || math.Abs(masses[i]-want) > 1e-5 {
			t.Fatalf("got %v, %v", masses, found)
		}
	}
}

func TestNoMassPassesItsMost(t *testing.T) {
	// With a quarter each on the four highest faces, the mean is 4.5.
	if masses, found := Nearest(t.Context(), die(0.25), []Bounds{{4.49, 4.49}}); !found || masses[5] != 0.25 {
		t.Errorf("got %v, %v", masses, found)
	}
	if masses, found := Nearest(t.Context(), die(0.25), []Bounds{{4.5001, 6}}); found {
		t.Errorf("got %v", masses)
	}
}
