package stage

import (
	"bytes"
	"io"
	"runtime/debug"
	"strconv"
	"syscall/js"
)

// Serve rehearses takes for the page's shell.loadStage, and never returns. It is the
// whole of a game's WebAssembly main, and exists only under GOOS=js.
func (p Play[Setup, State, Input, Pulse]) Serve() {
	// WebAssembly has one thread, so a collection that begins in a take slows all the rest of it.
	debug.SetGCPercent(800)
	p.offer("rehearseTake", true, (*rehearsed[Setup, State, Input, Pulse]).trace)
	if p.Physics.newSketcher != nil {
		p.offer("tracePhysics", false, (*rehearsed[Setup, State, Input, Pulse]).tracePhysics)
	}
	select {}
}

// offer defines a function for the worker, which rehearses a take and answers with what write makes of it.
func (p Play[Setup, State, Input, Pulse]) offer(
	name string, forPlayer bool, write func(*rehearsed[Setup, State, Input, Pulse], io.Writer) error,
) {
	var trace bytes.Buffer // kept, as growing one afresh is much of a take's garbage
	js.Global().Set(name, js.FuncOf(func(_ js.Value, args []js.Value) any {
		trace.Reset()
		r, err := p.rehearseText(args[0].String(), args[1].String(), args[2].String(), args[3].String(), forPlayer)
		if err == nil {
			err = write(r, &trace)
		}
		if err != nil {
			return map[string]any{"error": err.Error()}
		}
		return map[string]any{"trace": trace.String()}
	}))
}

func (p Play[Setup, State, Input, Pulse]) rehearseText(
	events, take, mode, rules string, forPlayer bool,
) (*rehearsed[Setup, State, Input, Pulse], error) {
	number, err := strconv.ParseUint(take, 10, 64)
	if err != nil {
		return nil, err
	}
	return p.rehearse(Take{Events: []byte(events), Mode: mode, Rules: []byte(rules), Number: number}, forPlayer)
}

// plotter gives no plot, so that the library that draws one stays out of a page.
func (*rehearsed[Setup, State, Input, Pulse]) plotter() func(io.Writer, string) error { return nil }
