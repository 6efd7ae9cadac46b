// Package measure takes figures from a round's events as a book holds them. It
// builds no [script.Round], so it suits a pass over a whole book. It is apart from
// package script to keep it out of the wasm that every player loads.
package measure

import (
	"bytes"
	"math"
	"strconv"

	"example.com/downbeat/book"
)

// Built returns the highest multiplier that the player sees before a round is
// decided: before the last finisher's factor, or before their own death.
func Built(events []byte) book.Multiple {
	var highest, latest book.Multiple
	for {
		_, after, found := bytes.Cut(events, []byte(`After"`))
		if !found {
			return highest // which leaves out the last event's, the payout
		}
		if bytes.HasSuffix(events[:len(events)-len(after)], []byte(`"multiplierAfter"`)) {
			highest, latest = max(highest, latest), multiplierIn(after)
		}
		events = after
	}
}

// multiplierIn reads the value that follows a key. What is no multiplier counts as 0.
func multiplierIn(text []byte) book.Multiple {
	const highest = 1e12
	start := 0
	for start < len(text) && (text[start] == ':' || text[start] <= ' ') {
		start++
	}
	end := start
	for end < len(text) && text[end] != ',' && text[end] != '}' && text[end] > ' ' {
		end++
	}
	value, err := strconv.ParseFloat(string(text[start:end]), 64)
	if err == nil && value >= 0 && value < highest {
		return book.Multiple(math.Round(value * 100))
	}
	return 0
}
