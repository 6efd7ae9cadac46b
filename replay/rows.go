package replay

import (
	"fmt"
	"sort"

	"example.com/downbeat/internal/engine/wire"
)

// rows reads a replay's rows, quickest in order.
type rows[Input comparable] struct {
	replay *Replay
	codec  *wire.Codec[Input]
	row    *wire.Row[Input]
	tick   int // of that row
	last   int // tick of its block
	rest   []byte
}

func newRows[Input comparable](r *Replay) *rows[Input] {
	return &rows[Input]{replay: r, codec: wire.NewCodec[Input](r.Seats)}
}

// at returns the row of a tick after the replay's first. It is valid until the next call.
func (r *rows[Input]) at(tick int) (*wire.Row[Input], error) {
	if r.row == nil || tick < r.tick || tick > r.last {
		blocks := r.replay.blocks
		b := blocks[sort.Search(len(blocks), func(i int) bool { return blocks[i].after >= tick })-1]
		r.tick, r.last, r.rest = b.after, b.after+b.count, b.rows
		r.codec.Reset()
	}
	for ; r.tick < tick; r.tick++ {
		r.row, r.rest = r.codec.Read(r.rest)
		if r.row == nil {
			return nil, fmt.Errorf("%w: the inputs of tick %d cannot be read", ErrDamaged, r.tick+1)
		}
	}
	return r.row, nil
}
