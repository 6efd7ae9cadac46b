// Package physics simulates rigid bodies in two dimensions, in fixed point, as plain data.
//
// A [World] is a field of a game's State, and holds all that one tick leaves to the
// next. So it is copied, fingerprinted, saved, rolled back and rehearsed with the rest
// of the game, and gives the same bits on every machine. What never moves is [Scenery],
// which belongs in the Setup. A game steps its world once a tick, and then reads what touched:
//
//	s.World.Step(&t.Setup.Scenery, sim.Scratch[physics.Scratch](t))
//	for _, contact := range s.World.Contacts() { ... }
//
// Units are metres, kilograms, seconds and radians. Angles and "left" are meant with Y up.
//
// It is tuned for moving shapes from 0.1 to 10 m across, at up to 300 m/s, within 10 km of the
// origin. Bodies that rest on or hang from each other should differ in mass by at most 10 to 1.
//
// The solver follows the published design of Box2D version 3: a few substeps of soft
// constraints, each relaxed after it has moved the bodies, and speculative contacts.
package physics

import (
	"example.com/downbeat/fix"
	"example.com/downbeat/sim"
)

// Users' fingerprints depend on every figure here, and on each rounding in this package.
const (
	// Short substeps steady a stack better than more passes over a long one.
	substeps          = 4
	substepsPerSecond = substeps * sim.TicksPerSecond

	topSpeed = 300 // m/s, of a body's centre, and of its rim about that
	// A contact takes a corner's path for straight, which is hopeless past a radian a tick.
	topSpin      = 60    // rad/s
	topWheelSpin = 1_000 // rad/s, of a disc about its centre, which has no corner

	sceneryRange = 10_000    // m from the origin, so that the square of any distance fits a Num
	bodyRange    = 100       // m from a body's origin
	greatestMass = 1_000_000 // kg
	mostCorners  = 8         // of a polygon
)

// slop is a distance too small to see.
func slop() fix.Num { return fix.Milli(5) }

// speculativeDistance is how near two shapes come before they get a contact, so that it is ready when they touch.
func speculativeDistance() fix.Num { return fix.Milli(20) }
