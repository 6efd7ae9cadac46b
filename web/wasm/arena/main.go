//go:build js && wasm

// Arena is the shooter as the browser runs it. web/src/games/arena/engine.ts calls it.
package main

import (
	"math"
	"strings"
	"time"
	"unsafe"

	"example.com/downbeat/internal/games/arena"
	"example.com/downbeat/internal/games/arena/view"
	"example.com/downbeat/netplay/ws"
)

var (
	screen    view.Screen
	inbox     []byte
	opened    view.Replay
	sightings [len(arena.Feedback{}.Reports)]view.Sighting
	refusal   view.Refusal
)

// reserve returns the address to which the caller writes a replay or an invitation.
//
//go:wasmexport reserve
func reserve(bytes int32) unsafe.Pointer {
	inbox = make([]byte, bytes)
	return unsafe.Pointer(unsafe.SliceData(inbox))
}

//go:wasmexport playAlone
func playAlone(seed uint32) { screen.PlayAlone(uint64(seed)) }

//go:wasmexport showGore
func showGore(most int32) { screen.Gore = most }

// join takes a key, a space and the relay's URL from the inbox.
//
//go:wasmexport join
func join(badge uint32, gore int32, spectate, lockstep bool) unsafe.Pointer {
	key, url, _ := strings.Cut(string(inbox), " ")
	ticket := view.Ticket{Key: key, Badge: arena.Badge(badge), Gore: gore, Spectate: spectate, Lockstep: lockstep}
	return refuse(screen.Join(ws.Dial(url), ticket))
}

//go:wasmexport startRound
func startRound() { screen.Start() }

// open takes a replay from the inbox, for watch to play.
//
//go:wasmexport open
func open() unsafe.Pointer {
	var err error
	opened, err = view.Open(inbox)
	return refuse(err)
}

//go:wasmexport watch
func watch() { screen.Watch(opened) }

func refuse(err error) unsafe.Pointer {
	if refusal.Reason = ""; err != nil {
		refusal.Reason = err.Error()
	}
	return unsafe.Pointer(&refusal)
}

//go:wasmexport leave
func leave() { screen.Leave() }

//go:wasmexport seek
func seek(tick int32) { screen.Seek(int(tick)) }

// steer takes angles in radians, and the screen whose button is down, or -1.
//
//go:wasmexport steer
func steer(yaw, pitch float64, forward, right, weapon, button int32, fire, jump bool) {
	turns := func(radians float64) int64 { return int64(math.Round(radians / math.Pi * (1 << 15))) }
	screen.Input = arena.Input{
		Yaw: uint16(turns(yaw)), Pitch: int16(turns(pitch)), Forward: int8(forward), Right: int8(right),
		Weapon: arena.Weapon(weapon), Fire: fire, Jump: jump,
	}
	if button >= 0 {
		screen.Input.Buttons[button] = true
	}
}

// sightingsAt returns the address to which the caller writes what its ragdolls are doing.
//
//go:wasmexport sightingsAt
func sightingsAt() unsafe.Pointer { return unsafe.Pointer(&sightings) }

// feedBack adds so many of those sightings to the input.
//
//go:wasmexport feedBack
func feedBack(limbsCount bool, count int32) {
	screen.Input.Feedback.LimbsCount = limbsCount
	for i := range count {
		screen.Input.Feedback.Reports[i] = sightings[i].Report()
	}
}

// frame, scenery and save return the address of a Frame, Scenery and File of package view.
//
//go:wasmexport frame
func frame(nowMillis, speed float64) unsafe.Pointer {
	return unsafe.Pointer(screen.Frame(time.Duration(nowMillis*float64(time.Millisecond)), speed))
}

//go:wasmexport scenery
func scenery() unsafe.Pointer { return unsafe.Pointer(view.DefaultScenery()) }

//go:wasmexport save
func save() unsafe.Pointer { return unsafe.Pointer(screen.Save()) }

// The exports can be called only for as long as main has not returned.
func main() { select {} }
