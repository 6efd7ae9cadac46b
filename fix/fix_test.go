package fix_test

import (
	"math"
	"math/big"
	"math/rand/v2"
	"testing"

	"example.com/downbeat/fix"
)

const one = 1 << 32

var (
	lowest, highest = fix.FromRaw(math.MinInt64), fix.FromRaw(math.MaxInt64)
	// landmarks are raw values at which something changes: 2⁻¹⁰, 1, the largest root, and so on.
	landmarks = []int64{0, 1 << 22, one / 2, one, 199032864766430, 1 << 48, 1 << 54, 1 << 62, math.MaxInt64}
)

// anyNum spreads its values over every order of magnitude, and often lands on or beside a landmark.
func anyNum(random *rand.Rand) fix.Num {
	if random.IntN(8) == 0 {
		return fix.FromRaw((landmarks[random.IntN(len(landmarks))] + random.Int64N(3) - 1) * (1 - 2*random.Int64N(2)))
	}
	return fix.FromRaw(int64(random.Uint64()) >> random.IntN(64))
}

// anyVec has parts of a like size half of the time.
func anyVec(random *rand.Rand) fix.Vec2 {
	if random.IntN(2) == 0 {
		shift := random.IntN(64)
		return vec(int64(random.Uint64())>>shift, int64(random.Uint64())>>shift)
	}
	return fix.Vec2{X: anyNum(random), Y: anyNum(random)}
}

func vec(x, y int64) fix.Vec2 { return fix.Vec2{X: fix.FromRaw(x), Y: fix.FromRaw(y)} }

func parsed(text string) fix.Num {
	number, err := fix.Parse(text)
	if err != nil {
		panic(err)
	}
	return number
}

// panicOf returns what a function panics with, or nil.
func panicOf(run func()) (cause any) {
	defer func() { cause = recover() }()
	run()
	return nil
}

func raw(a fix.Num) *big.Int       { return big.NewInt(a.Raw()) }
func plus(a, b *big.Int) *big.Int  { return new(big.Int).Add(a, b) }
func minus(a, b *big.Int) *big.Int { return new(big.Int).Sub(a, b) }
func times(a, b *big.Int) *big.Int { return new(big.Int).Mul(a, b) }
func over(a, b *big.Int) *big.Int  { return new(big.Int).Quo(a, b) }

func floorProduct(a, b fix.Num) *big.Int { return new(big.Int).Rsh(times(raw(a), raw(b)), 32) }

func low64(n *big.Int) int64 {
	return int64(new(big.Int).And(n, new(big.Int).SetUint64(math.MaxUint64)).Uint64())
}

// A result that is past the range must wrap in the usual build, and panic in the checked one. No other may do either.
func TestArithmeticAgreesWithBigIntegers(t *testing.T) {
	random, unit := rand.New(rand.NewPCG(1, 1)), big.NewInt(one)
	for range 5000 {
		a, b, c, d := anyNum(random), anyNum(random), anyNum(random), anyNum(random)
		n, m := int(c.Raw()), int(d.Raw())
		check := func(name string, run func() fix.Num, want *big.Int) {
			var got fix.Num
			cause := panicOf(func() { got = run() })
			if (cause != nil) != (fix.Checked && !want.IsInt64()) || cause == nil && got.Raw() != low64(want) {
				t.Fatalf("%s of raw %d, %d, %d, %d is %d with the panic %v, want %d", name, a, b, c, d, got, cause, want)
			}
		}
		v, w := fix.Vec2{X: a, Y: b}, fix.Vec2{X: c, Y: d}
		check("Int", func() fix.Num { return fix.Int(n) }, times(raw(c), unit))
		check("Milli", func() fix.Num { return fix.Milli(n) }, over(times(raw(c), unit), big.NewInt(1000)))
		check("Degrees", func() fix.Num { return fix.Degrees(n) }, over(times(raw(c), raw(fix.Pi())), big.NewInt(180)))
		check("Add", func() fix.Num { return a.Add(b) }, plus(raw(a), raw(b)))
		check("Sub", func() fix.Num { return a.Sub(b) }, minus(raw(a), raw(b)))
		check("Neg", a.Neg, new(big.Int).Neg(raw(a)))
		check("Abs", a.Abs, new(big.Int).Abs(raw(a)))
		check("Mul", func() fix.Num { return a.Mul(b) }, floorProduct(a, b))
		check("MulTrunc", func() fix.Num { return a.MulTrunc(b) }, over(times(raw(a), raw(b)), unit))
		check("MulInt", func() fix.Num { return a.MulInt(n) }, times(raw(a), raw(c)))
		check("Lerp", func() fix.Num { return a.Lerp(b, c) }, plus(raw(a), over(times(minus(raw(b), raw(a)), raw(c)), unit)))
		check("Dot", func() fix.Num { return v.Dot(w) }, plus(floorProduct(a, c), floorProduct(b, d)))
		check("Cross", func() fix.Num { return v.Cross(w) }, minus(floorProduct(a, d), floorProduct(b, c)))
		check("LenSquared", v.LenSquared, plus(floorProduct(a, a), floorProduct(b, b)))
		if a.Sign() >= 0 {
			check("Sqrt", a.Sqrt, new(big.Int).Sqrt(times(raw(a), unit)))
		}
		if m != 0 {
			check("Div", func() fix.Num { return a.Div(d) }, over(times(raw(a), unit), raw(d)))
			check("DivInt", func() fix.Num { return a.DivInt(m) }, over(raw(a), raw(d)))
			check("Ratio", func() fix.Num { return fix.Ratio(n, m) }, over(times(raw(c), unit), raw(d)))
			floor := new(big.Rat).SetFrac(raw(a), raw(d))
			check("Mod", func() fix.Num { return a.Mod(d) },
				minus(raw(a), times(raw(d), new(big.Int).Div(floor.Num(), floor.Denom()))))
		}
		floorAfter := func(added int64) int { return int(new(big.Int).Rsh(plus(raw(a), big.NewInt(added)), 32).Int64()) }
		got := [...]int{a.Floor(), a.Round(), a.Ceil(), a.Sign()}
		if want := [...]int{floorAfter(0), floorAfter(one / 2), floorAfter(one - 1), raw(a).Sign()}; got != want {
			t.Fatalf("the floor, rounding, ceiling and sign of raw %d are %d, want %d", a, got, want)
		}
	}
}

