package physics_test

import (
	"encoding/json"
	"fmt"
	"math"
	"reflect"
	"strings"
	"testing"

	"example.com/downbeat/fix"
	"example.com/downbeat/physics"
)

func TestABadShapeIsRefusedByName(t *testing.T) {
	star := curve(0, 4, 1, func(i float64) fix.Vec2 { return fix.Heading(num(i * 4 * math.Pi / 5)) })
	wideChain := physics.Chain(origin, vec(1, 0))
	wideChain.Radius = num(1)
	for want, shape := range map[string]physics.Shape{
		"a polygon: it is not convex at point 2":                                 physics.Polygon(vec(0, 0), vec(4, 0), vec(2, 1), vec(2, 4)),
		"a polygon: point 1 is in line with its neighbours":                      physics.Polygon(vec(0, 0), vec(1, 0), vec(2, 0), vec(1, 1)),
		"a polygon: it crosses itself":                                           physics.Polygon(star...),
		"a polygon: its points number 9, and it needs from 3 to 8":               physics.Polygon(make([]fix.Vec2, 9)...),
		"a polygon: points 1 and 2 are under a millimetre apart":                 box(1, 0),
		"a loop: points 3 and 0 are under a millimetre apart":                    physics.Loop(vec(0, 0), vec(1, 0), vec(1, 1), vec(0, 0)),
		"a chain: its points number 1, and it needs at least 2":                  physics.Chain(origin),
		"a chain: it cannot have a radius":                                       wideChain,
		"a capsule: points 0 and 1 are under a millimetre apart":                 physics.Capsule(origin, origin, num(1)),
		"a circle: its points number 0, and it needs 1":                          {},
		"a circle: its restitution is 11, and must be from 0 to 10":              ball(1).With(material(0, 11)),
		"a circle with the tag 4: its friction is -1, and must be from 0 to 100": tagged(4, ball(1).With(material(-1, 0))),
		"a circle: its density is -1, and must be from 0 to 1000000":             ball(1).With(physics.Material{Density: num(-1)}),
		"a thing of no known kind: its Kind is 9":                                {Kind: 9},
	} {
		want = "physics: shape 1, " + want
		_, inScenery := physics.NewScenery(floor(), shape)
		onBody := physics.Body{Kind: physics.Static}.Check(ball(1), shape)
		added := panicOf(func() { new(physics.World).Add(physics.Body{Kind: physics.Static}, ball(1), shape) })
		if fmt.Sprint(inScenery) != want || fmt.Sprint(onBody) != want || added != want {
			t.Errorf("got %q, %q and %q, want %q", inScenery, onBody, added, want)
		}
	}
}

func TestABodyHasLimitsOfItsOwn(t *testing.T) {
	for want, shape := range map[string]physics.Shape{
		"a circle: its radius is -1, and must be from 0 to 100":                             ball(-1),
		"a polygon: point 0 is over 100 m from the origin":                                  box(300, 1),
		"a polygon: it is too thin for a body: its surface comes within 5 mm of its centre": box(1, 0.009),
		"a circle: its mass is under 0.00001 kg":                                            ball(0.01).With(physics.Material{Density: num(0.01)}),
		"a circle: it takes its body's mass past 1000000 kg":                                ball(100).With(physics.Material{Density: num(1e6)}),
		"a loop: it has no inside, so a dynamic body cannot have it":                        room(1),
	} {
		if got := fmt.Sprint(physics.Body{}.Check(shape)); got != "physics: shape 0, "+want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	if _, err := physics.NewScenery(physics.Circle(fix.Vec2{X: fix.FromRaw(math.MinInt64)}, num(1))); err == nil {
		t.Error("scenery may be anywhere")
	}
}

func TestShapesComeBackAsTheyWereGiven(t *testing.T) {
	triangle := tagged(3, physics.Polygon(vec(0, 0), vec(2, 0), vec(0, 1)).With(material(0.1, 0.2)))
	triangle.Radius, triangle.Filter = num(0.1), physics.Filter{Category: 2, Ignores: 4}
	shapes := []physics.Shape{ball(1), room(3), triangle, physics.Chain(vec(0, 0), vec(1, 0), vec(2, 1)), sensor(1, physics.Capsule(origin, vec(1, 1), num(1)))}
	r := weightless(t, shapes...)
	r.Add(at(0, 0), box(1, 1))
	body := r.Add(physics.Body{Kind: physics.Kinematic}, shapes...)
	if !reflect.DeepEqual(r.scenery.Shapes(), shapes) || !reflect.DeepEqual(r.Shapes(body), shapes) {
		t.Errorf("got %+v and %+v", r.scenery.Shapes(), r.Shapes(body))
	}
	clockwise := r.Add(at(0, 0), physics.Polygon(vec(0, 0), vec(0, 1), vec(2, 0)))
	if got := r.Shapes(clockwise)[0].Points; !reflect.DeepEqual(got, triangle.Points) {
		t.Errorf("a clockwise polygon gives %v", got)
	}
}

func TestAShapeIsReadFromJSON(t *testing.T) {
	var shape physics.Shape
	err := json.Unmarshal([]byte(`{"kind":"Capsule","points":[{"x":0,"y":0},{"x":1,"y":2}],"radius":0.5,"friction":0.25,"tag":3}`), &shape)
	if want := tagged(3, physics.Capsule(origin, vec(1, 2), num(0.5)).With(material(0.25, 0))); err != nil || !reflect.DeepEqual(shape, want) {
		t.Errorf("got %+v, %v", shape, err)
	}
	if text, _ := json.Marshal(shape); !strings.Contains(string(text), `"Kind":"capsule"`) {
		t.Errorf("it is written as %s", text)
	}
	if err := json.Unmarshal([]byte(`{"kind":"box"}`), &shape); !strings.Contains(fmt.Sprint(err), `"box" is no kind of shape`) {
		t.Errorf("got %v", err)
	}
}
