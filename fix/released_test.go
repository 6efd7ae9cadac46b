package fix_test

import (
	"math"
	"math/big"
	"math/rand/v2"
	"testing"

	"example.com/downbeat/fix"
)

// These are the first release's formulas. Users' fingerprints depend on their every bit, wherever they were right.

func releasedSquare(v fix.Vec2) fix.Num { return v.X.Mul(v.X).Add(v.Y.Mul(v.Y)) }

func releasedLen(v fix.Vec2) fix.Num { return releasedSquare(v).Sqrt() }

func releasedWithin(v fix.Vec2, length fix.Num) bool {
	x, y := v.X.Abs(), v.Y.Abs()
	if x.Greater(length) || y.Greater(length) {
		return false
	}
	return !x.Add(y).Greater(length) || !releasedSquare(v).Greater(length.Mul(length))
}

func releasedLimit(v fix.Vec2, length fix.Num) fix.Vec2 {
	if releasedWithin(v, length) {
		return v
	}
	return v.Mul(length.Div(releasedLen(v)))
}

// ordinary is where they were right: the square, as they rounded it, is from 2⁻²⁰ up to the end of the range.
func ordinary(v fix.Vec2) bool {
	square := plus(floorProduct(v.X, v.X), floorProduct(v.Y, v.Y))
	return square.IsInt64() && square.Cmp(big.NewInt(1<<12)) >= 0
}

func TestOrdinaryVectorsKeepTheirReleasedBits(t *testing.T) {
	random, limited := rand.New(rand.NewPCG(3, 3)), 0
	for range 30_000 {
		v := anyVec(random)
		if !ordinary(v) {
			continue
		}
		length := releasedLen(v)
		if v.Len() != length || v.Unit() != v.Div(length) {
			t.Fatalf("raw %d has the length %d and the unit %d, want %d and %d", v, v.Len(), v.Unit(), length, v.Div(length))
		}
		near, finest := fix.FromRaw(length.Raw()+random.Int64N(5)-2), fix.FromRaw(length.Raw()>>20)
		for _, limit := range []fix.Num{anyNum(random), near, finest} {
			if size := math.Abs(limit.Float()); size < finest.Float() || size > 46340 {
				continue
			}
			limited++
			if v.Within(limit) != releasedWithin(v, limit) || v.Limit(limit) != releasedLimit(v, limit) {
				t.Fatalf("raw %d is limited by %d to %d, want %d", v, limit, v.Limit(limit), releasedLimit(v, limit))
			}
		}
	}
	if limited < 10_000 {
		t.Errorf("only %d limits were tried", limited)
	}
}

// The hash is what the first release gives.
func TestGoldenReleasedFunctions(t *testing.T) {
	random, hash := rand.New(rand.NewPCG(4, 4)), newHash()
	upTo := func(bits int) fix.Num {
		return fix.FromRaw(int64(random.Uint64()) >> (31 - bits + random.IntN(32+bits)))
	}
	for range 5000 {
		a, b, angle, n := upTo(30), upTo(30), upTo(22), upTo(29).Floor()
		turned := fix.Vec2{X: a, Y: b}.Rotate(angle)
		hash.add(angle.Sin(), angle.Cos(), turned.X, turned.Y, fix.Atan2(a, b), upTo(5).Exp(), fix.Int(a.Round()))
		hash.add(fix.Degrees(n), fix.Milli(n), fix.Ratio(n, b.Floor()|1))
		hash.Write([]byte(upTo(21).String() + fix.Milli(n).String()))
	}
	hash.check(t, "95ade8a65df419c0")
}
