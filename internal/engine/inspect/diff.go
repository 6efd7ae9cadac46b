package inspect

import (
	"bytes"
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"example.com/downbeat/internal/engine/anygame"
	"example.com/downbeat/internal/engine/dynamic"
	"example.com/downbeat/internal/engine/recording"
	"example.com/downbeat/internal/engine/wire"
	"example.com/downbeat/sim"
)

// MostDifferences is where [Diff] stops looking.
const MostDifferences = 10_000

// mostPartBytes bounds a difference's path, and each of its values.
const mostPartBytes = 300

// Diff returns where two files of one game first differ, or nil if they never do. It runs nothing, so
// it names no step, and sees the state only at ticks for which both files store it. Without a description of
// the types it names no field. A save is compared with the other file's last state that is no later.
func Diff(a, b *recording.File) (*sim.Divergence, error) {
	if a.Label.Game != b.Label.Game {
		return nil, fmt.Errorf("the second %s is of another game: %.64q, not %.64q", b.Kind.Noun, b.Label.Game, a.Label.Game)
	}
	c := comparison{files: [2]*recording.File{a, b}}
	if c.described = a.IsDescribed() && b.IsDescribed(); c.described {
		c.contents = both(&c, func(side int) (*recording.Contents, error) { return c.files[side].Contents() })
	}
	if c.err != nil {
		return nil, c.err
	}
	c.compareOpenings()
	if a.Kind == recording.Save || b.Kind == recording.Save {
		c.compareSaves()
	} else {
		c.compareReplays()
	}
	if c.err != nil || !c.differs() {
		return nil, c.err
	}
	return &c.Divergence, nil
}

// comparison stops at its first error.
type comparison struct {
	sim.Divergence
	files     [2]*recording.File
	described bool
	contents  [2]*recording.Contents
	err       error
}

// both reads the same thing from each side.
func both[T any](c *comparison, read func(side int) (T, error)) (pair [2]T) {
	for side := 0; side < len(pair) && c.err == nil; side++ {
		pair[side], c.err = read(side)
	}
	return pair
}

func (c *comparison) differs() bool { return len(c.Differences) > 0 }

func (c *comparison) report(path, a, b string) (more bool) {
	if len(c.Differences) < MostDifferences {
		path = cmp.Or(strings.TrimPrefix(path, "."), "State")
		c.Differences = append(c.Differences, sim.Difference{
			Path: clip(path, mostPartBytes), A: clip(a, mostPartBytes), B: clip(b, mostPartBytes),
		})
	}
	return len(c.Differences) < MostDifferences
}

func compare[T comparable](c *comparison, path string, a, b T) {
	if a != b {
		c.report(path, fmt.Sprint(a), fmt.Sprint(b))
	}
}

// compareBytes is all that can be done without types.
func (c *comparison) compareBytes(path string, a, b []byte) {
	const mostShown = 16
	if bytes.Equal(a, b) {
		return
	}
	at := 0
	for at < min(len(a), len(b)) && a[at] == b[at] {
		at++
	}
	show := func(data []byte) string { return fmt.Sprintf("[% x]", data[at:min(at+mostShown, len(data))]) }
	c.report(fmt.Sprintf("%s (from byte %d)", path, at), show(a), show(b))
}

func (c *comparison) compareValues(path string, read func(side int) (dynamic.Value, error)) {
	if values := both(c, read); c.err == nil {
		dynamic.Diff(path, values[0], values[1], c.report)
	}
}

func (c *comparison) compareOpenings() {
	a, b := c.files[0], c.files[1]
	compare(c, "sim.seats", a.Seats, b.Seats)
	if c.described {
		c.compareValues("sim.setup", func(side int) (dynamic.Value, error) { return c.contents[side].ReadSetup() })
	} else {
		c.compareBytes("sim.setup", a.Setup, b.Setup)
	}
}

func (c *comparison) compareStates(keyframes [2]recording.Keyframe) {
	if !c.described {
		c.compareBytes("state", keyframes[0].Moment(), keyframes[1].Moment())
		return
	}
	var rands [2]uint64
	states := both(c, func(side int) (state dynamic.Value, err error) {
		state, rands[side], err = c.contents[side].ReadState(keyframes[side])
		return state, err
	})
	if c.err == nil {
		compare(c, "sim.rand.state", rands[0], rands[1])
		dynamic.Diff("", states[0], states[1], c.report)
	}
}

func (c *comparison) compareSaves() {
	a, b := c.files[0], c.files[1]
	keyframes := [2]recording.Keyframe{a.KeyframeBy(b.Last), b.KeyframeBy(a.Last)}
	c.Tick = min(keyframes[0].Tick, keyframes[1].Tick)
	c.SeenAt = c.Tick
	compare(c, "sim.tick", keyframes[0].Tick, keyframes[1].Tick)
	c.compareStates(keyframes)
}

// compareReplays goes on from the first tick that differs to the next whose state both hold.
func (c *comparison) compareReplays() {
	a, b := c.files[0], c.files[1]
	first, last := int(max(a.First, b.First)), min(a.Last, b.Last)
	if first > last {
		c.err = fmt.Errorf("the replays share no tick: one ends at %d, and the other begins at %d", last, first)
	}
	readers := [2]*recording.Rows{a.Rows(), b.Rows()}
	for tick := first; tick <= last && c.err == nil; tick++ {
		if tick == first || !c.differs() {
			c.Tick, c.SeenAt = tick, tick
		}
		if tick > first && !c.differs() {
			c.compareRows(both(c, func(side int) (*wire.RawRow, error) { return readers[side].At(tick) }))
		}
		keyframes := [2]recording.Keyframe{a.KeyframeBy(tick), b.KeyframeBy(tick)}
		if keyframes[0].Tick != tick || keyframes[1].Tick != tick {
			continue
		}
		known := len(c.Differences)
		c.compareStates(keyframes)
		if len(c.Differences) > known {
			c.SeenAt = tick
		}
		if c.differs() {
			return
		}
	}
	if !c.differs() {
		c.compareEndings(last)
	}
}

func (c *comparison) compareRows(rows [2]*wire.RawRow) {
	if c.err != nil {
		return
	}
	a, b := c.files[0], c.files[1]
	compare(c, "replay.present", rows[0].Present, rows[1].Present)
	for seat := range rows[0].Inputs {
		x, y := rows[0].Inputs[seat], rows[1].Inputs[seat]
		if a.Label.Schemas[anygame.Input] == b.Label.Schemas[anygame.Input] && bytes.Equal(x, y) {
			continue
		}
		if path := fmt.Sprintf("replay.inputs[%d]", seat); c.described {
			c.compareValues(path, func(side int) (dynamic.Value, error) { return c.contents[side].ReadInput(rows[side].Inputs[seat]) })
		} else {
			c.compareBytes(path, x, y)
		}
	}
	whole := c.Tick <= min(a.LastWhole(), b.LastWhole())
	if !c.differs() && whole && a.SharesIdentity(b) && rows[0].Check != rows[1].Check {
		c.report("replay.check", fmt.Sprintf("%08x", rows[0].Check), fmt.Sprintf("%08x", rows[1].Check))
	}
}

func (c *comparison) compareEndings(last int) {
	endings := [2]string{"none", "none"}
	for side, f := range c.files {
		if f.Panic != nil && f.Last == last {
			endings[side] = strconv.Quote(f.Panic.Value)
		}
	}
	compare(c, "replay.panic", endings[0], endings[1])
	if !c.differs() {
		c.Tick, c.SeenAt = last+1, last+1
		compare(c, "replay.last", c.files[0].Last, c.files[1].Last)
	}
}
