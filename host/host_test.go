package host_test

import (
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"example.com/downbeat/host"
	"example.com/downbeat/internal/testing/alloctest"
	"example.com/downbeat/internal/testing/toy"
	"example.com/downbeat/sim"
)

const tick = time.Second / sim.TicksPerSecond

type state struct {
	Ticks int32
	Noise uint64
}

type buttons struct {
	Fire bool
	Aim  int8
}

// echo is a game whose pulses are the inputs that it saw.
func echo[Input comparable](t testing.TB) *sim.World[bool, state, Input, Input] {
	t.Helper()
	world, err := sim.Game[bool, state, Input, Input]{
		Name: "echo",
		Steps: []sim.Step[bool, state, Input, Input]{{Name: "echo", Run: func(s *state, t *sim.Tick[bool, Input, Input]) {
			s.Ticks++
			s.Noise = s.Noise*31 + t.Rand.Uint64()
			t.Emit(t.Inputs[0])
		}}},
	}.Start(false, 1, 1)
	if err != nil {
		t.Fatal(err)
	}
	return world
}

type rig struct {
	*host.Host[state, buttons]
	world *sim.World[bool, state, buttons, buttons]
	feed  *host.Local[bool, state, buttons, buttons]
	now   time.Duration
}

func newRig(t testing.TB, options host.Options) *rig {
	t.Helper()
	r := &rig{world: echo[buttons](t), now: time.Minute}
	r.feed = host.NewLocal(r.world)
	var err error
	if r.Host, err = host.New(r.feed, options); err != nil {
		t.Fatal(err)
	}
	r.after(0)
	return r
}

