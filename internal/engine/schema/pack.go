package schema

import (
	"slices"
	"unsafe"
)

// A run of values with padding is packed by moves of a fixed width, which take
// an instruction or two where a copy of any length takes a call. A move may carry
// more than its part: the next one writes over the excess.
const (
	moveBytes = 16
	mostMoves = 64 // a value that needs more has long parts, which gain nothing
)

type move struct{ from, to uintptr }

// planMoves lays out the packing of one value of a flat plan, or leaves it with none.
func (p *plan) planMoves() {
	var add func(of *plan, base uintptr)
	add = func(of *plan, base uintptr) {
		for _, part := range of.parts {
			for i := 0; i < part.count && len(p.moves) <= mostMoves; {
				if part.kind == arrayPart {
					add(part.element, base+part.offset+uintptr(i)*part.element.size)
					i++
					continue
				}
				p.moves = append(p.moves, move{base + part.offset + uintptr(i), p.packedSize})
				p.packedSize += uintptr(min(moveBytes, part.count-i))
				i += moveBytes
			}
		}
	}
	add(p, 0)
	if len(p.moves) > mostMoves {
		p.moves = nil
	}
}

// pack appends the first of count values, and returns how many. It leaves out
// the last few, from which a move would read past the end.
func (p *plan) pack(dst []byte, first unsafe.Pointer, count int) ([]byte, int) {
	if len(p.moves) == 0 {
		return dst, 0
	}
	count = max(count-int((moveBytes+p.size-1)/p.size), 0)
	bytes := count * int(p.packedSize)
	dst = slices.Grow(dst, bytes+moveBytes)
	from, to := first, unsafe.Add(unsafe.Pointer(unsafe.SliceData(dst)), len(dst))
	for range count {
		for _, m := range p.moves {
			*(*[moveBytes]byte)(unsafe.Add(to, m.to)) = *(*[moveBytes]byte)(unsafe.Add(from, m.from))
		}
		from, to = unsafe.Add(from, p.size), unsafe.Add(to, p.packedSize)
	}
	return dst[:len(dst)+bytes], count
}
