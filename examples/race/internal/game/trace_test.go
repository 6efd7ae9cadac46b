package game

import (
	"bytes"
	"encoding/json"
	"math"
	"math/cmplx"
	"slices"
	"testing"

	"example.com/downbeat/examples/race/internal/course"
	"example.com/downbeat/examples/race/internal/round"
)

// These tests know only what a page does, and work out for themselves what it would show. A point is a complex number.

type film struct {
	Setup  Setup
	frames []frame
}

type frame struct {
	State  view
	Pulses []Pulse
}

func filmOf(t *testing.T, number uint64) (f film, measures map[string]float64) {
	t.Helper()
	var trace bytes.Buffer
	performance := perform(t, Play, takeOf(number))
	if err := performance.Trace(&trace); err != nil || performance.Faults != nil {
		t.Fatal(err, performance.Faults)
	}
	lines := bytes.Split(bytes.TrimSpace(trace.Bytes()), []byte("\n"))
	f.frames = make([]frame, len(lines)-2)
	for i, line := range lines[:len(lines)-1] {
		var into any = &f
		if i > 0 {
			into = &f.frames[i-1]
		}
		if err := json.Unmarshal(line, into); err != nil {
			t.Fatal(err)
		}
	}
	return f, performance.Measures
}

func pointOf(p course.Point) complex128 { return complex(float64(p.X), float64(p.Y)) }

func (f film) centre(tick, lane int) complex128 {
	return pointOf(course.Point{X: f.frames[tick].State.X[lane], Y: f.frames[tick].State.Y[lane]})
}

func distanceTo(piece course.Piece, point complex128) float64 {
	nearest := cmplx.Abs(point - pointOf(piece.Points[0]))
	for i, end := range piece.Points[1:] {
		from, side := pointOf(piece.Points[i]), pointOf(end)-pointOf(piece.Points[i])
		along := min(max(real((point-from)/side), 0), 1)
		nearest = min(nearest, cmplx.Abs(point-from-side*complex(along, 0)))
	}
	return nearest - float64(piece.Radius)
}

// clearance is the gap between a marble and whatever is nearest, and is negative for an overlap.
func (f film) clearance(tick, lane int) float64 {
	plan, centre, nearest := f.Setup.Course, f.centre(tick, lane), math.Inf(1)
	for _, piece := range plan.Pieces {
		if piece.Kind != course.Gate || tick < int(f.Setup.StartTick) {
			nearest = min(nearest, distanceTo(piece, centre))
		}
	}
	for i, part := range plan.Parts {
		for _, piece := range part.Pieces {
			turn := cmplx.Rect(1, float64(f.frames[tick].State.Parts[i])/1000)
			nearest = min(nearest, distanceTo(piece, (centre-pointOf(part.Pivot))/turn))
		}
	}
	for other := range round.Marbles {
		if other != lane {
			nearest = min(nearest, cmplx.Abs(centre-f.centre(tick, other))-float64(plan.MarbleRadius))
		}
	}
	return nearest - float64(plan.MarbleRadius)
}

func TestThePictureIsWhatTheAuditMeasures(t *testing.T) {
	for number := range uint64(3) {
		f, measures := filmOf(t, number)
		f.checkFinishes(t)
		f.checkFlights(t)
		deepest := 0.0
		for tick := range f.frames {
			for lane := range round.Marbles {
				deepest = max(deepest, -f.clearance(tick, lane))
			}
		}
		if math.Abs(deepest-measures["overlapMillimetres"]) > 3 {
			t.Errorf("take %d shows an overlap of %.1f mm, and measures %.1f", number, deepest, measures["overlapMillimetres"])
		}
	}
}

// checkFinishes takes the photograph of each place: the book's colour must be just touching the line.
func (f film) checkFinishes(t *testing.T) {
	line, place := f.Setup.Course.Finish, 0
	along := pointOf(line.To) - pointOf(line.From)
	for tick, frame := range f.frames {
		for _, pulse := range frame.Pulses {
			if pulse.Kind != finish {
				continue
			}
			before, after := f.centre(tick-1, int(pulse.Lane)), f.centre(tick, int(pulse.Lane))
			centre := before + (after-before)*complex(pulse.Tick.Float()-float64(tick-1), 0)
			toGo := -imag((centre-pointOf(line.From))/along)*cmplx.Abs(along) - float64(f.Setup.Course.MarbleRadius)
			if f.Setup.Colours[pulse.Lane] != order[place] || frame.State.Order[place] != pulse.Lane || math.Abs(toGo) > 1 {
				t.Errorf("place %d goes to %+v, which is %.1f mm from the line", place, pulse, toGo)
			}
			place++
		}
	}
	if place != round.Marbles {
		t.Errorf("%d marbles finish", place)
	}
}

// checkFlights holds each marble that touches nothing to gravity and the air, which leaves no room for a hidden force.
func (f film) checkFlights(t *testing.T) {
	const span, seconds = 6, 0.1
	flights := 0
	for lane := range round.Marbles {
		freeTicks := 0
		for tick := range f.frames {
			if freeTicks++; f.clearance(tick, lane) < 200 {
				freeTicks = 0
			}
			if freeTicks <= 2*span {
				continue
			}
			flights++
			a, b, c := f.centre(tick-2*span, lane), f.centre(tick-span, lane), f.centre(tick, lane)
			force := (a-2*b+c)/(seconds*seconds) + (c-a)/(2*seconds)*dragThousandths/1000 - 1000i*gravity
			if cmplx.Abs(force) > 350 { // rounding to millimetres can give 283
				t.Fatalf("at tick %d lane %d is pushed by %.0f mm/s²", tick, lane, force)
			}
		}
	}
	if flights < 100 {
		t.Errorf("only %d flights were checked", flights)
	}
}

func TestNoPieceClimbs(t *testing.T) {
	for _, piece := range course.New().Pieces {
		if !slices.IsSortedFunc(piece.Points, func(a, b course.Point) int { return int(a.Y - b.Y) }) {
			t.Errorf("%+v does, so neither its overlaps nor the places on it can be trusted", piece)
		}
	}
}

func TestEveryPartHasRoomToTurn(t *testing.T) {
	plan := course.New()
	for _, part := range plan.Parts {
		reach := 0.0
		for _, piece := range part.Pieces {
			for _, point := range piece.Points {
				reach = max(reach, cmplx.Abs(pointOf(point))+float64(piece.Radius))
			}
		}
		const quickestTick = 300 // millimetres, at 18 m/s
		if reach+float64(plan.MarbleRadius)+quickestTick > reachMillimetres {
			t.Errorf("a marble could meet the %s at %v while it is out of the physics", part.Kind, part.Pivot)
		}
		for _, piece := range plan.Pieces {
			gap := distanceTo(piece, pointOf(part.Pivot)) - reach
			if part.DegreesPerSecond != 0 && gap <= 2*float64(plan.MarbleRadius) {
				t.Errorf("the %s at %v comes within %.0f mm of %+v", part.Kind, part.Pivot, gap, piece)
			}
		}
	}
}
