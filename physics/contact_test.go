package physics_test

import (
	"fmt"
	"slices"
	"testing"

	"example.com/downbeat/physics"
)

// story lists each contact that begins or ends, by its tags.
func (r *rig) story(ticks int) (events []string) {
	for range ticks {
		r.run(1)
		for _, c := range r.Contacts() {
			if c.Phase != physics.Held {
				events = append(events, fmt.Sprint(c.Phase, c.TagA, c.TagB))
			}
		}
	}
	return events
}

func wantStory(t *testing.T, got []string, want ...string) {
	t.Helper()
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func sensor(tag int32, shape physics.Shape) physics.Shape {
	shape.Sensor, shape.Tag = true, tag
	return shape
}

func TestAKnockIsReportedWithItsImpulse(t *testing.T) {
	r := weightless(t, tagged(7, floor()))
	body := r.Add(thrown(1, 2.07, 3, -8), tagged(1, ball(0.5).With(material(0, 0.5))))
	for len(r.Contacts()) == 0 {
		r.run(1)
	}
	c := r.Contacts()[0]
	if c.Phase != physics.Began || c.A != body || c.B != scenery || c.TagA != 1 || c.TagB != 7 || c.Normal != vec(0, -1) || c.Sensor {
		t.Errorf("got %+v", c)
	}
	near(t, "its impulse", c.Impulse.Float(), r.Mass(body).Float()*12, 1e-4)
	near(t, "its speed", c.Speed.Float(), 8, 1e-4)
	near(t, "its point's distance from the true one", c.Point.Sub(vec(1+3*1.57/8, 0)).Len().Float(), 0, 1e-4)
	if seen, ok := c.From(scenery); !ok || seen.TagA != 7 || seen.B != body || seen.Normal != vec(0, 1) {
		t.Errorf("from the floor it is %+v", seen)
	}
	if _, ok := c.From(r.Add(at(9, 9))); ok {
		t.Error("another body is in it")
	}
	wantStory(t, r.story(10), "ended 1 7")
}

func TestARestingContactBearsTheWeightAndLastsThroughSleep(t *testing.T) {
	r := earth(t, tagged(7, floor()))
	lower, upper := r.Add(at(0, 0.6), tagged(1, box(2, 1))), r.Add(at(0.5, 2), tagged(2, box(1, 1)))
	wantStory(t, r.story(120), "began 1 7", "began 1 2")
	if len(r.Contacts()) != 2 || !r.allAsleep() {
		t.Fatalf("got %+v", r.Contacts())
	}
	near(t, "the impulse between them", r.Contacts()[0].Impulse.Float(), gravity/60, 1e-4)
	near(t, "that on the floor", r.Contacts()[1].Impulse.Float(), 3*gravity/60, 1e-4)
	near(t, "its centre of pressure", r.Contacts()[1].Point.X.Float(), 0.5/3, 0.005)

	r.Remove(lower)
	wantStory(t, r.story(60), "ended 1 2", "ended 1 7", "began 2 7")
	near(t, "the upper box's height", r.y(upper), 0.5, 0.001)
}

func TestASensorSeesWhatPassesAtAnySpeed(t *testing.T) {
	for _, line := range []physics.Shape{box(0.02, 4), physics.Chain(vec(0, -2), vec(0, 0), vec(0, 2))} {
		for _, speed := range []float64{3, -3, 290, -290} {
			r := weightless(t, sensor(7, line))
			body := r.Add(thrown(-speed*0.51, 0, speed, 0), tagged(1, ball(0.05)))
			wantStory(t, r.story(60), "began 1 7", "ended 1 7")
			near(t, "its speed", r.Body(body).Velocity.X.Float(), speed, 0)
		}
	}
}

func TestASensorOnABodyFeelsTheGroundAndWeighsNothing(t *testing.T) {
	r := earth(t, tagged(7, floor()), sensor(8, box(9, 9)))
	hero := r.Add(at(0, 2), tagged(1, box(1, 1)), sensor(2, physics.Circle(vec(0, -0.5), num(0.3))))
	wantStory(t, r.story(120), "began 1 8", "began 2 7", "began 1 7")
	near(t, "its mass", r.Mass(hero).Float(), 1, 1e-6)

	r.Add(physics.Body{Kind: physics.Static}, sensor(3, ball(1)))
	wantStory(t, r.story(60), "began 1 3")
	if !r.Body(hero).Asleep {
		t.Error("a sensor woke it")
	}
}

func TestEitherShapeCanIgnoreTheOther(t *testing.T) {
	for _, c := range []struct {
		a, b physics.Filter
		meet bool
	}{
		{meet: true},
		{a: physics.Filter{Ignores: 1}},
		{a: physics.Filter{Category: 6}, b: physics.Filter{Ignores: 4}},
		{a: physics.Filter{Category: 2, Ignores: 2}, b: physics.Filter{Ignores: 4}, meet: true},
	} {
		ground, shape := floor(), ball(0.5)
		shape.Filter, ground.Filter = c.a, c.b
		onScenery, onBody := earth(t, ground), earth(t)
		ground.Points = box(9, 1).Points
		onBody.Add(physics.Body{Kind: physics.Static, Position: vec(0, -0.5)}, ground)
		for _, r := range []*rig{onScenery, onBody} {
			body := r.Add(at(0, 1), shape)
			r.run(90)
			if met := r.y(body) > 0; met != c.meet {
				t.Errorf("%+v: it is at %g", c, r.y(body))
			}
		}
	}
}

func TestBodiesMayGoDuringALoopOverContacts(t *testing.T) {
	r := earth(t, floor())
	for i := range 10 {
		r.Add(at(0, 1+1.2*float64(i)), tagged(int32(i), ball(0.5)), tagged(int32(i), box(0.5, 0.5)))
	}
	var landed []int32
	for range 120 {
		r.run(1)
		for _, c := range r.Contacts() {
			if c.Phase == physics.Began && c.B == scenery && r.Body(c.A) != nil {
				landed = append(landed, c.TagA)
				r.Remove(c.A)
			}
		}
	}
	if !slices.Equal(landed, []int32{0, 1, 2, 3, 4, 5, 6, 7, 8, 9}) || len(r.Contacts()) > 0 {
		t.Errorf("they landed in the order %v, and left %+v", landed, r.Contacts())
	}
}

func TestASensorSeesASwingAndABounce(t *testing.T) {
	for start := 0.0; start < 1; start += 0.07 {
		r := weightless(t, sensor(7, physics.Circle(vec(0, 1.8), num(0.05))))
		r.Add(physics.Body{Kind: physics.Kinematic, Angle: num(start), Spin: num(40)}, tagged(1, physics.Box(vec(1, 0), num(2), num(0.1))))
		wantStory(t, r.story(6), "began 1 7", "ended 1 7")

		r = weightless(t, tagged(8, physics.Box(vec(1, 0), num(2), num(9))), sensor(7, box(0.1, 9)))
		r.Add(thrown(-3-start/6, 0, 10, 0), tagged(1, ball(0.1).With(material(0, 1))))
		if story := r.story(40); !slices.Contains(story, "began 1 7") {
			t.Errorf("off a wall: %q", story)
		}
	}
}

func TestASensorDoesNotSlowItsBody(t *testing.T) {
	r := weightless(t)
	wheel := r.Add(physics.Body{Spin: num(500)}, ball(0.5), sensor(1, box(40, 40)))
	r.run(2)
	near(t, "its spin", r.Body(wheel).Spin.Float(), 500, 0)
}
