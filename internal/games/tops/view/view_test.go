package view_test

import (
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/downbeat/internal/games/tops/fixture"
	"example.com/downbeat/internal/games/tops/math/script"
	"example.com/downbeat/internal/games/tops/motion/theatre"
	"example.com/downbeat/internal/games/tops/view"
)

// watch shows a round up to its curtain.
func watch(t *testing.T, round *script.Round, interval time.Duration, see func(*view.Frame)) {
	t.Helper()
	var screen view.Screen
	screen.Stage(round.AppendEvents(nil), 1)
	for now := time.Duration(0); now < time.Minute; now += interval {
		frame := screen.Frame(now, 1)
		see(frame)
		if slices.ContainsFunc(frame.Pulses, func(p view.Pulse) bool { return p.Kind == theatre.Curtain }) {
			return
		}
	}
	t.Fatal("the round does not end")
}

func TestEveryScreenSeesTheSameClashes(t *testing.T) {
	round := fixture.Generated(4, 1)
	var seen [3][]view.Pulse
	for i, hertz := range []time.Duration{7, 60, 144} {
		watch(t, round, time.Second/hertz, func(frame *view.Frame) { seen[i] = append(seen[i], frame.Pulses...) })
	}
	if len(seen[0]) < len(round.Beats) || !slices.Equal(seen[0], seen[1]) || !slices.Equal(seen[0], seen[2]) {
		t.Errorf("the screens saw %d, %d and %d pulses, or other ones", len(seen[0]), len(seen[1]), len(seen[2]))
	}
}

func TestSparksAndFiguresComeWithTheContact(t *testing.T) {
	round := fixture.Generated(2, 1)
	beats, rpm := round.Beats, round.Tops[0].RPM
	watch(t, round, time.Second/240, func(frame *view.Frame) {
		for _, pulse := range frame.Pulses {
			if pulse.Kind != theatre.Clashed {
				continue
			}
			a, b := frame.Tops[0].Position, frame.Tops[1].Position
			if gap := math.Hypot(a.X-b.X, a.Y-b.Y) - 2*frame.TopRadius; gap > 0.035 {
				t.Errorf("event %d sparks across %.3f m", beats[0].Event, gap)
			}
			rpm, beats = beats[0].RPM[slices.Index(beats[0].Tops[:], 0)], beats[1:]
		}
		if frame.Tops[0].RPM != rpm {
			t.Fatalf("before event %d the player shows %d rpm, want %d", beats[0].Event, frame.Tops[0].RPM, rpm)
		}
	})
}

func TestOnlyTheLastFinisherSlowsTime(t *testing.T) {
	const interval = 10 * time.Millisecond
	var frames int
	var closed bool
	var rates []float64
	watch(t, fixture.Generated(4, 1), interval, func(frame *view.Frame) {
		frames++
		if rate := frame.Granted / interval.Seconds(); closed {
			rates = append(rates, rate)
		} else if frames > 20 && math.Abs(rate-1) > 0.01 { // the host first learns the screen's rate
			t.Fatalf("time runs at %.2f in mid-fight", rate)
		}
		closed = closed || slices.ContainsFunc(frame.Pulses, func(p view.Pulse) bool {
			return p.Closes && p.Kind == theatre.Clashed
		})
	})
	for frame, want := range map[int]float64{0: 0.05, 5: 0.05, 6: 0.25, 90: 1} {
		if math.Abs(rates[frame]-want) > 0.02 {
			t.Errorf("%d frames after the blow time runs at %.3f, want %v", frame, rates[frame], want)
		}
	}
}

func TestABadRoundIsExplained(t *testing.T) {
	var screen view.Screen
	screen.Stage([]byte(`[{"type":"Clash"}]`), 1)
	if frame := screen.Frame(0, 1); !strings.HasPrefix(frame.Error, "event 0: ") || len(frame.Tops) != 0 {
		t.Errorf("got %+v", frame)
	}
}

func TestSeekingShowsWhatPlayingDoes(t *testing.T) {
	round := fixture.Generated(4, 1)
	var screen view.Screen
	screen.Stage(round.AppendEvents(nil), 1)
	sheet := screen.Sheet()
	last := sheet.Marks[len(sheet.Marks)-1]
	for _, tick := range []int32{last.Tick, 300, 300, 301, 0, sheet.Ticks} {
		screen.Seek(int(tick))
		frame := screen.Frame(0, 0)
		if frame.Tick != float64(tick) || frame.Tops[0].Position != sheet.Paths[0].Points[tick] ||
			frame.Done != (tick == sheet.Ticks) {
			t.Errorf("sought tick %d, and got %+v", tick, frame)
		}
		if tick == last.Tick && !slices.Equal(frame.Pulses, []view.Pulse{last.Pulse}) {
			t.Errorf("the last death's tick has the pulses %+v", frame.Pulses)
		}
	}
	screen.Seek(math.MaxInt)
	if frame := screen.Frame(0, 1); frame.Tick != float64(sheet.Ticks) || frame.MultiplierHundredths != float64(round.Payout()) {
		t.Errorf("past the end is tick %v, at %v", frame.Tick, frame.MultiplierHundredths)
	}
}

func TestAPlanLeadsToTheContact(t *testing.T) {
	var screen view.Screen
	screen.Stage(fixture.Generated(2, 1).AppendEvents(nil), 1)
	sheet := screen.Sheet()
	for _, mark := range sheet.Marks[:len(sheet.Marks)-1] {
		screen.Seek(int(mark.Tick) - 6)
		screen.Frame(0, 0)
		for top, plan := range screen.Plans().Paths {
			end, met := plan.Points[len(plan.Points)-1], sheet.Paths[top].Points[mark.Tick]
			if miss := math.Hypot(end.X-met.X, end.Y-met.Y); miss > 0.06 {
				t.Errorf("event %d: top %d's plan ends %.3f m from where it went", mark.Event, top, miss)
			}
		}
	}
}
