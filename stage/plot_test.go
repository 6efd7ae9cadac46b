//go:build !js

package stage

import (
	"strings"
	"testing"

	"example.com/downbeat/fix"
	"example.com/downbeat/physics"
)

func TestOnlyAPlayWithPhysicsHasAPlot(t *testing.T) {
	plot := func(own Physics[physics.Scenery, yard]) string {
		play := yardPlay()
		play.Physics = own
		performance, err := play.Perform(Take{Events: []byte("[]"), Number: 7})
		var svg strings.Builder
		if err == nil && performance.Plot != nil {
			err = performance.Plot(&svg, "svg")
		}
		if err != nil {
			t.Fatal(err)
		}
		return svg.String()
	}
	empty := plot(PhysicsOf(func(*physics.Scenery, *yard) (*physics.World, *physics.Scenery) { return nil, nil }))
	full := plot(yardPlay().Physics)
	if !strings.Contains(empty, "Take 7") || strings.Count(full, "stroke:#6E6E6E") != 1 {
		t.Errorf("the plots lack their title, or the ground:\n%s\n%s", empty, full)
	}
	if none := plot(Physics[physics.Scenery, yard]{}); none != "" {
		t.Errorf("a play with no physics has a plot:\n%s", none)
	}
}

func TestAnOutlineKeepsItsRadiusFromATurnedCapsule(t *testing.T) {
	capsule := shapeSketch{Kind: "capsule", Points: []fix.Vec2{{}, {X: fix.Int(4)}}, Radius: fix.Int(1)}
	for _, point := range outline(capsule, bodySketch{Position: fix.Vec2{X: fix.Int(10)}, Angle: fix.Degrees(90)}) {
		nearest := fix.Vec2{X: fix.Int(10), Y: point.Y.Clamp(fix.Num{}, fix.Int(4))}
		if point.Sub(nearest).Len().Sub(fix.Int(1)).Abs().Greater(fix.Milli(1)) {
			t.Errorf("%v is not 1 m from it", point)
		}
	}
}
