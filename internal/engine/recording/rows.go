package recording

import (
	"fmt"
	"sort"

	"example.com/downbeat/internal/engine/wire"
)

// Rows reads a replay's rows, quickest in order.
type Rows struct {
	// Row is the latest that was read.
	Row *wire.RawRow

	file *File
	tick int // of that row
	last int // tick of its block, or 0 before the first
	rest []byte
}

// Rows returns a reader of the file's rows.
func (f *File) Rows() *Rows { return &Rows{file: f, Row: wire.NewRawRow(int(f.Seats))} }

// At returns the row of a tick after the replay's first. It is valid until the next call.
func (r *Rows) At(tick int) (*wire.RawRow, error) {
	if tick < r.tick || tick > r.last {
		blocks := r.file.blocks
		b := blocks[sort.Search(len(blocks), func(i int) bool { return blocks[i].after >= tick })-1]
		r.tick, r.last, r.rest = b.after, b.after+b.count, b.rows
		r.Row.Reset()
	}
	for ; r.tick < tick; r.tick++ {
		var ok bool
		if r.rest, ok = r.Row.Read(r.rest); !ok {
			r.last = 0
			return nil, BadInputs(r.tick + 1)
		}
	}
	return r.Row, nil
}

// BadInputs is the error of a row that makes no sense.
func BadInputs(tick int) error {
	return fmt.Errorf("%w: the inputs of tick %d cannot be read", Replay.ErrDamaged, tick)
}
