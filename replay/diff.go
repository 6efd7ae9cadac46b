package replay

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"example.com/downbeat/internal/engine/anygame"
	"example.com/downbeat/internal/engine/recording"
	"example.com/downbeat/internal/engine/schema"
	"example.com/downbeat/sim"
)

// Diff runs two players side by side, and returns where they first part, or nil
// if they never do. They may play two replays of one game, of any versions that it
// keeps, or one replay with two versions of the game's steps.
//
// A run that another build made differently cannot be made again. Its tick is
// still exact, and its fields come from the next state that its replay holds.
func Diff[Setup, State any, Input, Pulse comparable](a, b *Player[Setup, State, Input, Pulse]) (*sim.Divergence, error) {
	p := pair{runs: [2]*run{a.run, b.run}, worlds: [2]anygame.World{a.run.world, b.run.world}}
	show := func() error { return cmp.Or(a.show(), b.show()) }
	if a.run.facts.Types != b.run.facts.Types {
		p.worlds, p.show = [2]anygame.World{anygame.WorldOf(a.world), anygame.WorldOf(b.world)}, show
	}
	divergence, err := p.diff()
	return divergence, cmp.Or(err, show())
}

// pair is two runs, and the worlds by which to compare them. Those are the
// runs' own, or if their Go types differ, the mirrors that show updates.
type pair struct {
	runs   [2]*run
	worlds [2]anygame.World
	show   func() error
}

func (p *pair) diff() (*sim.Divergence, error) {
	a, b := p.runs[0], p.runs[1]
	first, last := max(a.world.Tick(), b.world.Tick()), min(a.Last, b.Last)
	if first > last {
		return nil, fmt.Errorf("the replays share no tick: one ends at %d, and the other begins at %d", last, first)
	}
	if err := cmp.Or(a.runTo(first, new(int)), b.runTo(first, new(int))); err != nil {
		return nil, err
	}
	if found, err := p.differences(); err != nil || len(found) > 0 {
		return divergenceAt(first, found), err
	}

	before := [2]anygame.World{a.world.Fork(), b.world.Fork()}
	for a.world.Tick() < last {
		before[0].CopyOf(a.world)
		before[1].CopyOf(b.world)
		faithfulA, errA := a.step()
		faithfulB, errB := b.step()
		if errA != nil || errB != nil {
			return p.diffPanics(errA, errB)
		}
		found, err := p.differences()
		switch {
		case err != nil:
			return nil, err
		case len(found) > 0:
			d := divergenceAt(a.world.Tick(), append(found, p.inputDifferences()...))
			d.Step = p.blame(before)
			return d, nil
		case faithfulA != faithfulB || !faithfulA && a.rows.Row.Check != b.rows.Row.Check:
			return p.diffRecords([2]bool{faithfulA, faithfulB})
		}
	}
	if a.Last != b.Last {
		return divergenceAt(last+1, []sim.Difference{{Path: "replay.last", A: strconv.Itoa(a.Last), B: strconv.Itoa(b.Last)}}), nil
	}
	return nil, nil
}

func divergenceAt(tick int, found []sim.Difference) *sim.Divergence {
	if len(found) == 0 {
		return nil
	}
	return &sim.Divergence{Tick: tick, SeenAt: tick, Differences: found}
}

func (p *pair) differences() ([]sim.Difference, error) {
	if p.show != nil {
		if err := p.show(); err != nil {
			return nil, err
		}
	}
	return p.between(p.worlds[0], p.worlds[1]), nil
}

// between leaves out a difference of identity that comes only of two versions' types.
func (p *pair) between(a, b anygame.World) []sim.Difference {
	if a.Sum() == b.Sum() {
		return nil
	}
	found := differences(a, b)
	if x, y := p.runs[0], p.runs[1]; x.file.Label.Schemas != y.file.Label.Schemas && x.Game == y.Game && x.Seats == y.Seats {
		found = slices.DeleteFunc(found, func(d sim.Difference) bool { return d.Path == "sim.identity" })
	}
	return found
}

// inputDifferences are those of the tick that has just been run.
func (p *pair) inputDifferences() (found []sim.Difference) {
	a, b := p.runs[0], p.runs[1]
	report := func(path, a, b string) { found = append(found, sim.Difference{Path: path, A: a, B: b}) }
	schema.Diff("replay.present", &a.rows.Row.Present, &b.rows.Row.Present, report)
	if a.facts.Types[anygame.Input] == b.facts.Types[anygame.Input] {
		schema.View(nil).Diff("replay.inputs", a.world.Inputs(), b.world.Inputs(), report)
	}
	return found
}

// blame runs the last tick again, and names the first step after which the two differ.
func (p *pair) blame(before [2]anygame.World) string {
	if p.show != nil {
		return ""
	}
	var afterEach [2][]anygame.World
	for side, world := range before {
		row := p.runs[side].rows.Row
		world.Admit(row.Inputs)
		world.Run(uint64(row.Present), func() { afterEach[side] = append(afterEach[side], world.Fork()) })
	}
	stepsA, stepsB := p.runs[0].facts.Steps, p.runs[1].facts.Steps
	for i := range min(len(stepsA), len(stepsB)) {
		if stepsA[i] != stepsB[i] && len(stepsA) != len(stepsB) {
			break // one has a step that the other lacks, so they are no longer side by side
		}
		if len(p.between(afterEach[0][i], afterEach[1][i])) > 0 {
			return stepsA[i]
		}
	}
	return ""
}

// diffPanics explains a tick that one run or both could not finish. Two that panic alike do not differ.
func (p *pair) diffPanics(errs ...error) (*sim.Divergence, error) {
	endings, step := [2]string{"none", "none"}, ""
	for side, err := range errs {
		cause, panicked := errors.AsType[*sim.Panic](err)
		switch {
		case panicked && p.runs[side].Panic != nil && cause.Tick == p.runs[side].Last:
			endings[side], step = strconv.Quote(fmt.Sprint(cause.Value)), cause.Step
		case err != nil:
			return nil, err
		}
	}
	if endings[0] == endings[1] {
		return nil, nil
	}
	found := append([]sim.Difference{{Path: "replay.panic", A: endings[0], B: endings[1]}}, p.inputDifferences()...)
	d := divergenceAt(p.runs[0].world.Tick(), found)
	d.Step = step
	return d, nil
}

// diffRecords explains a tick that the two run alike, and recorded differently.
func (p *pair) diffRecords(faithful [2]bool) (*sim.Divergence, error) {
	d := &sim.Divergence{Tick: p.runs[0].world.Tick()}
	strayed := p.runs[slices.Index(faithful[:], false)].file.Keyframes
	next := slices.IndexFunc(strayed, func(k recording.Keyframe) bool { return k.Tick >= d.Tick })
	if next < 0 {
		return d, nil
	}
	d.SeenAt = strayed[next].Tick
	var err error
	for side, r := range p.runs {
		held := slices.IndexFunc(r.file.Keyframes, func(k recording.Keyframe) bool { return k.Tick == d.SeenAt })
		switch {
		case held >= 0:
			err = restore(r.world, r.file.Keyframes[held])
		case faithful[side] && d.SeenAt <= r.file.LastWhole():
			err = r.runTo(d.SeenAt, new(int))
		default:
			return d, nil
		}
		if err != nil {
			return nil, err
		}
	}
	d.Differences, err = p.differences()
	return d, err
}
