package physics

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
