package caller

import (
	"example.com/downbeat/deep"
	"example.com/downbeat/wave"
)

var (
	swing wave.Swing[int32]
	list  []int32
)

func faults() {
	wave.Sine(1)                // want `^wave.Sine > wave.sine: at wave.go:11, a float rounds differently`
	wave.Even(1)                // want `wave.Even > wave.odd > deep.Stamp: at deep.go:6, time.Now reads a clock` "a float"
	_ = wave.Sine               // want "a float"
	_ = wave.Built              // want "wave.Built > wave.Sine"
	wave.Later()                // want "wave.Later > wave.Sine"
	wave.Lookup()               // want "wave.Lookup > wave.filled > wave.sine"
	_ = wave.Sines[0]           // want "wave.Sines > wave.sine"
	wave.Curves["sine"](1)      // want "wave.Curves > wave.sine"
	_ = wave.Seed               // want "wave.Seed > deep.Stamp"
	wave.Count()                // want "package variable counted"
	wave.Total(map[int]int32{}) // want "iterates over a map"
	swing.Move()                // want "wave.Swing.Move > wave.sine"
	swing.Reset()               // want "package variable swing"
	wave.Fill(nil, list)        // want "package variable list"
	wave.Any().Move()           // want "wave.Any > wave.Swing.Move"
}

func throughAnInterface() {
	deep.Drive(&wave.Swing[bool]{}) // want "wave.Swing.Move"
}

func throughATypeParameter(s *wave.Swing[bool]) {
	deep.DriveAny(s) // want "wave.Swing.Move"
}

func sound(m deep.Mover) {
	wave.Twice(wave.Plain + wave.Squares[2])
	wave.Logged()
	wave.Fill(list, nil)
	swing.Rest()
	deep.Drive(m)
	wave.Sine(1) //simvet:ignore for drawing
}
