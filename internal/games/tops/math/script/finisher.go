package script

import (
	"bytes"
	"regexp"
)

var finisherValue = regexp.MustCompile(`^"finisher"\s*:\s*"(\w{1,16})"`)

// LastFinisher returns how a round ends, from its list of events. It reads only
// their tail, so it suits a pass over a whole book.
func LastFinisher(events []byte) (Finisher, bool) {
	match := finisherValue.FindSubmatch(events[max(bytes.LastIndex(events, []byte(`"finisher"`)), 0):])
	if match == nil {
		return 0, false
	}
	finisher, err := Named(string(match[1]), Finishers)
	return finisher, err == nil
}
