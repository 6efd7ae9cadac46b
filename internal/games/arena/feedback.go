package arena

import "example.com/downbeat/sim"

// Feedback is what the adapter's physics says. Only seat 0's is heard, and none in a shared world.
type Feedback struct {
	// LimbsCount is the mode of any body that dies on this tick.
	LimbsCount bool
	Reports    [2]Report
}

// Report is where a ragdoll has put some remains.
type Report struct {
	Remains sim.Handle
	Place   Vec
	Pose    Pose
	Resting bool
}

// takeFeedback believes a report only of a body whose limbs count, and only within bounds.
func (s *State) takeFeedback(t *tick) {
	const farthest = 6000 // from where the body was last known to be
	for i := range t.Inputs[0].Feedback.Reports {
		report := &t.Inputs[0].Feedback.Reports[i]
		r := s.Remains.Get(report.Remains)
		if r == nil || !r.Counts || r.Frozen || r.Wet || !t.Setup.Bounds.holds(report.Place) ||
			!report.Place.Sub(r.Place).Within(farthest) {
			continue
		}
		r.Place, r.Pose, r.Velocity, r.Steered, r.Grounded = report.Place, report.Pose, Vec{}, true, false
		r.soak(t)
		if report.Resting && !r.Settled {
			s.settle(t, r)
		}
	}
}
