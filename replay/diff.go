package replay

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"example.com/downbeat/internal/engine/schema"
	"example.com/downbeat/sim"
)

// Diff runs two players side by side, and returns where they first part, or nil
// if they never do. They may play two replays of one game, or one replay with
// two versions of the game's steps.
//
// A run that another build made differently cannot be made again. Its tick is
// still exact, and its fields come from the next state that its replay holds.
func Diff[Setup, State any, Input, Pulse comparable](a, b *Player[Setup, State, Input, Pulse]) (*sim.Divergence, error) {
	first, last := max(a.world.Tick(), b.world.Tick()), min(a.replay.Last, b.replay.Last)
	if first > last {
		return nil, fmt.Errorf("the replays share no tick: one ends at %d, and the other begins at %d", last, first)
	}
	if err := cmp.Or(a.runTo(first, new(int)), b.runTo(first, new(int))); err != nil {
		return nil, err
	}
	if differences := a.world.Diff(b.world); len(differences) > 0 {
		return &sim.Divergence{Tick: first, SeenAt: first, Differences: differences}, nil
	}

	before := [2]*sim.World[Setup, State, Input, Pulse]{a.world.Clone(), b.world.Clone()}
	for a.world.Tick() < last {
		before[0].CopyFrom(a.world)
		before[1].CopyFrom(b.world)
		_, faithfulA, errA := a.step()
		_, faithfulB, errB := b.step()
		switch {
		case errA != nil || errB != nil:
			return nil, cmp.Or(errA, errB)
		case a.world.Fingerprint() != b.world.Fingerprint():
			return diffReruns(a, b, before), nil
		case a.rows.row.Check != b.rows.row.Check:
			return diffRecords([2]*Player[Setup, State, Input, Pulse]{a, b}, [2]bool{faithfulA, faithfulB})
		}
	}
	if a.replay.Last != b.replay.Last {
		ends := sim.Difference{Path: "replay.last", A: strconv.Itoa(a.replay.Last), B: strconv.Itoa(b.replay.Last)}
		return &sim.Divergence{Tick: last + 1, SeenAt: last + 1, Differences: []sim.Difference{ends}}, nil
	}
	return nil, nil
}

// diffReruns explains a tick that the two have just run differently. Any inputs that differ are listed last.
func diffReruns[Setup, State any, Input, Pulse comparable](
	a, b *Player[Setup, State, Input, Pulse], before [2]*sim.World[Setup, State, Input, Pulse],
) *sim.Divergence {
	rowA, rowB := a.rows.row, b.rows.row
	_, traceA := before[0].Trace(rowA.Present, rowA.Inputs...)
	_, traceB := before[1].Trace(rowB.Present, rowB.Inputs...)
	d := &sim.Divergence{
		Tick: a.world.Tick(), SeenAt: a.world.Tick(), Step: a.world.Game().Blame(traceA, traceB),
		Differences: a.world.Diff(b.world),
	}
	report := func(path, a, b string) { d.Differences = append(d.Differences, sim.Difference{Path: path, A: a, B: b}) }
	schema.Diff("replay.present", &rowA.Present, &rowB.Present, report)
	schema.Diff("replay.inputs", &rowA.Inputs, &rowB.Inputs, report)
	return d
}

// diffRecords explains a tick that the two run alike, and recorded differently.
func diffRecords[Setup, State any, Input, Pulse comparable](
	players [2]*Player[Setup, State, Input, Pulse], faithful [2]bool,
) (*sim.Divergence, error) {
	d := &sim.Divergence{Tick: players[0].world.Tick()}
	strayed := players[slices.Index(faithful[:], false)].replay
	next := slices.IndexFunc(strayed.keyframes, func(k keyframe) bool { return k.tick >= d.Tick })
	if next < 0 {
		return d, nil
	}
	d.SeenAt = strayed.keyframes[next].tick
	for side, p := range players {
		var err error
		if held := slices.IndexFunc(p.replay.keyframes, func(k keyframe) bool { return k.tick == d.SeenAt }); held >= 0 {
			err = restore(p.world, p.replay.keyframes[held])
		} else if faithful[side] && d.SeenAt <= p.replay.Last {
			err = p.runTo(d.SeenAt, new(int))
		} else {
			return d, nil
		}
		if err != nil {
			return nil, err
		}
	}
	d.Differences = players[0].world.Diff(players[1].world)
	return d, nil
}
