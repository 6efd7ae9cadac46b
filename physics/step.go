package physics

import (
	"slices"

	"example.com/downbeat/fix"
)

// Scratch is the memory that a step works in, kept so that no step need allocate. Nothing in it
// affects a result, so any will do, and worlds that take turns may share one. The zero Scratch is ready.
//
// In a game, [sim.Scratch] gives one. It must not be in the State.
type Scratch struct {
	world   *World
	scenery *Scenery

	movers                 []mover  // the scenery's, and then one for each of the bodies' indexes
	motions                []motion // the same
	obstacles              []int32  // the solid proxies of bodies that are not dynamic
	proxies                []proxy  // one for each of the world's parts
	corners, turnedCorners []corner // of their hulls

	sweep  sweep
	pairs  []pair // of proxies that may touch, in order
	joined []pair // of movers that a joint keeps from touching, in order

	anyAsleep bool

	collisions  []collision
	constraints []constraint // one for each of those
	bouncers    []bouncer
	sensed      []pair
	waypoints   []waypoint // of every mover, for one substep after another
	joints      []jointSolver

	unrecalled []warmStart // those of the last tick that no pair has yet passed
	warmStarts []warmStart
	touches    []Contact
	contacts   []Contact
	indexes    []int32 // for any brief use
}

// Step moves the world on by a tick, a sixtieth of a second. The scenery may be nil, and one that
// differs from the last step's wakes every body. The scratch may be nil too, and then the step allocates.
func (w *World) Step(scenery *Scenery, scratch *Scratch) {
	s := scratch
	if s == nil {
		s = new(Scratch)
	}
	s.world, s.scenery = w, scenery

	s.forgetRemoved()
	w.wakeByJoints()
	s.gatherBodies()
	s.prepareJoints()
	s.foreseeDrives()
	s.placeParts()
	s.findPairs()
	anyWoken := s.findSleepers() // by the pairs, so that what is about to be struck is awake for it
	if anyWoken {
		s.prepareJoints()
	}
	s.collide()
	for range substeps {
		s.substep()
	}
	s.stopTunnelling()
	s.sense() // along the paths that were really taken
	s.storeImpulses()
	s.reportContacts()
	s.storeBodies()
	s.storeJoints()
}

// substep pushes overlaps apart only while it moves the bodies. It then relaxes:
// it solves again without that push, which therefore adds no energy.
func (s *Scratch) substep() {
	dullKnock := s.foreseeBounces() && !s.findNextInLine()
	s.accelerate()
	for i := range s.joints {
		s.joints[i].warmStart()
	}
	s.warmStartContacts()

	for i := range s.joints {
		s.joints[i].solve(pushing)
	}
	s.solveContacts(pushing)
	if dullKnock { // so that what is struck does not go into what lies behind it
		s.solveContacts(pushing)
	}
	s.advance()
	s.noteWaypoints()
	s.deferBounces()

	for i := range s.joints {
		s.joints[i].measure()
		s.joints[i].solve(relaxing)
	}
	s.solveContacts(relaxing)
	s.solveFriction()
	s.finishBounces()
}

// softness makes a constraint a damped spring, whatever the masses on it.
type softness struct {
	biasRate     fix.Num // the share of an error to undo each second
	massScale    fix.Num // the share of the rigid impulse to apply
	impulseScale fix.Num // the share of the impulse so far to let go
}

// soft returns the softness of a frequency and a damping ratio, under the implicit Euler method.
func soft(hertz, dampingRatio fix.Num) softness {
	omega := fix.Pi().MulInt(2).Mul(hertz)
	phase := omega.DivInt(substepsPerSecond)
	drag := dampingRatio.MulInt(2).Add(phase)
	impulseScale := inverse(fix.Int(1).Add(phase.Mul(drag)))
	return softness{omega.Mul(inverse(drag)), fix.Int(1).Sub(impulseScale), impulseScale}
}

// pair is two indexes, the first in the high half, so that pairs sort by it.
type pair int64

// inScenery is added to the index of a part that is the scenery's. It is always a pair's second.
const inScenery = 1 << 30

// lastPair comes after any other.
const lastPair pair = inScenery << 32

func pairOf(a, b int32) pair { return pair(a)<<32 | pair(b) }

func (p pair) split() (a, b int32) { return int32(p >> 32), int32(p) }

func isAmong(p pair, sorted []pair) bool {
	_, found := slices.BinarySearch(sorted, p)
	return found
}
