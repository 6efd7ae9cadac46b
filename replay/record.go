package replay

import (
	"cmp"
	"encoding/binary"
	"fmt"
	"io"

	"example.com/downbeat/internal/engine/schema"
	"example.com/downbeat/internal/engine/wire"
	"example.com/downbeat/sim"
)

const (
	// blockTicks is the most that a crash can lose.
	blockTicks = sim.TicksPerSecond
	// keyframeTicks is the most that a seek has to run.
	keyframeTicks = 10 * blockTicks
)

// Recorder writes a replay as its world runs.
type Recorder struct {
	chunks chunkWriter
	world  interface {
		Tick() int
		Fingerprint() sim.Fingerprint
		Snapshot(dst []byte) []byte
	}
	stop func()

	first, last int
	check       wire.Check
	rows        []byte
	count       int // of those rows
	payload     []byte
}

// Record writes the world as it is now, and from then on each tick that it
// runs, a second at a time. The world must only go forward: under rollback,
// record the confirmed one.
func Record[Setup, State any, Input, Pulse comparable](
	to io.Writer, world *sim.World[Setup, State, Input, Pulse],
) (*Recorder, error) {
	label, _ := wire.LabelOf(world.Game()) // the world's start has checked its types
	opening := header{Label: label, Seats: uint8(world.Seats()), Seed: world.Seed(), First: int32(world.Tick())}
	if fresh, err := world.Game().Start(*world.Setup(), world.Seed(), world.Seats()); err == nil {
		opening.FromSeed = fresh.Fingerprint() == world.Fingerprint()
	}
	r := &Recorder{
		chunks: chunkWriter{to: to}, world: world, first: world.Tick(),
		last: world.Tick(), check: wire.CheckOf(world.Fingerprint()),
	}
	payload := schema.Must[header]().Append(binary.LittleEndian.AppendUint16(nil, version), &opening)
	r.chunks.write(headerChunk, schema.Must[Setup]().Append(payload, world.Setup()))
	r.writeKeyframe()
	if r.chunks.err != nil {
		return nil, r.chunks.err
	}

	codec, row := wire.NewCodec[Input](world.Seats()), new(wire.Row[Input])
	r.stop = world.Watch(func(present sim.Seats, inputs []Input) {
		if r.chunks.err != nil || world.Tick() != r.last+1 {
			r.interrupt()
			return
		}
		if r.count == 0 {
			codec.Reset()
		}
		*row = wire.Row[Input]{Present: present, Inputs: inputs, Check: wire.CheckOf(world.Fingerprint())}
		r.rows, r.check = codec.Append(r.rows, row), row.Check
		r.endTick()
	})
	return r, nil
}

// Err returns the error that has stopped the recording, if any. The game itself goes on.
func (r *Recorder) Err() error { return r.chunks.err }

// Close ends the replay, and returns the first error in writing it. It leaves the writer open.
func (r *Recorder) Close() error {
	if r.stop == nil {
		return r.Err()
	}
	r.stop()
	r.stop = nil
	return r.end()
}

// WriteEnding writes to another place what Close would write now, and goes on
// recording. All that has been recorded so far, and then that, is a complete replay.
func (r *Recorder) WriteEnding(to io.Writer) error {
	if r.stop == nil {
		return r.Err() // it has its ending already
	}
	fork := *r
	fork.chunks.to = to
	return fork.end()
}

func (r *Recorder) end() error {
	if r.check != wire.CheckOf(r.world.Fingerprint()) {
		r.interrupt()
	}
	r.writeBlock()
	if (r.last-r.first)%keyframeTicks != 0 {
		r.writeKeyframe()
	}
	r.chunks.write(endChunk, r.begin(uint64(r.world.Fingerprint())))
	return r.Err()
}

func (r *Recorder) endTick() {
	r.last++
	r.count++
	if r.count == blockTicks {
		r.writeBlock()
	}
	if (r.last-r.first)%keyframeTicks == 0 {
		r.writeKeyframe()
	}
}

// interrupt leaves a replay that is cut short where the world stopped following from its inputs.
func (r *Recorder) interrupt() {
	r.writeBlock()
	r.chunks.err = cmp.Or(r.chunks.err,
		fmt.Errorf("replay: after tick %d the world was restored or changed, and not stepped", r.last))
}

func (r *Recorder) writeBlock() {
	if r.count > 0 {
		r.payload = append(r.begin(uint64(r.count)), r.rows...)
		r.chunks.write(blockChunk, r.payload)
		r.rows, r.count = r.rows[:0], 0
	}
}

func (r *Recorder) writeKeyframe() {
	r.payload = r.world.Snapshot(r.begin(uint64(r.last)))
	r.chunks.write(keyframeChunk, r.payload)
}

func (r *Recorder) begin(number uint64) []byte {
	return binary.LittleEndian.AppendUint64(r.payload[:0], number)
}