func (r *rig) after(d time.Duration) host.Frame[state, buttons] {
	r.now += d
	return r.Frame(r.now)
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestNoFramePatternChangesAFingerprint(t *testing.T) {
	for seed := range uint64(50) {
		random := rand.New(rand.NewPCG(seed, 0))
		r, plain := newRig(t, host.Options{MaxTicksPerFrame: random.IntN(8)}), echo[buttons](t)
		var granted time.Duration
		for range 400 {
			switch random.IntN(20) {
			case 0, 1:
				must(t, r.Pause(random.IntN(3) == 0))
			case 2:
				must(t, r.SetSpeed(random.Float64()*3))
			case 3:
				must(t, r.SlowMotion(host.Ramp{From: random.Float64(), To: 1, For: time.Second}))
			}
			frame := r.after(time.Duration(random.ExpFloat64() * float64(2*tick)))
			for range frame.Ticks {
				plain.Step()
			}
			granted += frame.Granted
			shown := time.Duration((float64(frame.Next.Ticks) + frame.Blend) * float64(time.Second) / sim.TicksPerSecond)
			if r.world.Fingerprint() != plain.Fingerprint() || len(frame.Pulses) != frame.Ticks ||
				frame.Granted < 0 || (granted-shown).Abs() > time.Microsecond ||
				frame.Prev.Ticks != max(frame.Next.Ticks-1, 0) {
				t.Fatalf("seed %d: frame %+v after %v granted; diff %v", seed, frame, granted, r.world.Diff(plain))
			}
		}
		if plain.Tick() < 50 {
			t.Fatalf("seed %d ran only %d ticks", seed, plain.Tick())
		}
	}
}

func TestAStallRunsFiveTicksAndLetsTheRestGo(t *testing.T) {
	r := newRig(t, host.Options{})
	if frame := r.after(10 * time.Second); frame.Ticks != 5 || frame.Granted != 5*time.Second/60 {
		t.Errorf("the stall gave %+v", frame)
	}
	if frame := r.after(tick); frame.Ticks != 1 {
		t.Errorf("the next frame ran %d ticks", frame.Ticks)
	}
	if frame := r.after(-time.Second); frame.Ticks != 0 || frame.Granted != 0 {
		t.Errorf("a clock that went back gave %+v", frame)
	}
}

// screen plays a minute of frames whose timestamps are each off by up to jitter.
func screen(t *testing.T, hertz float64, jitter time.Duration) (frames []host.Frame[state, buttons], ticks int) {
	r, random := newRig(t, host.Options{}), rand.New(rand.NewPCG(3, 0))
	for i := 1.0; i <= 60*hertz; i++ {
		noise := (2*random.Float64() - 1) * float64(jitter)
		frames = append(frames, r.Frame(r.now+time.Duration(i*float64(time.Second)/hertz+noise)))
	}
	return frames, r.world.Tick()
}

func TestAJitteryScreenGetsOneTickAFrame(t *testing.T) {
	for hertz, settlements := range map[float64]int{60: 0, 59.94: 4, 60.05: 3} {
		frames, ticks := screen(t, hertz, 3*time.Millisecond)
		uneven := slices.DeleteFunc(frames, func(f host.Frame[state, buttons]) bool { return f.Ticks == 1 })
		if len(uneven) > settlements || math.Abs(float64(ticks-3600)) > 2 {
			t.Errorf("%v Hz: %d uneven frames, %d ticks in a minute", hertz, len(uneven), ticks)
		}
	}
}

func TestOtherScreensKeepTimeAndMoveEvenly(t *testing.T) {
	for _, hertz := range []float64{24, 30, 40, 50, 75, 90, 120, 144, 240} {
		frames, ticks := screen(t, hertz, 0)
		if math.Abs(float64(ticks-3600)) > 1 {
			t.Errorf("%v Hz: %d ticks in a minute", hertz, ticks)
		}
		for _, frame := range frames[30:] {
			if math.Abs(frame.Granted.Seconds()-1/hertz) > 1e-6 {
				t.Fatalf("%v Hz: a frame was granted %v", hertz, frame.Granted)
			}
		}
	}
}

func TestSlowMotionFollowsItsRampsAndWaitsForAPause(t *testing.T) {
	r := newRig(t, host.Options{})
	must(t, r.SlowMotion(host.Ramp{From: 0.05, To: 0.05, For: 60 * time.Millisecond}, host.Ramp{From: 0.25, To: 1, For: 750 * time.Millisecond}))
	must(t, r.Pause(true))
	if frame := r.after(time.Second); frame.Granted != 0 || frame.Ticks != 0 {
		t.Errorf("paused, yet got %+v", frame)
	}
	must(t, r.Pause(false))
	var granted time.Duration
	for range 60 {
		granted += r.after(tick).Granted
	}
	if want := 0.06*0.05 + 0.75*0.625 + 0.19; math.Abs(granted.Seconds()-want) > 1e-6 {
		t.Errorf("a second granted %v, want %v s", granted, want)
	}
}

func TestSlowMotionReplacesAnyThatIsPlaying(t *testing.T) {
	r := newRig(t, host.Options{})
	must(t, r.SlowMotion(host.Ramp{For: time.Second}, host.Ramp{For: time.Second}))
	r.after(3 * tick)
	must(t, r.SlowMotion(host.Ramp{For: 2 * tick}))
	if frame := r.after(5 * tick); (frame.Granted - 3*tick).Abs() > time.Microsecond {
		t.Errorf("five ticks with a stop of two granted %v", frame.Granted)
	}
}

func TestTheClockMayStartAnywhere(t *testing.T) {
	for _, start := range []time.Duration{0, -time.Second / 2, math.MinInt64, math.MaxInt64 - time.Hour} {
		world := echo[bool](t)
		h, err := host.New(host.NewLocal(world), host.Options{})
		must(t, err)
		for frame := range time.Duration(61) {
			h.Frame(start + frame*tick)
		}
		if world.Tick() != 60 {
			t.Errorf("from %v, a second has %d ticks", start, world.Tick())
		}
	}
}

func TestThePreviousStateSharesNoMemory(t *testing.T) {
	game := toy.Game()
	game.Steps[1].Run = func(s *toy.State, t *toy.Tick) {
		if t.Number%2 == 1 {
			s.Ballast = t.Setup.Ballast
		} else {
			s.Ballast[0]++
		}
	}
	world, _ := game.Start(toy.Setup{Ballast: []uint8{7}}, 1, 1)
	h, err := host.New(host.NewLocal(world), host.Options{})
	must(t, err)
	h.Frame(0)
	for frame := range time.Duration(4) {
		got := h.Frame((frame + 2) * tick)
		if before, after := got.Prev.Ballast[0], got.Next.Ballast[0]; min(before, after) != 7 || max(before, after) != 8 {
			t.Errorf("the states are %+v and %+v", got.Prev, got.Next)
		}
	}
}

// corrected is a feed whose every frame brings the same news of a rollback.
type corrected struct{ host.Feed[state, int8] }

func (corrected) Send() {}

func (corrected) Receive(time.Duration) host.News[int8] {
	return host.News[int8]{Fresh: []int8{5}, Cancelled: []int8{6}, Pace: 1}
}

func TestPulsesBeginWithAnyThatWereMissed(t *testing.T) {
	h, err := host.New(corrected{host.NewLocal(echo[int8](t))}, host.Options{})
	must(t, err)
	h.Frame(0)
	if frame := h.Frame(tick); !slices.Equal(frame.Pulses, []int8{5, 0}) || !slices.Equal(frame.Cancelled, []int8{6}) {
		t.Errorf("got %+v", frame)
	}
}

func TestAPressInAnyCallIsNeverLost(t *testing.T) {
	for pressed := range 4 {
		feed := host.NewLocal(echo[[2]buttons](t))
		for call := range 4 {
			feed.Set(0, [2]buttons{1: {Fire: call == pressed}})
		}
		if got, _ := feed.Advance(); got[0] != [2]buttons{1: {Fire: true}} {
			t.Errorf("with a press in call %d the tick saw %v", pressed, got[0])
		}
	}
}

func TestRefusals(t *testing.T) {
	shared := newRig(t, host.Options{Shared: true})
	for _, err := range []error{shared.Pause(true), shared.SetSpeed(0.5), shared.SlowMotion(host.Ramp{For: time.Second})} {
		if !errors.Is(err, host.ErrShared) {
			t.Errorf("a shared world gave %v", err)
		}
	}
	for _, speed := range []float64{-1, math.NaN(), math.Inf(1)} {
		if newRig(t, host.Options{}).SetSpeed(speed) == nil {
			t.Errorf("accepted a speed of %v", speed)
		}
	}
}

func TestAPressShorterThanATickIsSeenOnce(t *testing.T) {
	r := newRig(t, host.Options{})
	r.feed.Set(0, buttons{Fire: true, Aim: 1})
	r.after(time.Millisecond)
	r.feed.Set(0, buttons{Aim: 2})
	if got := r.after(2 * tick).Pulses; !slices.Equal(got, []buttons{{true, 2}, {false, 2}}) {
		t.Errorf("the ticks saw %v", got)
	}
}

type mask uint8

func (m mask) Merge(later mask) mask { return m | later }

func TestAnInputMayMergeItself(t *testing.T) {
	feed := host.NewLocal(echo[mask](t))
	feed.Set(0, 1)
	feed.Set(0, 4)
	for _, want := range []mask{5, 4} {
		if got, _ := feed.Advance(); got[0] != want {
			t.Errorf("got %d, want %d", got[0], want)
		}
	}
}

type starved struct{ state }

func (s *starved) State() *state { return &s.state }

func (s *starved) Advance() ([]bool, bool) {
	if s.Ticks == 2 {
		return nil, false
	}
	s.Ticks++
	return nil, true
}

func TestAFeedWithoutInputsHoldsThePicture(t *testing.T) {
	h, err := host.New(&starved{}, host.Options{})
	must(t, err)
	h.Frame(0)
	if frame := h.Frame(4 * tick); frame.Ticks != 2 {
		t.Errorf("got %+v", frame)
	}
	if frame := h.Frame(8 * tick); frame.Ticks != 0 || frame.Granted != 0 || frame.Prev.Ticks != 2 {
		t.Errorf("got %+v", frame)
	}
}

func TestAFrameAllocatesNothing(t *testing.T) {
	allocations := alloctest.Count(func() func() {
		r := newRig(t, host.Options{})
		r.after(time.Second)
		return func() {
			for range 100 {
				r.feed.Set(0, buttons{Fire: true})
				r.feed.Set(0, buttons{})
				r.after(2 * tick)
			}
		}
	})
	if allocations > 0 {
		t.Errorf("%v allocations", allocations)
	}
}
