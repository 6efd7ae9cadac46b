//go:build js && wasm

// Tops is the theatre as the browser runs it. web/src/games/tops/theatre.ts calls it.
package main

import (
	"time"
	"unsafe"

	"example.com/downbeat/internal/games/tops/view"
)

var (
	screen view.Screen
	inbox  []byte
)

// reserve returns the address to which the caller writes a round.
//
//go:wasmexport reserve
func reserve(bytes int32) unsafe.Pointer {
	inbox = make([]byte, bytes)
	return unsafe.Pointer(unsafe.SliceData(inbox))
}

//go:wasmexport stage
func stage(take uint64) { screen.Stage(inbox, take) }

//go:wasmexport stageFile
func stageFile(take uint64) { screen.StageFile(inbox, take) }

//go:wasmexport seek
func seek(tick int32) { screen.Seek(int(tick)) }

// frame, sheet and plans return the address of their namesakes in package view.
//
//go:wasmexport frame
func frame(nowMillis, speed float64) unsafe.Pointer {
	return unsafe.Pointer(screen.Frame(time.Duration(nowMillis*float64(time.Millisecond)), speed))
}

//go:wasmexport sheet
func sheet() unsafe.Pointer { return unsafe.Pointer(screen.Sheet()) }

//go:wasmexport plans
func plans() unsafe.Pointer { return unsafe.Pointer(screen.Plans()) }

// The exports can be called only for as long as main has not returned.
func main() { select {} }
