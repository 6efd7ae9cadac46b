package tops

import (
	"bytes"
	"regexp"

	"example.com/downbeat/internal/games/tops/math/script"
)

// In package script, this would add 100 KB to the wasm that every player loads.
var finisherValue = regexp.MustCompile(`^"finisher"\s*:\s*"(\w{1,16})"`)

// lastFinisher returns how a round ends, from its list of events. It reads only
// their tail, so it suits a pass over a whole book.
func lastFinisher(events []byte) (script.Finisher, bool) {
	match := finisherValue.FindSubmatch(events[max(bytes.LastIndex(events, []byte(`"finisher"`)), 0):])
	if match == nil {
		return 0, false
	}
	finisher, err := script.Named(string(match[1]), script.Finishers)
	return finisher, err == nil
}
