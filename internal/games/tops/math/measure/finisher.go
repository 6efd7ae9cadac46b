package measure

import (
	"bytes"
	"regexp"

	"example.com/downbeat/internal/games/tops/math/script"
)

var finisherValue = regexp.MustCompile(`^"finisher"\s*:\s*"(\w{1,16})"`)

// LastFinisher returns how a round ends.
func LastFinisher(events []byte) (script.Finisher, bool) {
	match := finisherValue.FindSubmatch(events[max(bytes.LastIndex(events, []byte(`"finisher"`)), 0):])
	if match == nil {
		return 0, false
	}
	finisher, err := script.Named(string(match[1]), script.Finishers)
	return finisher, err == nil
}

// FinisherName is that of the last finisher, or "" for a round with none.
func FinisherName(events []byte) string {
	finisher, found := LastFinisher(events)
	if !found {
		return ""
	}
	return finisher.String()
}

// FinisherNames lists them all.
func FinisherNames() (names []string) {
	for finisher := range script.Finishers {
		names = append(names, finisher.String())
	}
	return names
}
