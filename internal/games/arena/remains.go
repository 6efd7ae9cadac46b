package arena

import (
	"math/bits"

	"example.com/downbeat/sim"
)

// Remains is a corpse, or a limb that has come off one.
type Remains struct {
	Body
	Species Species
	Seat    int8
	Facing  Vec
	Parts   Parts
	Pose    Pose
	Born    int32
	// Counts is set at death, and kept: the adapter's ragdoll may then say where its limbs are.
	Counts bool
	// Steered says that it does so now, and that the simulation lets the body be.
	Steered bool
	// Settled is set once it has come to rest, and has bled there.
	Settled bool
}

func (s *State) leaveCorpse(t *tick, f *Fighter, gibbed bool) {
	corpse := Remains{
		Body:    Body{Place: f.Place, Velocity: f.Velocity, Radius: 300, Height: 400, Wet: f.Wet, Frozen: f.Frozen},
		Species: f.Species, Seat: f.Seat, Facing: f.Facing, Parts: wholeBody, Pose: posed(f.Species, f.Facing, false),
		Born: now(t), Counts: t.Inputs[0].Feedback.LimbsCount,
	}
	if !gibbed {
		s.keep(t, corpse)
		return
	}
	emit(t, Pulse{Kind: Gibbed, Place: f.middle(), Size: f.Height, Colour: Breeds[f.Species].Blood})
	for _, part := range [...]Part{Head, LeftArm, RightArm, LeftThigh, RightThigh, Torso} {
		s.keep(t, corpse.tear(t, part, f.Velocity.scale(1, 2).Add(Vec{between(t, 50), 70 + between(t, 30), between(t, 50)})))
	}
}

// tear takes a part off, with all that hangs from it, and returns that as remains of its own.
func (r *Remains) tear(t *tick, part Part, velocity Vec) Remains {
	limb, joint := *r, r.Pose[part][0].Vec().Up(-100)
	limb.Parts, limb.Born, limb.Steered, limb.Settled = r.Parts&from(part), now(t), false, false
	limb.Body = Body{Place: r.Place.Add(joint), Velocity: velocity, Radius: 100, Height: 200, Wet: r.Wet, Frozen: r.Frozen}
	for i := range limb.Pose {
		for end, offset := range limb.Pose[i] {
			limb.Pose[i][end] = OffsetOf(offset.Vec().Sub(joint))
		}
	}
	r.Parts &^= limb.Parts
	return limb
}

// keep adds remains, within the limit on gore.
func (s *State) keep(t *tick, r Remains) {
	addWithin(&s.Remains, r, t.Setup.Gore/4, func(r *Remains) int32 { return r.Born })
}

// stop cuts a ray at the first limb that it meets. A capsule is taken as a row of balls.
func (r *Remains) stop(shot *ray) (met Part, stopped bool) {
	const balls, farthest = 5, 128 * Grain * 2
	if _, near := shot.nears(r.Place, farthest); !near {
		return 0, false
	}
	for part := range PartCount {
		joint, tip := r.Pose[part][0].Vec(), r.Pose[part][1].Vec()
		radius := Skeleton[part].Radius*Breeds[r.Species].Percent/100 + Grain
		for ball := int32(0); ball < balls && r.Parts.Has(part); ball++ {
			// Not at the very ends, which belong as much to the next part.
			centre := r.Place.Add(joint).Add(tip.Sub(joint).scale(2*ball+1, 2*balls))
			if distance, near := shot.nears(centre, radius); near && distance-radius < shot.length && (part != met || !stopped) {
				shot.length, met, stopped = max(distance-radius, 0), part, true
			}
		}
	}
	return met, stopped
}

// maim makes the joint of a part that is shot give way. A part that hangs from nothing only bleeds.
func (s *State) maim(t *tick, handle sim.Handle, part Part, shot *ray, by int8) {
	r := s.Remains.Get(handle)
	if r == nil {
		return
	}
	s.bleed(t, r.Species, shot.end(), by)
	if part != Part(bits.TrailingZeros16(uint16(r.Parts))) {
		emit(t, Pulse{
			Kind: Severed, Place: r.Place.Add(r.Pose[part][0].Vec()),
			Size: sizeOf(r.Species), Colour: Breeds[r.Species].Blood,
		})
		s.keep(t, r.tear(t, part, shot.direction.Flat().along(45).Up(65)))
	}
}

// runRemains moves whatever the adapter does not. In the pool that is everything.
func (s *State) runRemains(t *tick) {
	const fallTicks = second / 3
	for _, r := range s.Remains.All() {
		if r.Frozen {
			r.Born++ // its age stands still too
			continue
		}
		if r.Steered && r.Wet {
			r.Steered = false
			r.lieDown()
		}
		if r.Steered {
			continue
		}
		s.tumble(t, &r.Body)
		if !r.Settled && now(t)-r.Born >= fallTicks && (r.Grounded || r.Wet) {
			r.lieDown()
			s.settle(t, r)
		}
	}
}

// lieDown gives the simulation's own resting pose.
func (r *Remains) lieDown() {
	r.Pose = posed(r.Species, r.Facing, true)
	centre := r.Pose[bits.TrailingZeros16(uint16(r.Parts))][0].Vec().Flat()
	for part := range r.Pose {
		for end, offset := range r.Pose[part] {
			r.Pose[part][end] = OffsetOf(offset.Vec().Sub(centre))
		}
	}
}

func (s *State) settle(t *tick, r *Remains) {
	size := sizeOf(r.Species) / 7
	r.Settled = true
	if r.Parts.Has(Torso) {
		size *= 3
	}
	s.stain(t, r.Place.Up(200), size, Breeds[r.Species].Blood)
}

func sizeOf(species Species) int32 { return 1800 * Breeds[species].Percent / 100 }
