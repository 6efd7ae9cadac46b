// Package wire is what replays and packets have in common: a label that says
// which game they are of, and the inputs of one tick after another.
package wire

import (
	"encoding/binary"
	"math/bits"

	"example.com/downbeat/internal/engine/schema"
	"example.com/downbeat/sim"
)

// Row is all that goes into one tick, and a check of what comes out.
type Row[Input comparable] struct {
	Present sim.Seats
	Inputs  []Input
	Check   Check
}

// Check is half of a fingerprint. That is enough to notice a difference on the tick that makes it.
type Check uint32

// CheckOf returns a fingerprint's check.
func CheckOf(fingerprint sim.Fingerprint) Check { return Check(fingerprint) }

// CopyFrom makes the row equal to one with as many seats.
func (r *Row[Input]) CopyFrom(other *Row[Input]) {
	r.Present, r.Check = other.Present, other.Check
	copy(r.Inputs, other.Inputs)
}

// Codec writes or reads a run of rows, each as its change from the one before:
// the seats that came or went and those whose input changed, as two varints,
// then those inputs, and then the check. An input is a length and its canonical
// bytes, less the zeros at their end, so fields that are seldom used cost nothing there.
type Codec[Input comparable] struct {
	inputs *schema.Trimmer[Input]
	last   Row[Input]
	raw    *RawRow
}

// LeastRowBytes is the size of a row in which nothing changes.
const LeastRowBytes = 1 + 1 + 4

// NewCodec returns a codec at the start of a run. Input must be that of a game that has started.
func NewCodec[Input comparable](seats int) *Codec[Input] {
	return NewCodecIn[Input](nil, seats)
}

// NewCodecIn is [NewCodec] for Input as a former version had it.
func NewCodecIn[Input comparable](view schema.View, seats int) *Codec[Input] {
	return &Codec[Input]{
		inputs: schema.Must[Input]().In(view).NewTrimmer(),
		last:   Row[Input]{Inputs: make([]Input, seats)},
		raw:    NewRawRow(seats),
	}
}

// Reset starts a new run, whose first row is told from an empty one.
func (c *Codec[Input]) Reset() {
	c.last.Present = 0
	clear(c.last.Inputs)
}

// Append appends a row to dst.
func (c *Codec[Input]) Append(dst []byte, row *Row[Input]) []byte {
	var changed uint64
	for seat := range row.Inputs {
		if row.Inputs[seat] != c.last.Inputs[seat] {
			changed |= 1 << seat
		}
	}
	dst = binary.AppendUvarint(binary.AppendUvarint(dst, uint64(row.Present^c.last.Present)), changed)
	for ; changed != 0; changed &= changed - 1 {
		dst = c.appendInput(dst, &row.Inputs[bits.TrailingZeros64(changed)])
	}
	c.last.CopyFrom(row)
	return binary.LittleEndian.AppendUint32(dst, uint32(row.Check))
}

// Read returns the row at the start of data, which is valid until the next call, or nil if there is none.
func (c *Codec[Input]) Read(data []byte) (row *Row[Input], rest []byte) {
	rest, ok := c.raw.Read(data)
	for changed := c.raw.Changed; ok && changed != 0; changed &= changed - 1 {
		seat := bits.TrailingZeros64(uint64(changed))
		ok = c.inputs.Read(&c.last.Inputs[seat], c.raw.Inputs[seat])
	}
	if !ok {
		return nil, nil
	}
	c.last.Present ^= c.raw.CameOrWent
	c.last.Check = c.raw.Check
	return &c.last, rest
}

func (c *Codec[Input]) appendInput(dst []byte, input *Input) []byte {
	trimmed := c.inputs.Trim(input)
	return append(binary.AppendUvarint(dst, uint64(len(trimmed))), trimmed...)
}

// Strip removes any [sim.Feedback] from an input, and reports whether there was some.
func Strip[Input comparable](input *Input) (stripped bool) {
	if reporter, ok := any(input).(sim.Feedback[Input]); ok {
		bare := reporter.WithoutFeedback()
		*input, stripped = bare, bare != *input
	}
	return stripped
}
