package view

import (
	"math"

	"example.com/downbeat/internal/games/arena"
)

// Sighting is a ragdoll as the adapter's physics has it: the remains' ID, 1 if
// it is at rest, its set of parts, and each part's joint and tip.
type Sighting struct {
	ID, Resting, Parts float64
	Bones              [arena.PartCount][2]Point
}

// Report quantises a sighting. Its place is under the first part's joint, as low as the lowest.
func (s *Sighting) Report() arena.Report {
	const underside = 80 // mm below a bone
	millimetres := func(p Point) arena.Vec {
		return arena.Vec{X: int32(math.Round(1000 * p.X)), Y: int32(math.Round(1000 * p.Y)), Z: int32(math.Round(1000 * p.Z))}
	}
	report, parts, first := arena.Report{Remains: handleOf(s.ID), Resting: s.Resting != 0}, arena.Parts(s.Parts), true
	for part := range arena.PartCount {
		if joint, tip := millimetres(s.Bones[part][0]), millimetres(s.Bones[part][1]); parts.Has(part) {
			if first {
				report.Place, first = joint, false
			}
			report.Place.Y = min(report.Place.Y, joint.Y-underside, tip.Y-underside)
		}
	}
	for part := range arena.PartCount {
		for end := 0; end < 2 && parts.Has(part); end++ {
			report.Pose[part][end] = arena.OffsetOf(millimetres(s.Bones[part][end]).Sub(report.Place))
		}
	}
	return report
}
