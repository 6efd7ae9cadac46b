package physics

import "example.com/downbeat/fix"

// narrow is a fixed-point number with 22 bits of fraction, for the loops in which a step spends most of its
// time. A product of two takes one multiplication, where a [fix.Num]'s takes four, and must be under 524,288.
type narrow int64

const (
	narrowBits        = 22
	narrowOne  narrow = 1 << narrowBits
)

func narrowed(n fix.Num) narrow { return narrow(n.Raw() >> (32 - narrowBits)) }

func (n narrow) num() fix.Num { return fix.FromRaw(int64(n) << (32 - narrowBits)) }

func (n narrow) mul(m narrow) narrow { return n * m >> narrowBits }

func (n narrow) div(m narrow) narrow { return n << narrowBits / m }

// dot returns a×b + c×d, rounded once.
func dot(a, b, c, d narrow) narrow { return (a*b + c*d) >> narrowBits }

// gain returns n with an unshifted product of two narrows added, and keeps all the digits that a Num can.
func gain(n fix.Num, product narrow) fix.Num {
	return fix.FromRaw(n.Raw() + int64(product>>(2*narrowBits-32)))
}
