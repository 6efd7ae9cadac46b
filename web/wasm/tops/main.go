//go:build js && wasm

// Tops is the theatre as the browser runs it. web/src/tops/theatre.ts calls it.
package main

import (
	"time"
	"unsafe"

	"example.com/downbeat/internal/tops/view"
)

var (
	screen view.Screen
	inbox  []byte
)

// reserve returns the address to which the caller writes a round's events.
//
//go:wasmexport reserve
func reserve(bytes int32) unsafe.Pointer {
	inbox = make([]byte, bytes)
	return unsafe.Pointer(unsafe.SliceData(inbox))
}

//go:wasmexport stage
func stage(take uint32) { screen.Stage(inbox, uint64(take)) }

// frame returns the address of a view.Frame.
//
//go:wasmexport frame
func frame(nowMillis float64) unsafe.Pointer {
	return unsafe.Pointer(screen.Frame(time.Duration(nowMillis * float64(time.Millisecond))))
}

// The exports can be called only for as long as main has not returned.
func main() { select {} }
