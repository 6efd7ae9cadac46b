package view

import (
	"errors"
	"strings"

	"example.com/downbeat/internal/games/arena"
	"example.com/downbeat/netplay"
	"example.com/downbeat/sim"
)

// Line is how the connection to a shared match stands. Any other match is always Playing.
type Line struct {
	Phase netplay.Phase
	// Slow says that this machine cannot keep up, and Refused that the relay would not have it.
	Slow, Refused bool
	// Progress and Loss are shares, from 0 to 1.
	Progress, Loss    float64
	PingMillis, Delay int32
	// Awaited holds the seats that are holding the match up.
	Awaited []int32
}

func (l *Line) fill(status netplay.Status, err error) {
	*l = Line{
		Phase: status.Phase, Slow: status.Slow, Refused: errors.Is(err, netplay.ErrRefused),
		Progress: status.Progress, Loss: status.Loss,
		PingMillis: int32(status.Ping.Milliseconds()), Delay: int32(status.Delay),
		Awaited: seatsIn(l.Awaited[:0], status.Awaited),
	}
}

func seatsIn(list []int32, seats sim.Seats) []int32 {
	for seat := range arena.MaxPlayers {
		if seats.Has(seat) {
			list = append(list, int32(seat))
		}
	}
	return list
}

// explain tells a player why their match has stopped, or returns "".
func explain(err error) string {
	var crash *sim.Panic
	var desync *netplay.Desync
	switch {
	case err == nil:
		return ""
	case errors.Is(err, netplay.ErrLost):
		return "The connection to the server was lost."
	case errors.Is(err, netplay.ErrLeft):
		return "You have left the match."
	case errors.Is(err, netplay.ErrRefused):
		return "The server refused" + strings.TrimPrefix(err.Error(), netplay.ErrRefused.Error()) + "."
	case errors.As(err, &crash):
		return "A fault in the game ended the match: " + crash.Error() + "."
	case errors.As(err, &desync):
		return "This page fell out of step with the match at " + desync.Divergence.Error() + "."
	default:
		return err.Error()
	}
}
