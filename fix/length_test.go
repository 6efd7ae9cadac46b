package fix_test

import (
	"math"
	"math/big"
	"math/rand/v2"
	"testing"

	"example.com/downbeat/fix"
)

func TestLengthsAreRightOverTheWholeRange(t *testing.T) {
	random := rand.New(rand.NewPCG(6, 6))
	for range 10_000 {
		v, limit := anyVec(random), fix.FromRaw(anyNum(random).Raw()&math.MaxInt64)
		if v == (fix.Vec2{}) {
			continue
		}
		square := plus(times(raw(v.X), raw(v.X)), times(raw(v.Y), raw(v.Y)))
		length := precise().Sqrt(precise().SetInt(square)) // in steps
		// The share of a result that may be lost, beside its rounding.
		share := 1e-18
		if ordinary(v) {
			approximate, _ := length.Float64()
			share = (1 + 1.001*one/approximate) / approximate
		}
		check := func(name string, got fix.Num, want *big.Float, share float64) {
			size, _ := want.Float64()
			if stepsBetween(got, want) > 1+share*math.Abs(size) {
				t.Fatalf("%s of raw %d, with the limit %d, is %d, want %.1f", name, v, limit, got, want)
			}
		}
		checkResized := func(name string, got fix.Vec2, to fix.Num, share float64) {
			check(name, got.X, precise().Quo(precise().SetInt(times(raw(v.X), raw(to))), length), share)
			check(name, got.Y, precise().Quo(precise().SetInt(times(raw(v.Y), raw(to))), length), share)
		}
		check("Len", v.Len(), length, share)
		checkResized("Unit", v.Unit(), fix.Int(1), share)

		for _, limit = range []fix.Num{limit, v.Len(), fix.FromRaw(v.Len().Raw() >> random.IntN(30))} {
			within := v.Within(limit)
			if within != (square.Cmp(times(raw(limit), raw(limit))) <= 0) {
				if !ordinary(v) {
					t.Fatalf("raw %d within %d: %v", v, limit, within)
				}
				check("a length that Within cannot tell from that", limit, length, share)
			}
			switch got := v.Limit(limit); {
			case within && got != v:
				t.Fatalf("raw %d is within %d, and is limited to %d", v, limit, got)
			case !within && ordinary(v):
				// The factor is rounded to a step, and is at least 2⁻²⁰.
				checkResized("Limit", got, limit, share+min(v.Len().Float()/float64(limit.Raw()+1)*2, 1.0/4095))
			case !within:
				checkResized("Limit", got, limit, share)
			}
		}
	}
}

func TestLengthsAtTheExtremes(t *testing.T) {
	far, corner := vec(65536*one, 0), fix.Vec2{X: lowest, Y: lowest}
	const diagonal = 3037000499 // √½
	for name, pair := range map[string][2]any{
		"a long length":          {far.Len(), fix.Int(65536)},
		"a short length":         {vec(3, -4).Len(), fix.FromRaw(5)},
		"past the range":         {corner.Len(), highest},
		"a long unit":            {corner.Unit(), vec(-diagonal, -diagonal)},
		"a short unit":           {vec(1, -1).Unit(), vec(diagonal, -diagonal)},
		"a long limit":           {far.Limit(fix.Int(5)), vec(5*one, 0)},
		"a short limit":          {vec(30, 40).Limit(fix.FromRaw(5)), vec(3, 4)},
		"a limit by much":        {vec(40000*one, 0).Limit(fix.FromRaw(7)), vec(7, 0)},
		"a limit of zero":        {vec(1, 0).Limit(fix.Num{}), fix.Vec2{}},
		"a negative limit":       {far.Limit(fix.Int(-5)), vec(-5*one, 0)},
		"the lowest limit":       {vec(one/2, 0).Limit(lowest), vec(math.MinInt64, 0)},
		"nothing, limited":       {fix.Vec2{}.Limit(fix.Int(-5)), fix.Vec2{}},
		"within the range":       {corner.Within(highest), false},
		"within a long length":   {vec(3e5*one, 4e5*one).Within(fix.Int(5e5)), true},
		"a step beyond that":     {vec(3e5*one, 4e5*one+1).Within(fix.Int(5e5)), false},
		"within a negative":      {fix.Vec2{}.Within(fix.FromRaw(-1)), false},
		"the lowest part turned": {vec(0, math.MinInt64).Rotate(fix.Degrees(30)).X.Sign(), 1},
	} {
		if pair[0] != pair[1] {
			t.Errorf("%s: got %v, want %v", name, pair[0], pair[1])
		}
	}
}

func TestWithinAgreesWithTheLength(t *testing.T) {
	for x := -12; x <= 12; x++ {
		for y := -12; y <= 12; y++ {
			if got := (fix.Vec2{X: fix.Int(x), Y: fix.Int(y)}).Within(fix.Int(10)); got != (x*x+y*y <= 100) {
				t.Errorf("(%d, %d) within 10: %v", x, y, got)
			}
		}
	}
}
