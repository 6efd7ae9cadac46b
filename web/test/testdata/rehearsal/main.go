//go:build js && wasm

// Rehearsal is a game's Go side that fails in whichever way its round's first event names.
package main

import (
	"fmt"
	"os"
	"syscall/js"
)

const trace = `{"version":1,"game":"test","take":%[1]q,"setup":{}}
{"tick":0,"state":{"X":0}}
{"tick":1,"state":{"X":8}}
{"fingerprint":%[1]q,"retakes":0,"cuts":[]}
`

func rehearse(_ js.Value, args []js.Value) any {
	switch args[0].String() {
	case `["refuse"]`:
		return map[string]any{"error": "event 0: no such event"}
	case `["echo"]`:
		return map[string]any{"error": args[2].String() + " " + args[3].String()}
	case `["panic"]`:
		panic("off the board")
	case `["exit"]`:
		os.Exit(3)
	case `["loop"]`:
		fmt.Println("looping")
		for {
		}
	}
	return map[string]any{"trace": fmt.Sprintf(trace, args[1].String())}
}

func main() {
	js.Global().Set("rehearseTake", js.FuncOf(rehearse))
	select {}
}
