// Package view is the Go half of the browser's adapter. It runs a take through
// the host, and turns each screen frame into plain numbers to draw. It decides
// nothing.
package view

import (
	"slices"
	"time"

	"example.com/downbeat/host"
	"example.com/downbeat/internal/games/tops/math/script"
	"example.com/downbeat/internal/games/tops/motion/theatre"
	"example.com/downbeat/internal/games/tops/motion/tuning"
)

// Screen shows one round at a time. The zero value shows an empty bowl.
type Screen struct {
	frame  Frame
	launch *theatre.World
	feed   *feed
	host   *host.Host[theatre.State, theatre.Pulse]
	sought float64 // the tick from which the host began
	slowed bool
}

// mostTicksPerFrame keeps the fastest speed true at four frames a second.
const mostTicksPerFrame = 64

// feed is a performance whose pulses wait to be seen. The picture runs up to a
// tick behind the simulation, and a spark belongs on the contact, not before it.
type feed struct {
	*theatre.Performance
	waiting []timedPulse
}

type timedPulse struct {
	theatre.Pulse
	tick float64
}

func (f *feed) Advance() ([]theatre.Pulse, bool) {
	pulses, ok := f.Performance.Advance()
	for _, pulse := range pulses {
		f.waiting = append(f.waiting, timedPulse{pulse, float64(f.Tick()) - pulse.Early.Float()})
	}
	return pulses, ok
}

// Stage rehearses a round, given as its JSON list of events, and readies it
// for the next frame. If it cannot, that frame's Error says why.
func (s *Screen) Stage(events []byte, take uint64) { s.stage(script.ParseEvents, events, take) }

// StageFile is [Screen.Stage] for a round in any form that a file may hold.
func (s *Screen) StageFile(text []byte, take uint64) { s.stage(script.Parse, text, take) }

func (s *Screen) stage(parse func([]byte) (*script.Round, error), text []byte, take uint64) {
	round, err := parse(text)
	var performance *theatre.Performance
	if err == nil {
		performance, err = theatre.Rehearse(theatre.NewSetup(round), take)
	}
	if err != nil {
		*s = Screen{frame: Frame{Error: err.Error()}}
		return
	}
	*s = Screen{launch: performance.Clone(), feed: &feed{Performance: performance}, frame: Frame{
		Palette: performance.Setup().Palette(),
		Metered: slices.ContainsFunc(round.Beats, func(beat script.Beat) bool { return beat.Metered }),
	}}
	s.Seek(0)
}

// Seek jumps to a tick, or to the curtain if that comes first. The next frame
// has the pulses of that tick alone.
func (s *Screen) Seek(tick int) {
	if s.feed == nil {
		return
	}
	tick = min(max(tick, 0), s.feed.Take.Ticks)
	if tick <= s.feed.Tick() {
		s.feed.CopyFrom(s.launch)
	}
	s.feed.waiting = nil
	for s.feed.Tick() < tick {
		s.feed.waiting = s.feed.waiting[:0]
		s.feed.Advance()
	}
	// The world's start has checked the same types.
	s.host, _ = host.New(s.feed, host.Options{MaxTicksPerFrame: mostTicksPerFrame})
	s.sought, s.slowed = float64(tick), false
}

// Frame moves the round on to a reading of the screen's clock, at a multiple of
// its usual speed. The result is valid until the next call.
func (s *Screen) Frame(now time.Duration, speed float64) *Frame {
	frame, stadium := &s.frame, tuning.Default().Bowl
	frame.BowlRadius, frame.TopRadius = stadium.Radius.Float(), stadium.TopRadius.Float()
	if s.host == nil {
		return frame
	}
	if err := s.host.SetSpeed(speed); err != nil {
		frame.Error = err.Error()
	}
	hosted := s.host.Frame(now)
	frame.Tick = max(float64(s.feed.Tick()-1)+hosted.Blend, s.sought)
	s.release(frame.Tick)

	showing := hosted.Next
	if len(s.feed.waiting) > 0 {
		showing = hosted.Prev
	}
	frame.Done, frame.Granted, frame.MultiplierHundredths = showing.Done, hosted.Granted.Seconds(), float64(showing.Multiplier)
	frame.Tops = frame.Tops[:0]
	setup := s.feed.Setup()
	for i, cast := range setup.Tops {
		top := blendTop(i, hosted.Prev, hosted.Next, showing, hosted.Blend, frame.Tick)
		top.Archetype, top.StartRPM, top.Partner = cast.Archetype, cast.RPM, int32(i)
		if next := int(showing.Actors[i].Cue); next < len(setup.Cues) {
			top.Partner = int32(setup.Cues[next].Partner(uint8(i)))
		}
		frame.Tops = append(frame.Tops, top)
	}
	return frame
}

// release hands over the pulses that the picture has reached.
func (s *Screen) release(tick float64) {
	s.frame.Pulses = s.frame.Pulses[:0]
	for len(s.feed.waiting) > 0 && s.feed.waiting[0].tick <= tick {
		pulse := &s.feed.waiting[0].Pulse
		s.frame.Pulses = append(s.frame.Pulses, viewPulse(pulse))
		if pulse.Cue.Closes && pulse.Kind != theatre.Charged && !s.slowed {
			s.slowed = s.host.SlowMotion(closingRamps(pulse.Cue.Finisher)...) == nil
		}
		s.feed.waiting = slices.Delete(s.feed.waiting, 0, 1)
	}
}

// closingRamps is the hit-stop and slow motion that end a round. An Over's
// lasts longest, so that the top lands as speed returns.
func closingRamps(finisher script.Finisher) []host.Ramp {
	ease := 500 * time.Millisecond
	if finisher == script.Over {
		ease = 750 * time.Millisecond
	}
	return []host.Ramp{{From: 0.05, To: 0.05, For: 60 * time.Millisecond}, {From: 0.25, To: 1, For: ease}}
}
