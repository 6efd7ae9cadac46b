package theatre

import (
	"example.com/downbeat/fix"
	"example.com/downbeat/internal/games/tops/math/script"
	"example.com/downbeat/internal/games/tops/motion/bowl"
	"example.com/downbeat/sim"
)

// Fault is a way in which a performance is not clean. The rules are those of docs/audit.md.
// The audit applies them with its own code, and a test holds the two to the same verdicts.
type Fault uint8

// The faults that luck can cause, and so a rehearsal can mend.
const (
	NoTouch   Fault = iota // a clash fired without a contact, or without a bounce
	Mistimed               // a clash came early or late
	Phantom                // tops touched outside the script
	Stillness              // a top stood still
	Snap                   // a top changed course with no cause in the script
	Faults                 // how many there are
)

func (f Fault) String() string {
	return [...]string{"NoTouch", "Mistimed", "Phantom", "Stillness", "Snap"}[f]
}

const (
	touchGap     = 25  // mm
	leastParting = 300 // mm/s, partingTicks after a clash
	partingTicks = 2
	mostMistimed = 120 * script.Millisecond
	phantomGap   = 1 // mm
	phantomTicks = 6
	stillSpeed   = 50 // mm/s
	stillTicks   = 15
	mostSnap     = 20 // m/s²
	snapTicks    = 2
)

// sighting is what an onlooker sees on one tick.
type sighting struct {
	Positions      [script.MaxTops]fix.Vec2
	Live, Airborne [script.MaxTops]bool
	// Met has a bit for each top with which this one shared a beat. In a death, that is itself.
	Met [script.MaxTops]uint8
}

// sightings is a ring buffer, by tick. A rule that looks some ticks ahead is applied that much later.
type sightings [16]sighting

func (s *sightings) at(tick int32) *sighting { return &s[int(max(tick, 0))%len(s)] }

func (s *sighting) apart(a, b uint8) fix.Vec2 { return s.Positions[b].Sub(s.Positions[a]) }

// met reports whether a top shared a beat with any of a set of tops, within some ticks of one.
func (s *sightings) met(top, others uint8, tick, within int32) bool {
	for near := tick - within; near <= tick+within; near++ {
		if s.at(near).Met[top]&others != 0 {
			return true
		}
	}
	return false
}

func fault(t *tick, kind Fault) { t.Emit(Pulse{Kind: Faulted, Fault: kind}) }

// noteBeat judges the timing of a beat that has just fired, and keeps it for the other rules.
func (s *State) noteBeat(t *tick, cue *Cue) {
	met := &s.Seen.at(now(t)).Met
	met[cue.Tops[0]] |= 1 << cue.Tops[1]
	met[cue.Tops[1]] |= 1 << cue.Tops[0]
	if cue.Kind == script.Clash && cue.offBeat(now(t)) > mostMistimed*sim.TicksPerSecond {
		fault(t, Mistimed)
	}
}

// offBeat is how far a tick is from the cue's time, in sixtieths of a microsecond.
func (c *Cue) offBeat(tick int32) script.Micros {
	late := script.Micros(tick)*script.Second - c.Time*sim.TicksPerSecond
	return max(late, -late)
}

// safelyOnTime keeps off the very limit, which someone else's rounding could put on either side.
func (c *Cue) safelyOnTime(tick int32) bool { return c.offBeat(tick) < mostMistimed*sim.TicksPerSecond }

// see notes where the tops end a tick, and clears the next one's place.
func (s *State) see(t *tick) {
	seen := s.Seen.at(now(t))
	for i := range s.Tops {
		phase, dead := s.Tops[i].Phase, s.Actors[i].Dead
		seen.Positions[i] = s.Tops[i].Position
		seen.Live[i], seen.Airborne[i] = !dead && phase == bowl.Spinning, !dead && (phase == bowl.Hopping || phase == bowl.Flying)
	}
	*s.Seen.at(now(t) + 1) = sighting{}
}

func (s *State) review(t *tick) {
	s.see(t)
	if !t.Setup.Planned {
		return // there is no plan for a rehearsal to change
	}
	tops, touching := uint8(len(t.Setup.Tops)), t.Setup.Tuning.Bowl.TopRadius.MulInt(2)
	for top := range tops {
		if s.Actors[top].Still++; !s.Seen.still(top, now(t)) {
			s.Actors[top].Still = 0
		} else if s.Actors[top].Still == stillTicks+1 {
			fault(t, Stillness)
		}
		if s.Seen.snapped(top, now(t)-snapTicks) {
			fault(t, Snap)
		}
		for other := top + 1; other < tops; other++ {
			if s.Seen.missed(top, other, now(t)-partingTicks, touching) {
				fault(t, NoTouch)
			}
			if s.Seen.phantom(top, other, now(t)-phantomTicks, touching) {
				fault(t, Phantom)
			}
		}
	}
}

func (s *sightings) still(top uint8, tick int32) bool {
	from, to := s.at(tick-1), s.at(tick)
	velocity := to.Positions[top].Sub(from.Positions[top]).MulInt(sim.TicksPerSecond)
	return from.Live[top] && to.Live[top] && velocity.Within(fix.Milli(stillSpeed))
}

func (s *sightings) snapped(top uint8, tick int32) bool {
	before, at, after := s.at(tick-1), s.at(tick), s.at(tick+1)
	bend := after.Positions[top].Sub(at.Positions[top].MulInt(2)).Add(before.Positions[top])
	if tick < 1 || !before.Live[top] || !at.Live[top] || !after.Live[top] || bend.MulInt(ticksPerSecondSquared).Within(fix.Int(mostSnap)) {
		return false
	}
	const anyone = 1<<script.MaxTops - 1
	return !s.at(tick - snapTicks).Airborne[top] && !s.at(tick + snapTicks).Airborne[top] && !s.met(top, anyone, tick, snapTicks)
}

// missed reports whether a pair clashed on a tick, but did not touch and part. Touching is between their centres.
func (s *sightings) missed(a, b uint8, tick int32, touching fix.Num) bool {
	if !s.met(a, 1<<b, tick, 0) {
		return false
	}
	distance := func(tick int32) fix.Num { return s.at(tick).apart(a, b).Len() }
	nearest, parted := distance(tick-1).Min(distance(tick)).Min(distance(tick+1)), s.at(tick+partingTicks)
	parting := distance(tick + partingTicks).Sub(distance(tick + partingTicks - 1)).MulInt(sim.TicksPerSecond)
	return nearest.Greater(touching.Add(fix.Milli(touchGap))) || parted.Live[a] && parted.Live[b] && parting.Less(fix.Milli(leastParting))
}

func (s *sightings) phantom(a, b uint8, tick int32, touching fix.Num) bool {
	seen := s.at(tick)
	return seen.Live[a] && seen.Live[b] && seen.apart(a, b).Within(touching.Add(fix.Milli(phantomGap))) && !s.met(a, 1<<b, tick, phantomTicks)
}
