// Package sim stands in for the real one, with the names that simvet looks for.
package sim

type Tick[Setup, Input, Pulse any] struct {
	Number int
	Setup  *Setup
	Inputs []Input
}

type Game[Setup, State, Input, Pulse any] struct{}

type Step[Setup, State, Input, Pulse any] struct {
	Name string
	Run  func(*State, *Tick[Setup, Input, Pulse])
}

type Pool[T any] struct{ slots []T }

func (p *Pool[T]) Add(T) int  { return 0 }
func (p *Pool[T]) Remove(int) {}
func (p *Pool[T]) Get(int) *T { return nil }
func (p *Pool[T]) Len() int   { return 0 }
