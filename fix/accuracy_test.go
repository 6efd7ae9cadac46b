package fix_test

import (
	"flag"
	"math"
	"math/big"
	"math/rand/v2"
	"testing"

	"example.com/downbeat/fix"
)

var samples = flag.Int("samples", 10_000, "how many arguments each function's accuracy is measured at")

const step = 1.0 / one

func precise() *big.Float { return new(big.Float).SetPrec(200) }

// stepsBetween takes a wanted raw value, and holds it to the range.
func stepsBetween(got fix.Num, want *big.Float) float64 {
	whole, _ := want.Int64()
	if whole == math.MaxInt64 || whole == math.MinInt64 {
		want = precise().SetInt64(whole)
	}
	steps, _ := precise().Sub(precise().SetInt64(got.Raw()), want).Float64()
	return math.Abs(steps)
}

// sinCos brings an angle within an eighth of a turn first, since a float64 cannot hold every Num.
func sinCos(angle fix.Num) (sin, cos float64) {
	halfPi, _ := precise().SetString("1.57079632679489661923132169163975144209858469968755")
	quarters := int64(math.Round(angle.Float() / (math.Pi / 2)))
	exact := precise().Quo(precise().SetInt64(angle.Raw()), big.NewFloat(one))
	rest, _ := exact.Sub(exact, halfPi.Mul(halfPi, precise().SetInt64(quarters))).Float64()
	sin, cos = math.Sincos(rest)
	for range quarters & 3 {
		sin, cos = cos, -sin
	}
	return sin, cos
}

// Package math is the judge, being a million times finer. With -v, this prints the figures of docs/fix.md.
func TestFunctionsHoldTheirStatedAccuracy(t *testing.T) {
	random, worst := rand.New(rand.NewPCG(2, 2)), map[string]float64{}
	within := func(limit int) fix.Num { return fix.FromRaw(random.Int64N(int64(limit)<<33) - int64(limit)<<32) }
	// The error may be either so much, or such a share of the result.
	check := func(name string, got fix.Num, want, most, share float64, at ...fix.Num) {
		want = max(-1<<31, min(want, 1<<31))
		used := math.Abs(got.Float()-want) / max(most, share*math.Abs(want))
		if !(used <= 1) {
			t.Fatalf("%s of raw %d is %v, want %.11f", name, at, got, want)
		}
		worst[name] = max(worst[name], used)
	}
	for range *samples {
		a, b, angle, part := anyNum(random), anyNum(random), within(6), within(1)
		check("Sin", angle.Sin(), math.Sin(angle.Float()), 2e-9, 0, angle)
		check("Cos", angle.Cos(), math.Cos(angle.Float()), 2e-9, 0, angle)
		check("Atan2", fix.Atan2(a, b), math.Atan2(a.Float(), b.Float()), 2e-9, 0, a, b)

		sin, cos := sinCos(a)
		name, most := "Heading from 2²²", 2e-9
		if size := math.Abs(a.Float()); a.Raw() < 1<<54 && a.Raw() > -1<<54 {
			name, most = "Heading below 2²²", most+3e-10*size/(2*math.Pi)
		}
		check(name, fix.Heading(a).X, cos, most, 0, a)
		check(name, fix.Heading(a).Y, sin, most, 0, a)

		pole := fix.FromRaw(int64(float64(2*random.IntN(1000)+1)*math.Pi/2*one) + b.Raw()%1000)
		for _, x := range []fix.Num{a, angle, pole} {
			sin, cos := sinCos(x)
			check("Tan", x.Tan(), sin/cos, step, 1e-9, x)
		}
		for _, x := range []fix.Num{a, within(23), fix.FromRaw(31*2977044472 - random.Int64N(20))} {
			check("Exp", x.Exp(), math.Exp(x.Float()), 2e-9, 2e-9, x)
		}
		nearOne := fix.FromRaw(one + b.Raw()%(1<<random.IntN(32)))
		for _, x := range []fix.Num{part, nearOne, nearOne.Neg()} {
			held := max(-1, min(x.Float(), 1))
			other := math.Sqrt((1 - held) * (1 + held)) // math.Asin loses digits beside 1
			check("Asin", x.Asin(), math.Atan2(held, other), 2e-9, 0, x)
			check("Acos", x.Acos(), math.Atan2(other, held), 2e-9, 0, x)
		}
		for _, x := range []fix.Num{fix.FromRaw(max(a.Raw(), -a.Raw(), 1)), nearOne} {
			log := math.Log(x.Float())
			check("Log", x.Log(), log, step, 0, x)
			// The last gives a result in the range, from a base however near to 1.
			inRange := fix.FromRaw(int64(max(-9e18, min(within(22).Float()/(log+1e-300)*one, 9e18))))
			for _, y := range []fix.Num{b, angle, inRange} {
				check("Pow", x.Pow(y), math.Exp(y.Float()*log), step, 3e-10, x, y)
			}
		}
	}
	for name, used := range worst {
		t.Logf("%s: the worst error is %.0f%% of what is stated", name, 100*used)
	}
}

func TestWholePowersAreExact(t *testing.T) {
	for base := -40; base <= 40; base++ {
		want := fix.Int(1)
		for power := range 7 {
			if got := fix.Ratio(base, 4).Pow(fix.Int(power)); got != want {
				t.Errorf("%v to the power %d is %v, want %v", fix.Ratio(base, 4), power, got, want)
			}
			want = want.Mul(fix.Ratio(base, 4))
		}
	}
}
