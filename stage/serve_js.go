package stage

import (
	"runtime/debug"
	"strconv"
	"strings"
	"syscall/js"
)

// Serve rehearses takes for the page's shell.loadStage, and never returns. It is the
// whole of a game's WebAssembly main, and exists only under GOOS=js.
func (p Play[Setup, State, Input, Pulse]) Serve() {
	// WebAssembly has one thread, so a collection that begins in a take slows all the rest of it.
	debug.SetGCPercent(800)
	js.Global().Set("rehearseTake", js.FuncOf(func(_ js.Value, args []js.Value) any {
		trace, err := p.traceOf(args[0].String(), args[1].String(), args[2].String(), args[3].String())
		if err != nil {
			return map[string]any{"error": err.Error()}
		}
		return map[string]any{"trace": trace}
	}))
	select {}
}

func (p Play[Setup, State, Input, Pulse]) traceOf(events, take, mode, rules string) (string, error) {
	number, err := strconv.ParseUint(take, 10, 64)
	if err != nil {
		return "", err
	}
	r, err := p.rehearse(Take{Events: []byte(events), Mode: mode, Rules: []byte(rules), Number: number})
	if err != nil {
		return "", err
	}
	var trace strings.Builder
	err = r.trace(&trace)
	return trace.String(), err
}
