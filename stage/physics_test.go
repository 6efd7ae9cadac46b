package stage

import (
	"encoding/json"
	"strings"
	"testing"

	"example.com/downbeat/fix"
	"example.com/downbeat/physics"
	"example.com/downbeat/rehearse"
	"example.com/downbeat/sim"
)

type yard struct {
	World physics.World
	Ticks int32
}

// yardPlay rests a ball on the ground, swaps it for a box on tick 50, and starts the world afresh on ticks 52 and 53.
func yardPlay() Play[physics.Scenery, yard, int32, int32] {
	start := func(y *yard, shape physics.Shape) {
		y.World = physics.World{Gravity: fix.Vec2{Y: fix.Int(-10)}}
		y.World.Add(physics.Body{Position: fix.Vec2{Y: fix.Int(1)}}, shape)
	}
	step := func(y *yard, t *sim.Tick[physics.Scenery, int32, int32]) {
		y.Ticks++
		switch y.Ticks {
		case 50:
			y.World.Remove(sim.Handle{Generation: 1})
			box := y.World.Add(physics.Body{Position: fix.Vec2{Y: fix.Int(5)}}, physics.Box(fix.Vec2{}, fix.Int(1), fix.Int(1)))
			y.World.AddRevolute(sim.Handle{}, box, fix.Vec2{Y: fix.Int(6)}, physics.Joint{})
		case 52:
			start(y, physics.Capsule(fix.Vec2{}, fix.Vec2{X: fix.Int(1)}, fix.Milli(100)))
		case 53:
			start(y, physics.Circle(fix.Vec2{}, fix.Milli(100)))
		}
		y.World.Step(t.Setup, nil)
	}
	return Play[physics.Scenery, yard, int32, int32]{
		Game: sim.Game[physics.Scenery, yard, int32, int32]{
			Name: "yard",
			Init: func(y *yard, _ *sim.Tick[physics.Scenery, int32, int32]) {
				start(y, physics.Circle(fix.Vec2{}, fix.Int(1)))
			},
			Steps: []sim.Step[physics.Scenery, yard, int32, int32]{{Name: "step", Run: step}},
		},
		Direct: func(Take) (physics.Scenery, rehearse.Director[yard, int32, int32], error) {
			ground, err := physics.NewScenery(physics.Chain(fix.Vec2{X: fix.Int(-5)}, fix.Vec2{X: fix.Int(5)}))
			return ground, rehearse.Director[yard, int32, int32]{Judge: func(y *yard, _ []int32) rehearse.Verdict {
				if y.Ticks == 54 {
					return rehearse.Finished
				}
				return rehearse.Continue
			}}, err
		},
		View:    func(y *yard) any { return y.Ticks },
		Physics: PhysicsOf(func(ground *physics.Scenery, y *yard) (*physics.World, *physics.Scenery) { return &y.World, ground }),
	}
}

func sketchesOf(t *testing.T, play Play[physics.Scenery, yard, int32, int32]) (sketches []sketch) {
	t.Helper()
	r, err := play.rehearse(Take{Events: []byte("[]")}, false)
	if err != nil {
		t.Fatal(err)
	}
	var text strings.Builder
	if err := r.tracePhysics(&text); err != nil {
		t.Fatal(err)
	}
	header, ticks, _ := strings.Cut(text.String(), "\n")
	if header != `{"version":1}` {
		t.Fatalf("the header is %s", header)
	}
	for line := range strings.Lines(ticks) {
		var read struct{ World sketch }
		if err := json.Unmarshal([]byte(line), &read); err != nil {
			t.Fatal(err)
		}
		sketches = append(sketches, read.World)
	}
	return sketches
}

func TestShapesAreTracedWhenTheyAppear(t *testing.T) {
	want := map[int]string{0: "chain circle", 50: "polygon", 52: "capsule", 53: "circle"}
	sketches := sketchesOf(t, yardPlay())
	if len(sketches) != 55 {
		t.Fatalf("there are %d ticks", len(sketches))
	}
	for tick, s := range sketches {
		var kinds []string
		for _, shapes := range []*[]shapeSketch{s.Scenery, s.Bodies[0].Shapes} {
			if shapes != nil {
				kinds = append(kinds, (*shapes)[0].Kind)
			}
		}
		if got := strings.Join(kinds, " "); got != want[tick] || len(s.Bodies) != 1 {
			t.Errorf("tick %d has %d bodies and the shapes %q, not %q", tick, len(s.Bodies), got, want[tick])
		}
	}
}

func TestSleepContactsAndJointsAreTraced(t *testing.T) {
	sketches := sketchesOf(t, yardPlay())
	first, resting, swapped := sketches[1], sketches[49], sketches[50]
	if c := first.Contacts[0]; first.Bodies[0].Kind != "dynamic" || c.Phase != "began" || c.Impulse.Sign() <= 0 || c.Normal.Y.Round() != -1 {
		t.Errorf("as the ball touches: %+v", first)
	}
	if resting.Bodies[0].Kind != "asleep" || resting.Contacts[0].Phase != "held" {
		t.Errorf("at rest: %+v", resting)
	}
	if swapped.Contacts[0].Phase != "ended" || swapped.Joints[0].AnchorA.Y != fix.Int(6) {
		t.Errorf("as the box takes its place: %+v", swapped)
	}
}

func TestAPlayMayHaveNoWorldYet(t *testing.T) {
	play := yardPlay()
	play.Physics = PhysicsOf(func(*physics.Scenery, *yard) (*physics.World, *physics.Scenery) { return nil, nil })
	if s := sketchesOf(t, play)[0]; len(s.Bodies) > 0 || s.Scenery != nil {
		t.Errorf("it has %+v", s)
	}
}

func TestPhysicsLeavesAPlayersTraceAsItIs(t *testing.T) {
	with, without := yardPlay(), yardPlay()
	without.Physics = Physics[physics.Scenery, yard]{}
	var traces [2]strings.Builder
	for i, play := range []Play[physics.Scenery, yard, int32, int32]{with, without} {
		performance, err := play.Perform(Take{Events: []byte("[]")})
		if err != nil || performance.Trace(&traces[i]) != nil {
			t.Fatal("it cannot be traced:", err)
		}
	}
	if traces[0].String() != traces[1].String() {
		t.Error("the traces differ")
	}
}
