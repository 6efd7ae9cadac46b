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
// The rules only raise it until then, so that is the last one above 0, the payout aside.
func Built(events []byte) book.Multiple {
	key := []byte(`"multiplierAfter"`)
	before := func(end int) int { return bytes.LastIndex(events[:max(end, 0)], key) }
	for at := before(before(len(events))); at >= 0; at = before(at) {
		multiplier := multiplierIn(events[at+len(key):])
		if multiplier > 0 {
			return multiplier
		}
	}
	return 0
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
