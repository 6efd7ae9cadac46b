package fix_test

import (
	"math"
	"math/big"
	"math/rand/v2"
	"testing"

	"example.com/downbeat/fix"
)

// anyRaw spreads its values over every order of magnitude.
func anyRaw(random *rand.Rand) int64 { return int64(random.Uint64()) >> random.IntN(64) }

func low64(n *big.Int) int64 {
	return int64(new(big.Int).And(n, new(big.Int).SetUint64(math.MaxUint64)).Uint64())
}

func TestArithmeticAgreesWithBigIntegers(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 50_000 {
		a, b := anyRaw(random), anyRaw(random)
		x, y := fix.FromRaw(a), fix.FromRaw(b)
		product := new(big.Int).Mul(big.NewInt(a), big.NewInt(b))
		if got, want := x.Mul(y).Raw(), low64(product.Rsh(product, 32)); got != want {
			t.Fatalf("raw %d × %d = %d, want %d", a, b, got, want)
		}
		shifted := new(big.Int).Lsh(big.NewInt(a), 32)
		if b != 0 {
			if got, want := x.Div(y).Raw(), low64(new(big.Int).Quo(shifted, big.NewInt(b))); got != want {
				t.Fatalf("raw %d / %d = %d, want %d", a, b, got, want)
			}
		}
		if got, want := x.Abs().Sqrt().Raw(), new(big.Int).Sqrt(shifted.Abs(shifted)).Int64(); got != want {
			t.Fatalf("root of raw %d = %d, want %d", a, got, want)
		}
		if got, want := x.Sign(), big.NewInt(a).Sign(); got != want {
			t.Fatalf("sign of raw %d = %d", a, got)
		}
	}
}

func TestFunctionsHoldTheirStatedAccuracy(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	within := func(limit int) fix.Num { return fix.FromRaw(random.Int64N(int64(limit)<<33) - int64(limit)<<32) }
	check := func(name string, at, got fix.Num, want float64) {
		if math.Abs(got.Float()-want) > 2e-9*max(1, want) {
			t.Fatalf("%s(%v) = %v, want %.10f", name, at, got, want)
		}
	}
	for range 50_000 {
		angle, power, x, y := within(6), within(21), within(100), within(100)
		check("Sin", angle, angle.Sin(), math.Sin(angle.Float()))
		check("Cos", angle, angle.Cos(), math.Cos(angle.Float()))
		check("Exp", power, power.Exp(), math.Exp(power.Float()))
		check("Atan2", y, fix.Atan2(y, x), math.Atan2(y.Float(), x.Float()))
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

func TestEdges(t *testing.T) {
	var zero fix.Num
	for name, pair := range map[string][2]fix.Num{
		"exp of zero":         {zero.Exp(), fix.Int(1)},
		"exp below the range": {fix.Int(-1000).Exp(), zero},
		"exp above the range": {fix.Int(1000).Exp(), fix.FromRaw(math.MaxInt64)},
		"angle of the origin": {fix.Atan2(zero, zero), zero},
		"angle straight back": {fix.Atan2(zero, fix.Int(-1)), fix.Pi()},
		"unit of nothing":     {fix.Vec2{}.Unit().Len(), zero},
		"floor below zero":    {fix.Int(fix.Milli(-1500).Floor()), fix.Int(-2)},
		"round below zero":    {fix.Int(fix.Milli(-1500).Round()), fix.Int(-1)},
		"clamp":               {fix.Int(9).Clamp(zero, fix.Int(2)), fix.Int(2)},
	} {
		if pair[0] != pair[1] {
			t.Errorf("%s = %v, want %v", name, pair[0], pair[1])
		}
	}
}

func TestStringTellsNeighboursApart(t *testing.T) {
	for want, number := range map[string]fix.Num{
		"0": {}, "-3": fix.Int(-3), "1.26": fix.Milli(1260), "-0.001": fix.Milli(-1), "0.0000000002": fix.FromRaw(1),
	} {
		if got := number.String(); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
	for raw := int64(5 << 32); raw < 5<<32+1000; raw++ {
		if fix.FromRaw(raw).String() == fix.FromRaw(raw+1).String() {
			t.Fatalf("raw %d prints like its neighbour", raw)
		}
	}
}

func BenchmarkUnit(b *testing.B) {
	v := fix.Vec2{X: fix.Milli(300), Y: fix.Milli(1700)}
	for b.Loop() {
		v.Unit()
	}
}
