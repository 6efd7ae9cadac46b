package physics

// Scratch is the memory that a step works in, kept so that no step need allocate. Nothing in it
// affects a result, so any will do, and worlds that take turns may share one. The zero Scratch is ready.
//
// In a game, [sim.Scratch] gives one. It must not be in the State.
type Scratch struct {
	world   *World
	scenery *Scenery

	movers    []mover  // the scenery's, and then one for each of the bodies' indexes
	motions   []motion // the same
	anyAsleep bool

	proxies                []proxy  // one for each of the world's parts
	corners, turnedCorners []corner // of their hulls
	obstacles              []int32  // those that are solid, and not a dynamic body's

	sweep  sweep
	pairs  []pair // of proxies that may touch, in order
	joined []pair // of movers that a joint keeps from touching, in order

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
