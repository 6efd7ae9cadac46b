package netplay

import (
	"fmt"
	"slices"
	"time"
)

// Options is one peer's choice. The peers of a match need agree only on Build.
type Options struct {
	// Delay is how many ticks pass before this peer's input takes effect. Each
	// hides 17 ms of the round trip to the relay; 2 suits most games.
	// A peer that would hold the others up gets more: see [Status.Slow].
	Delay int
	// MaxDelay, if it is above Delay, lets the delay follow the ping between the two.
	MaxDelay int
	// Window is how many ticks may be predicted. Zero is lockstep. Delay and
	// Window together should cover the round trip.
	Window int
	// Players is how many play at this machine, each in a seat. Zero means one.
	Players int
	// Spectate joins without a seat.
	Spectate bool
	// Key is a secret of up to 64 bytes. A new session with the same key gets the same seats.
	Key string
	// Build must be the relay's. See [RelayOptions.Build].
	Build string
}

// RelayOptions adjusts a relay. The zero value starts when every seat is taken, and lets anyone in.
type RelayOptions struct {
	// Quorum is how many players the match starts with. Zero means all. It goes on with any number.
	Quorum int
	// Keys, if set, reserves each seat for the session with that key. A session
	// with several players needs its key on as many seats.
	Keys []string
	// Hold is how long a seat that falls empty in play is kept for the key that had it, if there was one.
	Hold time.Duration
	// Spectators is the most that may watch. Zero means 16, and a negative number none.
	Spectators int
	// Patience is how long a peer may hold the others up, at once or bit by bit,
	// before the match goes on without it until it has caught up. Zero means two seconds.
	// A peer that is silent for ten has gone, whatever this says.
	Patience time.Duration
	// Build is any text of up to 64 bytes, such as a commit's hash. A peer with
	// another is refused, as one with another Version of the game is.
	Build string
	// OnDesync, if set, hears of each peer that parts from the relay's world.
	// The step and the differences are that peer's own word.
	OnDesync func(*Desync)
}

const (
	// maxLeadTicks bounds Delay and Window together.
	maxLeadTicks = 120
	// maxTextBytes bounds a key, a build and a game's name, so that a hello fits a packet.
	maxTextBytes = 64
)

func (o Options) check(seats int) error {
	switch {
	case min(o.Delay, o.MaxDelay, o.Window) < 0 || max(o.Delay, o.MaxDelay) > maxLeadTicks-o.Window:
		return fmt.Errorf("netplay: Delay and Window must not be negative, and may add up to %d; so may MaxDelay and Window", maxLeadTicks)
	case o.Players < 0 || o.Players > seats:
		return fmt.Errorf("netplay: %d players cannot sit in %d seats", o.Players, seats)
	case o.Spectate && o.Players > 0:
		return fmt.Errorf("netplay: a spectator has no players, and Players is %d", o.Players)
	case len(o.Key) > maxTextBytes:
		return fmt.Errorf("netplay: a key may be at most %d bytes", maxTextBytes)
	}
	return nil
}

// players returns how many seats the peer asks for.
func (o Options) players() int {
	if o.Spectate {
		return 0
	}
	return max(o.Players, 1)
}

func (o RelayOptions) check(seats int) error {
	switch {
	case o.Quorum < 0 || o.Quorum > seats || seats == 0:
		return fmt.Errorf("netplay: a quorum of %d cannot be met with %d seats", o.Quorum, seats)
	case o.Patience < 0:
		return fmt.Errorf("netplay: Patience is %v, and must not be negative", o.Patience)
	case o.Keys != nil && (len(o.Keys) != seats || slices.Contains(o.Keys, "")):
		return fmt.Errorf("netplay: Keys must hold a key for each of the %d seats", seats)
	}
	return nil
}