func TestFrictionStopsABodyMovingEitherWay(t *testing.T) {
	friction, velocity := fix.Milli(990), fix.Vec2{X: fix.Int(-5), Y: fix.Int(5)}
	for tick := range 2000 {
		velocity = velocity.MulTrunc(friction)
		if velocity.X != velocity.Y.Neg() {
			t.Fatalf("on tick %d the parts differ: %d", tick, velocity)
		}
	}
	if velocity != (fix.Vec2{}) {
		t.Errorf("it still moves at %v", velocity)
	}
}

func TestEdges(t *testing.T) {
	var zero fix.Num
	for name, pair := range map[string][2]fix.Num{
		"exp of zero":           {zero.Exp(), fix.Int(1)},
		"exp below the range":   {fix.Int(-1000).Exp(), zero},
		"exp above the range":   {fix.Int(1000).Exp(), highest},
		"angle of the origin":   {fix.Atan2(zero, zero), zero},
		"angle straight back":   {fix.Atan2(zero, fix.Int(-1)), fix.Pi()},
		"unit of nothing":       {fix.Vec2{}.Unit().Len(), zero},
		"floor below zero":      {fix.Int(fix.Milli(-1500).Floor()), fix.Int(-2)},
		"round below zero":      {fix.Int(fix.Milli(-1500).Round()), fix.Int(-1)},
		"mod below zero":        {fix.Int(-1).Mod(fix.Int(360)), fix.Int(359)},
		"lerp across the range": {lowest.Lerp(highest, fix.Int(1)), highest},
		"lerp of a vector":      {vec(0, one).Lerp(vec(9, 3*one), fix.Ratio(1, 4)).Y, fix.Milli(1500)},
		"angle at the corner":   {fix.Atan2(lowest, lowest), fix.Atan2(fix.Int(-1), fix.Int(-1))},
		"log of one":            {fix.Int(1).Log(), zero},
		"tan of zero":           {zero.Tan(), zero},
		"tan beside the pole":   {fix.Degrees(90).Tan(), highest},
		"asin past one":         {highest.Asin(), fix.Degrees(90)},
		"acos past one":         {fix.FromRaw(one + 1).Acos(), zero},
		"acos past minus one":   {lowest.Acos(), fix.Pi()},
		"zero to zero":          {zero.Pow(zero), fix.Int(1)},
		"zero to a half":        {zero.Pow(fix.Ratio(1, 2)), zero},
		"ten to the ninth":      {fix.Int(10).Pow(fix.Int(9)), fix.Int(1e9)},
		"an odd power":          {fix.Milli(-1500).Pow(fix.Int(3)), fix.Milli(-3375)},
		"a negative power":      {fix.Int(-2).Pow(fix.Int(-2)), fix.Ratio(1, 4)},
		"a root as a power":     {fix.Int(81).Pow(fix.Ratio(1, 4)), fix.Int(3)},
		"power above the range": {highest.Pow(highest), highest},
		"power below the range": {fix.Int(-3).Pow(fix.Int(99)), lowest},
		"power too small":       {highest.Pow(lowest), zero},
		"clamp":                 {fix.Int(9).Clamp(zero, fix.Int(2)), fix.Int(2)},
	} {
		if pair[0] != pair[1] {
			t.Errorf("%s = %v, want %v", name, pair[0], pair[1])
		}
	}
}

func TestWhatIsUndefinedPanics(t *testing.T) {
	var zero fix.Num
	for name, run := range map[string]func(){
		"a ratio to zero":            func() { fix.Ratio(1<<40, 0) },
		"division by zero":           func() { highest.Div(zero) },
		"a remainder by zero":        func() { t.Log(highest.Mod(zero)) },
		"the root of -1":             func() { fix.Int(-1).Sqrt() },
		"the logarithm of zero":      func() { zero.Log() },
		"the logarithm of -1":        func() { fix.Int(-1).Log() },
		"zero to the power -1":       func() { zero.Pow(fix.Int(-1)) },
		"-1 to the power of a third": func() { fix.Int(-1).Pow(fix.Ratio(1, 3)) },
	} {
		if panicOf(run) == nil {
			t.Errorf("%s does not panic", name)
		}
	}
}
