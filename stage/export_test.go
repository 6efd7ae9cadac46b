package stage

import "strings"

// TraceForPlayer is what a page's call of the WebAssembly gives.
func (p Play[Setup, State, Input, Pulse]) TraceForPlayer(take Take) (string, error) {
	r, err := p.rehearse(take, true)
	var trace strings.Builder
	if err == nil {
		err = r.trace(&trace)
	}
	return trace.String(), err
}
