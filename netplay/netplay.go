// Package netplay runs any game of package sim on several machines, by rollback
// or in lockstep.
//
// Each player and spectator has a [Session], which is a feed for package host.
// All of them talk to one [Relay], on a server or on a player's machine. The
// relay makes each tick's inputs and presence final, and runs the game too: its
// world is the one that late joiners copy, and that every peer is compared with
// on every tick.
//
// A session keeps two worlds. The confirmed one has run final inputs only. The
// predicted one runs ahead of it, on the guess that the others go on as they
// were, and is run again when a guess proves wrong. A [Predictor] guesses
// better, and a [Confirmable] pulse is never raised on a guess.
//
// A peer with a bad line or a slow machine delays its own inputs, and not the
// match. [Session.Status] has what its player should be told.
//
// Nothing here has a clock, a goroutine or a socket. Time is an argument, and
// packets go through a [Transport]: see packages udp, ws and faulty.
package netplay

import (
	"errors"
	"fmt"

	"example.com/downbeat/sim"
)

// MaxPacket is the size of the largest packet, which fits within IPv6's smallest MTU.
const MaxPacket = 1200

// Addr tells a relay's peers apart, in whatever way its transport likes. To a
// session's transport, the zero Addr is the relay.
type Addr [18]byte

// Transport carries packets. It may lose, repeat and reorder them, and must never block.
type Transport interface {
	// Send must not keep the packet.
	Send(to Addr, packet []byte)
	// Receive returns a waiting packet, which is valid until the next call, or nil.
	Receive() (from Addr, packet []byte)
}

// Predictor is an Input that says how it is guessed. Any other is guessed to stay as it was,
// which is right for a held button, and wrong for a press that lasts one tick or for a mouse's motion.
type Predictor[Input any] interface {
	// Predict returns the likeliest input for the tick after this one. It is
	// called on its own result for the tick after that.
	Predict() Input
}

// Confirmable is a Pulse that must not always be shown on a guess, as a score or the end of a match must not.
type Confirmable interface {
	// AwaitsConfirmation reports whether this pulse comes only once its tick is final, and so is never cancelled.
	AwaitsConfirmation() bool
}

// Ways in which a session ends, besides a [Desync] and a [sim.Panic].
var (
	ErrRefused = errors.New("netplay: the relay refused")
	ErrLost    = errors.New("netplay: the relay does not answer")
	ErrLeft    = errors.New("netplay: the session has left")
)

// Spectator is the seat of a peer that has none.
const Spectator = -1

// Desync is a peer whose world has parted from the relay's. In each difference
// the relay's value comes first. The peer's session ends, and the match goes on.
type Desync struct {
	Seat int
	sim.Divergence
}

func (d *Desync) Error() string {
	peer := fmt.Sprint("seat ", d.Seat)
	if d.Seat == Spectator {
		peer = "a spectator"
	}
	return fmt.Sprintf("netplay: %s is out of sync at %v", peer, d.Divergence.Error())
}
