package statejson

import (
	"math"
	"strings"
	"testing"

	"example.com/downbeat/fix"
	"example.com/downbeat/physics"
	"example.com/downbeat/sim"
)

func TestNothingOfAStateIsLost(t *testing.T) {
	type pad struct{ at fix.Vec2 }
	var state struct {
		Name  string
		Order []uint8
		None  []bool
		pads  sim.Pool[pad]
	}
	state.Name, state.Order = `"<b>`, []uint8{2, 0}
	first := state.pads.Add(pad{})
	state.pads.Add(pad{fix.Vec2{X: fix.Ratio(-1, 4)}})
	state.pads.Remove(state.pads.Add(pad{}))
	state.pads.Remove(first)
	state.pads.Add(pad{fix.Vec2{Y: fix.Int(3)}})

	type speed fix.Num
	type bag sim.Pool[pad]
	var out strings.Builder
	err := NewWriter(&out).Line("state", &state, "view", map[string]any{"b": speed(fix.Ratio(1, 2)), "a": nil, "c": bag{}})
	const want = `{"state":{"Name":"\"\u003cb\u003e","Order":[2,0],"None":[],` +
		`"pads":{"0:3":{"at":{"X":0,"Y":3}},"1:1":{"at":{"X":-0.25,"Y":0}}}},"view":{"a":null,"b":0.5,"c":{}}}` + "\n"
	if err != nil || out.String() != want {
		t.Errorf("got %s%v", &out, err)
	}
}

func TestSceneryIsLeftEmpty(t *testing.T) {
	scenery, err := physics.NewScenery(physics.Circle(fix.Vec2{}, fix.Int(1)))
	if err != nil {
		t.Fatal(err)
	}
	type Scenery struct{ Trees int }
	var out strings.Builder
	err = NewWriter(&out).Line("pegs", &scenery, "own", Scenery{3})
	if err != nil || out.String() != `{"pegs":{},"own":{"Trees":3}}`+"\n" {
		t.Errorf("got %s%v", &out, err)
	}
}

func TestWhatJSONCannotHoldIsRefused(t *testing.T) {
	for _, value := range []any{math.NaN(), []float32{float32(math.Inf(1))}, map[int]int{}, func() {}} {
		var out strings.Builder
		if err := NewWriter(&out).Line("view", value); err == nil || out.Len() > 0 {
			t.Errorf("a %T gave %s", value, &out)
		}
	}
}
