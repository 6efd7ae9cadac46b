package physics_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"example.com/downbeat/fix"
	"example.com/downbeat/physics"
	"example.com/downbeat/sim"
)

func TestARayFindsTheFirstSurface(t *testing.T) {
	ghost := tagged(5, physics.Circle(vec(0, -5), num(1)))
	ghost.Category = 2
	r := weightless(t, tagged(1, physics.Circle(vec(5, 0), num(1))), tagged(2, physics.Chain(vec(-3, 8), vec(0, 8), vec(3, 8))), sensor(3, ball(3)), ghost)
	diamond := r.Add(physics.Body{Position: vec(-5, 0), Angle: num(math.Pi / 4)}, tagged(4, box(2, 2)))
	for name, c := range map[string]struct {
		from, to, point, normal fix.Vec2
		tag                     int32
		filter                  physics.Filter
		except                  []sim.Handle
	}{
		"a circle":           {from: vec(0, 0.6), to: vec(9, 0.6), point: vec(4.2, 0.6), normal: vec(-0.8, 0.6), tag: 1},
		"a turned body":      {from: vec(-9, 1), to: vec(9, 1), point: vec(-4-math.Sqrt2, 1), normal: vec(-math.Sqrt2/2, math.Sqrt2/2), tag: 4},
		"past an exception":  {from: vec(-9, 0), to: vec(9, 0), point: vec(4, 0), normal: vec(-1, 0), tag: 1, except: []sim.Handle{diamond}},
		"out of a body":      {from: vec(-5, 0), to: vec(9, 0), point: vec(4, 0), normal: vec(-1, 0), tag: 1},
		"a chain, at a join": {from: vec(0, 20), to: vec(0, 0), point: vec(0, 8), normal: vec(0, 1), tag: 2},
		"from far away":      {from: vec(5, 9000), to: vec(5, -9000), point: vec(5, 1), normal: vec(0, 1), tag: 1},
		"a chain's back":     {from: vec(1, 0), to: vec(1, 20)},
		"short of it":        {from: vec(0, 0), to: vec(3.99, 0)},
		"what it ignores":    {from: vec(0, 0), to: vec(0, -9), filter: physics.Filter{Ignores: 2}},
		"no way at all":      {from: vec(1, 1), to: vec(1, 1)},
	} {
		hit, found := r.CastRay(&r.scenery, c.from, c.to, c.filter, c.except...)
		right := hit.Point.Sub(c.point).Within(num(1e-4)) && hit.Normal.Sub(c.normal).Within(num(1e-4))
		if hit.Tag != c.tag || found != (c.tag != 0) || !right || found && !c.from.Lerp(c.to, hit.Fraction).Sub(c.point).Within(num(1e-4)) {
			t.Errorf("%s: got %+v", name, hit)
		}
	}
}

func TestAShapeSlidesAlongWhatItStandsOn(t *testing.T) {
	r := weightless(t, tagged(1, floor()), tagged(2, physics.Box(vec(6, 1), num(2), num(2))))
	hero := physics.Capsule(vec(0, 0.5), vec(0, 1.5), num(0.5))
	if hit, _ := r.CastShape(&r.scenery, hero, vec(9, 0)); hit.Tag != 2 || hit.Fraction != num(0.5) || hit.Normal != vec(-1, 0) {
		t.Errorf("walking, it gets %+v", hit)
	}
	if hit, _ := r.CastShape(&r.scenery, hero, vec(9, -1)); hit.Tag != 1 || hit.Fraction.Sign() != 0 {
		t.Errorf("going down, it gets %+v", hit)
	}
}

func moved(shape physics.Shape, angle fix.Num, by fix.Vec2) physics.Shape {
	shape.Points = slices.Clone(shape.Points)
	for i, point := range shape.Points {
		shape.Points[i] = point.Rotate(angle).Add(by)
	}
	return shape
}

// gapBetween is the distance between two shapes whose cores are apart, by brute force and in floats.
func gapBetween(a, b physics.Shape) float64 {
	gap := math.Inf(1)
	for _, pair := range [][2]physics.Shape{{a, b}, {b, a}} {
		for _, point := range pair[0].Points {
			for i, from := range pair[1].Points {
				edge, offset := pair[1].Points[(i+1)%len(pair[1].Points)].Sub(from), point.Sub(from)
				along := min(max(offset.Dot(edge).Float()/max(edge.LenSquared().Float(), 1e-12), 0), 1)
				gap = min(gap, math.Hypot(offset.X.Float()-along*edge.X.Float(), offset.Y.Float()-along*edge.Y.Float()))
			}
		}
	}
	return gap - a.Radius.Float() - b.Radius.Float()
}

