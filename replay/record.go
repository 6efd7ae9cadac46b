package replay

import (
	"cmp"
	"encoding/binary"
	"fmt"
	"io"

	"example.com/downbeat/internal/engine/anygame"
	"example.com/downbeat/internal/engine/recording"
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
	chunks recording.Writer
	world  interface {
		Tick() int
		Fingerprint() sim.Fingerprint
		Snapshot(dst []byte) []byte
	}
	stop func()

	first, last int
	fingerprint sim.Fingerprint // of the last whole tick
	rows        []byte
	count       int // of those rows
	payload     []byte
}

// Record writes the world as it is now, and from then on each tick that it
// runs, a second at a time. The world must only go forward: under rollback,
// record the confirmed one.
//
// If a step panics, the replay is ended at once with that tick's inputs and the panic,
// and the writer is flushed if it has a Flush method. Closing it then adds nothing.
func Record[Setup, State any, Input, Pulse comparable](
	to io.Writer, world *sim.World[Setup, State, Input, Pulse],
) (*Recorder, error) {
	facts, _ := anygame.Of(world.Game()).Facts() // the world's start has checked them
	r := &Recorder{
		chunks: recording.Writer{Kind: recording.Replay, To: to},
		world:  world, first: world.Tick(), last: world.Tick(), fingerprint: world.Fingerprint(),
	}
	fresh, err := world.Game().Start(*world.Setup(), world.Seed(), world.Seats())
	recording.WriteHeader(&r.chunks, world, facts, err == nil && fresh.Fingerprint() == r.fingerprint)
	r.writeKeyframe()
	if r.chunks.Err != nil {
		return nil, r.chunks.Err
	}

	codec, row := wire.NewCodecIn[Input](facts.View, world.Seats()), new(wire.Row[Input])
	add := func(present sim.Seats, inputs []Input, check wire.Check) (added bool) {
		if r.chunks.Err != nil || world.Tick() != r.last+1 {
			r.interrupt()
			return false
		}
		if r.count == 0 {
			codec.Reset()
		}
		*row = wire.Row[Input]{Present: present, Inputs: inputs, Check: check}
		r.rows = codec.Append(r.rows, row)
		r.last++
		r.count++
		return true
	}
	stopTicks := world.Watch(func(present sim.Seats, inputs []Input) {
		fingerprint := world.Fingerprint()
		if add(present, inputs, wire.CheckOf(fingerprint)) {
			r.fingerprint = fingerprint
			r.endTick()
		}
	})
	stopPanics := anygame.WorldOf(world).WatchPanics(func(present uint64, inputs, cause any) {
		if add(sim.Seats(present), inputs.([]Input), 0) {
			r.endInPanic(cause.(*sim.Panic))
		}
	})
	r.stop = func() {
		stopTicks()
		stopPanics()
		r.stop = nil
	}
	return r, nil
}

// Err returns the error that has stopped the recording, if any. The game itself goes on.
func (r *Recorder) Err() error { return r.chunks.Err }

// Close ends the replay, and returns the first error in writing it. It leaves the writer open.
func (r *Recorder) Close() error {
	if r.stop == nil {
		return r.Err()
	}
	r.stop()
	return r.end()
}

// WriteEnding writes to another place what Close would write now, and goes on
// recording. All that has been recorded so far, and then that, is a complete replay.
func (r *Recorder) WriteEnding(to io.Writer) error {
	if r.stop == nil {
		return r.Err() // it has its ending already
	}
	fork := *r
	fork.chunks.To = to
	return fork.end()
}

func (r *Recorder) end() error {
	if r.fingerprint != r.world.Fingerprint() {
		r.interrupt()
	}
	r.writeBlock()
	if (r.last-r.first)%keyframeTicks != 0 {
		r.writeKeyframe()
	}
	r.chunks.Write(recording.EndChunk, r.begin(uint64(r.fingerprint)))
	return r.Err()
}

// endInPanic ends the replay now, and flushes a buffered writer, since the program may be about to die.
func (r *Recorder) endInPanic(cause *sim.Panic) {
	r.stop()
	r.writeBlock()
	ending := recording.Panic{Step: cause.Step, Value: fmt.Sprint(cause.Value), Stack: cause.Stack}
	r.chunks.Write(recording.PanicChunk, schema.Must[recording.Panic]().Append(r.begin(uint64(r.fingerprint)), &ending))
	if buffered, ok := r.chunks.To.(interface{ Flush() error }); ok {
		r.chunks.Err = cmp.Or(r.chunks.Err, buffered.Flush())
	}
}

func (r *Recorder) endTick() {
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
	r.chunks.Err = cmp.Or(r.chunks.Err,
		fmt.Errorf("replay: after tick %d the world was restored or changed, and not stepped", r.last))
}

func (r *Recorder) writeBlock() {
	if r.count > 0 {
		r.payload = append(r.begin(uint64(r.count)), r.rows...)
		r.chunks.Write(recording.BlockChunk, r.payload)
		r.rows, r.count = r.rows[:0], 0
	}
}

func (r *Recorder) writeKeyframe() {
	r.payload = r.world.Snapshot(r.begin(uint64(r.last)))
	r.chunks.Write(recording.KeyframeChunk, r.payload)
}

func (r *Recorder) begin(number uint64) []byte {
	return binary.LittleEndian.AppendUint64(r.payload[:0], number)
}
