// Package trace records a performance as an onlooker sees it: where each top
// is on each tick, and which beats fire.
package trace

import (
	"bufio"
	"fmt"
	"io"
	"math"
	"strconv"

	"example.com/downbeat/internal/tops/bowl"
	"example.com/downbeat/internal/tops/script"
	"example.com/downbeat/internal/tops/theatre"
	"example.com/downbeat/sim"
)

// Trace is a whole performance. Lengths are in metres.
type Trace struct {
	BowlRadius, TopRadius float64
	Take                  uint64
	TopCount              int
	// Ticks starts with the launch.
	Ticks []Tick
	// Firings are in the order in which they happened.
	Firings     []Firing
	Payout      script.Hundredths
	Fingerprint sim.Fingerprint
}

// Tick is the tops at one moment.
type Tick [script.MaxTops]Top

// Top is a place, from the bowl's centre and above its surface.
type Top struct {
	X, Y, Z float64
	State   State
}

// Distance returns how far apart two places are, seen from above.
func (t Top) Distance(other Top) float64 {
	x, y := t.X-other.X, t.Y-other.Y
	return math.Sqrt(x*x + y*y)
}

// State says whether a top is in the fight.
type State uint8

// The states.
const (
	Out  State = iota // dead, or past the rim
	Live              // on the bowl's surface
	Air               // in a flight or a hop
)

func (s State) String() string { return [...]string{"out", "live", "air"}[s] }

// Firing is a beat as it was performed.
type Firing struct {
	Tick  int
	Event int32 // its position among the round's events
	Run   bool  // it came at the end of a charge run
}

// Record plays a take from its launch to its curtain.
func Record(performance *theatre.Performance) *Trace {
	setup, state := performance.Setup(), performance.State()
	t := &Trace{
		BowlRadius: setup.Tuning.Bowl.Radius.Float(), TopRadius: setup.Tuning.Bowl.TopRadius.Float(),
		Take: performance.Number, TopCount: len(setup.Tops),
		Ticks: append(make([]Tick, 0, performance.Take.Ticks+1), see(state)),
	}
	for !state.Done {
		pulses, _ := performance.Advance()
		t.Ticks = append(t.Ticks, see(state))
		for i := range pulses {
			if pulse := &pulses[i]; pulse.Kind == theatre.Clashed || pulse.Kind == theatre.Died {
				t.Firings = append(t.Firings, Firing{performance.Tick(), pulse.Cue.Event, pulse.Run})
			}
		}
	}
	t.Payout, t.Fingerprint = state.Multiplier, performance.Fingerprint()
	return t
}

func see(state *theatre.State) Tick {
	var tick Tick
	for i := range state.Tops {
		top := &state.Tops[i]
		tick[i] = Top{X: top.Position.X.Float(), Y: top.Position.Y.Float(), Z: top.Height.Float()}
		switch {
		case state.Actors[i].Dead:
		case top.Phase == bowl.Spinning:
			tick[i].State = Live
		case top.Phase == bowl.Hopping || top.Phase == bowl.Flying:
			tick[i].State = Air
		}
	}
	return tick
}

// Write writes the trace as JSON lines, in the format of docs/formats.md.
func (t *Trace) Write(w io.Writer) error {
	out := bufio.NewWriter(w)
	fmt.Fprintf(out, `{"version":1,"bowlRadius":%.6g,"topRadius":%.6g,"take":%d}`+"\n", t.BowlRadius, t.TopRadius, t.Take)
	firings := t.Firings
	for number, tick := range t.Ticks {
		var tops, beats, runs []byte
		for _, top := range tick[:t.TopCount] {
			tops = fmt.Appendf(separated(tops), `{"x":%.7f,"y":%.7f,"z":%.7f,"state":"%v"}`, top.X, top.Y, top.Z, top.State)
		}
		for ; len(firings) > 0 && firings[0].Tick == number; firings = firings[1:] {
			beats = strconv.AppendInt(separated(beats), int64(firings[0].Event), 10)
			if firings[0].Run {
				runs = strconv.AppendInt(separated(runs), int64(firings[0].Event), 10)
			}
		}
		fmt.Fprintf(out, `{"tick":%d,"tops":[%s],"beats":[%s]`, number, tops, beats)
		if runs != nil {
			fmt.Fprintf(out, `,"runs":[%s]`, runs)
		}
		fmt.Fprintln(out, "}")
	}
	fmt.Fprintf(out, `{"payoutMultiplier":%d,"fingerprint":"%v"}`+"\n", t.Payout, t.Fingerprint)
	return out.Flush()
}

func separated(list []byte) []byte {
	if len(list) == 0 {
		return list
	}
	return append(list, ',')
}
