package netplay

import (
	"cmp"
	"fmt"

	"example.com/downbeat/internal/engine/schema"
	"example.com/downbeat/sim"
)

// A peer compares every tick with the relay's check, and stops on the first that
// differs. It asks for the relay's evidence, works out the fields and the step,
// and says them in its bye.

// findings is the tail of that bye.
type findings struct {
	Step        string
	Differences []sim.Difference
}

// gatherEvidence runs a tick again. It returns nothing for one that is no longer kept.
func (r *Relay[Setup, State, Input, Pulse]) gatherEvidence(tick int) []byte {
	if tick <= r.checkpoints[0].Tick() || tick > r.world.Tick() {
		return nil
	}
	world := r.checkpoints[0].Clone()
	for world.Tick() < tick-1 {
		row := r.finals.at(world.Tick() + 1)
		world.StepWith(row.Present, row.Inputs...)
	}
	row, gathered := r.finals.at(tick), evidence{Before: world.Snapshot(nil)}
	_, gathered.Trace = world.Trace(row.Present, row.Inputs...)
	gathered.After = world.Snapshot(nil)
	return schema.Must[evidence]().Append(nil, &gathered)
}

// explainDesync ends the session, with as much as the evidence shows.
func (s *Session[Setup, State, Input, Pulse]) explainDesync(message []byte) {
	desync := &Desync{int(s.status.Seat), sim.Divergence{Tick: s.desyncTick, SeenAt: s.desyncTick}}
	theirs, again := s.confirmed.Clone(), s.confirmed.Clone()
	given, err := schema.Must[evidence]().Decode(message)
	if err == nil {
		err = cmp.Or(theirs.Restore(given.After), again.Restore(given.Before))
	}
	if err == nil {
		row := s.finals.at(s.desyncTick)
		_, trace := again.Trace(row.Present, row.Inputs...)
		desync.Step, desync.Differences = again.Game().Blame(given.Trace, trace), theirs.Diff(s.confirmed)
	}
	s.end(desync, &desync.Divergence)
}

// appendFindings appends as many of the differences as fit in a packet.
func appendFindings(packet []byte, d *sim.Divergence) []byte {
	if d == nil {
		return packet
	}
	clip := func(text string) string { return fmt.Sprintf("%.100s", text) }
	found := findings{Step: clip(d.Step)}
	fitting := schema.Must[findings]().Append(nil, &found)
	for _, difference := range d.Differences {
		found.Differences = append(found.Differences,
			sim.Difference{Path: clip(difference.Path), A: clip(difference.A), B: clip(difference.B)})
		longer := schema.Must[findings]().Append(nil, &found)
		if len(longer) > maxTail {
			break
		}
		fitting = longer
	}
	return append(packet, fitting...)
}

// reportDesync tells of a peer that has gone after a desync, with the findings of its bye if it sent one.
func (r *Relay[Setup, State, Input, Pulse]) reportDesync(p *peer, bye []byte) {
	if p.desyncTick == 0 || r.options.OnDesync == nil {
		return
	}
	desync := &Desync{p.seat, sim.Divergence{Tick: p.desyncTick, SeenAt: p.desyncTick}}
	if found, err := schema.Must[findings]().Decode(bye); err == nil {
		desync.Step, desync.Differences = found.Step, found.Differences
	}
	r.options.OnDesync(desync)
}
