package schema

import (
	"bytes"
	"encoding/binary"
	"reflect"
	"runtime"
	"unsafe"
)

// arena holds all the slices of one field, such as Units[].Path, side by side in one
// block. When any strays or runs short of room, all are copied to a second block, and
// the two change places. So its size follows their total, whichever of them is long.
type arena struct {
	*slicePlan
	leastRoom int // in elements
	// The length of a block is the part that is laid out, and the rest is zero. Between calls, back is empty.
	front, back sliceHeader
	// places[:laid] are in front. The others only remember how their slices grew.
	places []place
	laid   int

	// Of the present call.
	visited int
	moving  bool

	// The most that has lately been in use.
	slices, lengths, capacities peak
	// guessedBytes is the room that has been given on a guess in this period.
	guessedBytes int

	// eraser is a slice that reflection can clear, and erased is its header.
	eraser reflect.Value
	erased *sliceHeader
}

// place is where one slice lies. The first slice of a field that a walk meets has the first place, and so on.
type place struct {
	data             unsafe.Pointer
	length, capacity int
	// stale counts the elements past the length that must be zeroed.
	stale int
	isNil bool
	// growth is the most that the slice has lately been appended to, from one call to the next.
	growth peak
	// end is where its capacity ends in the block, in elements.
	end int
	// left is what the last call left here, for a slice that has since moved to another place.
	left legacy
}

type legacy struct {
	length  int
	growth  peak
	claimed bool
}

// holds reports whether a slice is where it was put.
func (p *place) holds(run sliceHeader, overflow []unsafe.Pointer) bool {
	return run.data == p.data && run.cap == p.capacity && overflow == nil
}

func (a *arena) nextPlace() *place {
	if a.visited == len(a.places) {
		a.places = append(a.places, place{})
	}
	a.visited++
	return &a.places[a.visited-1]
}

// admit records a slice in its place, and whether it can stay there.
func (a *arena) admit(p *place, run sliceHeader, overflow []unsafe.Pointer) {
	inPlace := p.holds(run, overflow)
	if inPlace {
		p.stale = a.staleIn(run)
		p.growth.note(run.len + p.stale - p.length)
	}
	p.length = run.len + len(overflow)
	p.isNil = run.cap == 0
	if a.stable { // nobody can ask whether it is nil, so it has room unless that is dear and has not been needed
		p.isNil = p.length == 0 && p.growth.value() == 0 && a.elementBytes() > dearElementBytes
	}
	if !inPlace || !a.suits(p) {
		a.moving = true
	}
}

// staleIn counts the spare elements that a slice has held and dropped. A Stable fills them in
// order and never shows them, so the first two tell whether to look on. One may be a pool's index 0.
func (a *arena) staleIn(run sliceHeader) int {
	if a.stable && a.written(run.data, run.len, min(run.len+2, run.cap)) == 0 {
		return 0
	}
	return a.written(run.data, run.len, run.cap)
}

// layOut ends a survey. If the slices must move, it gives them new places in the other block.
func (a *arena) layOut() {
	count := a.visited
	a.visited = 0
	a.slices.note(count)
	if a.isOversized(a.back) {
		a.back = sliceHeader{}
	}
	if count != a.laid || a.isOversized(a.front) {
		a.moving = true
	}
	if !a.moving {
		return
	}

	for i := count; i < a.laid; i++ {
		a.places[i] = place{growth: a.places[i].growth}
	}
	a.laid = count
	total := 0
	for i := range count {
		a.places[i].capacity = a.capacityFor(&a.places[i])
		total += a.places[i].capacity
	}
	a.capacities.note(total)
	if most := a.capacities.value(); a.back.cap < most {
		a.back = a.newBlock(most + most/2)
	}

	a.front, a.back = a.back, a.front
	for i := range count {
		p := &a.places[i]
		p.data, p.stale = nil, 0
		if p.capacity > 0 {
			p.data = a.element.index(a.front.data, a.front.len)
			a.front.len += p.capacity
		}
		p.end = a.front.len
	}
}

func (a *arena) newBlock(capacity int) sliceHeader {
	return sliceHeader{data: a.allocate(capacity), cap: capacity}
}

// wipe ends a call. It zeroes whatever the slices have left behind.
func (a *arena) wipe() {
	// Both blocks grow on one call, so that a later one has no cause to. A value that never moves has only one.
	if a.back.cap > 0 && a.back.cap < a.front.cap {
		a.back = a.newBlock(a.front.cap)
	}
	a.erase(a.back.data, a.back.len)
	length := 0
	for i := range a.laid {
		p := &a.places[i]
		length += p.length
		p.left = legacy{length: p.length, growth: p.growth}
		if p.stale > 0 {
			a.erase(a.element.index(p.data, p.length), p.stale)
		}
	}
	a.lengths.note(length)
	a.capacities.note(a.front.len)
	a.back.len, a.visited, a.moving = 0, 0, false
}

// endPeriod forgets what has not been needed in it.
func (a *arena) endPeriod() {
	a.slices.endPeriod()
	a.lengths.endPeriod()
	a.capacities.endPeriod()
	a.guessedBytes = 0
	if count := a.slices.value(); isWorthReleasing(cap(a.places), count, int(unsafe.Sizeof(place{}))) {
		a.places = append([]place(nil), a.places[:count]...)
	}
	a.forgetGrowth()
}

// heldBytes is the most that the slices have lately held between them.
func (a *arena) heldBytes() int { return a.lengths.value() * a.elementBytes() }

var zeros [256]byte

// allZero takes at most as many bytes as zeros has.
func allZero(some []byte) bool {
	if runtime.GOARCH == "wasm" { // where bytes.Equal goes a byte at a time
		for ; len(some) >= 16; some = some[16:] {
			if binary.LittleEndian.Uint64(some)|binary.LittleEndian.Uint64(some[8:]) != 0 {
				return false
			}
		}
	}
	return bytes.Equal(some, zeros[:len(some)])
}

// written returns the length of array[from:to], less the zero elements at its end.
func (a *arena) written(array unsafe.Pointer, from, to int) int {
	if from == to {
		return 0
	}
	rest := bytesAt(a.element.index(array, from), (to-from)*int(a.element.size))
	for len(rest) > 0 {
		start := max(len(rest)-len(zeros), 0)
		if !allZero(rest[start:]) {
			return (len(bytes.TrimRight(rest, "\x00"))-1)/a.elementBytes() + 1
		}
		rest = rest[:start]
	}
	return 0
}

// erase zeroes count elements. Those with pointers go through reflection, for the garbage collector to see.
func (a *arena) erase(first unsafe.Pointer, count int) {
	if count == 0 {
		return
	}
	if a.element.flat {
		clear(bytesAt(first, count*int(a.element.size)))
		return
	}
	if a.erased == nil {
		header := reflect.New(a.sliceType)
		a.eraser, a.erased = header.Elem(), (*sliceHeader)(header.UnsafePointer())
	}
	*a.erased = sliceHeader{first, count, count}
	a.eraser.Clear()
	*a.erased = sliceHeader{}
}
