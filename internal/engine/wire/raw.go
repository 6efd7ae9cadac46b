package wire

import (
	"encoding/binary"
	"math/bits"

	"example.com/downbeat/sim"
)

// RawRow reads what a [Codec] wrote, without the Input type.
type RawRow struct {
	Present sim.Seats
	// Inputs holds each seat's canonical bytes, less the zeros at their end. They are part of what was read.
	Inputs [][]byte
	Check  Check
	// CameOrWent and Changed are the seats whose presence and whose input are not as in the row before.
	CameOrWent, Changed sim.Seats
}

// NewRawRow returns a row at the start of a run.
func NewRawRow(seats int) *RawRow { return &RawRow{Inputs: make([][]byte, seats)} }

// Reset starts a new run.
func (r *RawRow) Reset() {
	r.Present = 0
	clear(r.Inputs)
}

// Read moves on to the row at the start of data, and reports whether there is one.
func (r *RawRow) Read(data []byte) (rest []byte, ok bool) {
	var masks [2]uint64
	for i := range masks {
		mask, length := binary.Uvarint(data)
		if length <= 0 || bits.Len64(mask) > len(r.Inputs) {
			return nil, false
		}
		masks[i], data = mask, data[length:]
	}
	for changed := masks[1]; changed != 0; changed &= changed - 1 {
		kept, length := binary.Uvarint(data)
		if length <= 0 || kept > uint64(len(data)-length) {
			return nil, false
		}
		data = data[length:]
		r.Inputs[bits.TrailingZeros64(changed)], data = data[:kept], data[kept:]
	}
	if len(data) < 4 {
		return nil, false
	}
	r.CameOrWent, r.Changed = sim.Seats(masks[0]), sim.Seats(masks[1])
	r.Present ^= r.CameOrWent
	r.Check = Check(binary.LittleEndian.Uint32(data))
	return data[4:], true
}
