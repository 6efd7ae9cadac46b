package sim

// Feedback is an Input of which some part is not the player's will, but a report
// from the adapter, such as where its physics has laid a body.
//
// As input it is recorded, so such a world replays exactly with no physics engine.
// But the player's machine could report anything. So package netplay strips it,
// and a claim check in package replay refuses it.
type Feedback[Input any] interface {
	// WithoutFeedback returns the input with that part at zero.
	WithoutFeedback() Input
}
