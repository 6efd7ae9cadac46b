// Package wave is a game's helper, and only part of it is fit for steps.
package wave

import (
	"math"

	"example.com/downbeat/deep"
)

func Sine(n int32) int32 { return sine(n) }
func sine(n int32) int32 { return int32(1000 * math.Sin(float64(n))) }

func Even(n int32) int32 { return odd(n-1) + Sine(n) }
func odd(n int32) int32  { return Even(n-1) + int32(deep.Stamp()) }

func Twice(n int32) int32 { return 2 * n }

func Logged() { _ = deep.Stamp() } //simvet:ignore only for a log

var (
	Built   = Sine(1)
	Plain   = Twice(1)
	Later   = func() int32 { return Sine(2) }
	filled  [4]int32
	counted int32
)

func init() { filled[0] = sine(3) }

func Lookup() int32 { return filled[0] }
func Count()        { counted++ }

func Total[K comparable](of map[K]int32) (last int32) {
	for _, last = range of {
	}
	return last
}

type Swing[T any] struct{ Angle int32 }

func (s *Swing[T]) Move() int32 { return sine(s.Angle) }
func (s *Swing[T]) Rest() int32 { return s.Angle }
func (s *Swing[T]) Reset()      { s.Angle = 0 }

func Any() deep.Mover { return &Swing[bool]{} }

func Fill(from, into []int32) { copy(into, from) }

var (
	Sines, Squares [4]int32
	Curves         = map[string]func(int32) int32{}
	Seed           int64
)

func fillSines()   { Sines[0] = sine(1) }
func fillSquares() { Squares[2] = 4 }

func register(name string, curve func(int32) int32) { Curves[name] = curve }

func Reseed() { Seed = deep.Stamp() }

func init() { fillSines() }
func init() { fillSquares() }
func init() { register("sine", sine) }