func TestCastsAndOverlapsAgreeWithBruteForce(t *testing.T) {
	hits := 0
	for seed := range 10 * *seeds {
		random := sim.NewRand(seed)
		var field []physics.Shape
		bodies := weightless(t)
		for i := range 9 {
			shape, place := tagged(int32(i), anyShape(&random, 1)), physics.Body{Position: vec(float64(i%3)*3, float64(i/3)*3), Angle: num(between(&random, 0, 7))}
			field = append(field, moved(shape, place.Angle, place.Position))
			bodies.Add(place, shape)
		}
		probe := moved(anyShape(&random, 1), num(between(&random, 0, 7)), vec(-3, between(&random, -1, 7)))
		motion := vec(12, between(&random, -4, 4))

		// March it along, never by more than the gap.
		fraction := 0.0
		for fraction < 1 {
			gap := math.Inf(1)
			for _, shape := range field {
				gap = min(gap, gapBetween(shape, moved(probe, fix.Num{}, motion.Mul(num(fraction)))))
			}
			if gap < 1e-3 {
				break
			}
			fraction += gap / motion.Len().Float()
		}
		for _, r := range []*rig{bodies, weightless(t, field...)} {
			hit, found := r.CastShape(&r.scenery, probe, motion)
			if found && hit.Fraction.Float() < fraction-1e-3 {
				t.Fatalf("seed %d: it hits at %v, and is clear until %g", seed, hit.Fraction, fraction)
			}
			if !found {
				continue
			}
			hits++
			stopped := moved(probe, fix.Num{}, motion.Mul(hit.Fraction))
			spot := physics.Circle(hit.Point, fix.Num{})
			if gap := gapBetween(field[hit.Tag], stopped); math.Abs(gap) > 1e-3 || math.Abs(gapBetween(field[hit.Tag], spot)) > 1e-3 {
				t.Fatalf("seed %d: it stops %g away, with %+v", seed, gap, hit)
			}
			before := slices.Collect(r.Overlaps(&r.scenery, moved(stopped, fix.Num{}, hit.Normal.Mul(num(0.002)))))
			after := slices.Collect(r.Overlaps(&r.scenery, moved(stopped, fix.Num{}, hit.Normal.Mul(num(-0.002)))))
			if len(before) != 0 || len(after) != 1 || after[0].Tag != hit.Tag {
				t.Fatalf("seed %d: just short of the hit it overlaps %+v, and just past it %+v", seed, before, after)
			}
		}
	}
	if hits < int(10**seeds) {
		t.Errorf("only %d of the casts hit", hits)
	}
}

func TestAQuerySeesTheWorldAsItIsNow(t *testing.T) {
	r := weightless(t, sensor(9, ball(50)))
	a, b := r.Add(at(0, 0), tagged(1, ball(1))), r.Add(at(0, 0), tagged(2, ball(1)))
	r.Add(at(20, 0), tagged(3, box(1, 1)))
	r.Remove(b)
	r.Body(a).Position = vec(20, 1)
	var tags []int32
	for hit := range r.Overlaps(&r.scenery, physics.Circle(vec(20, 0.2), fix.Num{})) {
		tags = append(tags, hit.Tag)
		r.Remove(hit.Body)
		r.Add(at(20, 0), ball(1))
	}
	if !slices.Equal(tags, []int32{9, 1, 3}) {
		t.Errorf("a point is in %v", tags)
	}
	if got := panicOf(func() { r.CastShape(nil, room(1), origin) }); !strings.Contains(got, "a loop: a query cannot use it") {
		t.Errorf("got %q", got)
	}
}

func TestARestingBodyCanBeCastAlongAChain(t *testing.T) {
	for _, slope := range []float64{0, 0.25} {
		ground := physics.Chain(append(curve(-5, 5, 1, func(x float64) fix.Vec2 { return vec(x, x*slope) }), vec(5, 9))...)
		for _, shape := range []physics.Shape{box(0.5, 1), ball(0.5), physics.Capsule(vec(0, -0.25), vec(0, 0.25), num(0.25))} {
			r := earth(t, ground)
			hero := r.Add(physics.Body{Position: vec(0.4, 0.8), FixedRotation: true}, shape)
			r.run(90)
			probe := moved(shape, fix.Num{}, r.Body(hero).Position)
			if hit, found := r.CastShape(&r.scenery, probe, vec(-3, -3*slope), hero); found {
				t.Errorf("a %v is stopped by %+v", shape.Kind, hit)
			}
			if hit, _ := r.CastShape(&r.scenery, probe, vec(9, 9*slope), hero); hit.Normal != vec(-1, 0) {
				t.Errorf("on its way to the wall, a %v finds %+v", shape.Kind, hit)
			}
			if hit, found := r.CastShape(&r.scenery, probe, vec(0, -0.001), hero); !found || hit.Fraction.Sign() != 0 {
				t.Errorf("under a %v there is %+v", shape.Kind, hit)
			}
		}
	}
}
