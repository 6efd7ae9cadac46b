package netplay

import (
	"cmp"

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

func (r *Relay[Setup, State, Input, Pulse]) answerDesync(p *peer[Input], tick int) {
	if r.crash != nil && tick == r.crash.Tick {
		r.turnAway(p, r.obituary())
		return
	}
	// A step that is not deterministic may panic when it is run again, and then there is no evidence.
	var message []byte
	_ = attempt(func() { message = r.gatherEvidence(tick) })
	if len(message) > maxMessageBytes {
		message = nil
	}
	p.desyncTick = tick
	r.sendMessage(p, evidenceMessage, message)
}

// gatherEvidence runs a tick again. It returns nothing for one that is no longer kept.
func (r *Relay[Setup, State, Input, Pulse]) gatherEvidence(tick int) []byte {
	if tick <= r.checkpoints[0].Tick() || tick > r.finals.have {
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
	desync := &Desync{s.Seat(0), sim.Divergence{Tick: s.desyncTick, SeenAt: s.desyncTick}}
	theirs, again := s.confirmed.Clone(), s.confirmed.Clone()
	given, err := schema.Must[evidence]().Decode(message)
	if err == nil {
		err = cmp.Or(theirs.Restore(given.After), again.Restore(given.Before))
	}
	if err == nil {
		row := s.finals.at(s.desyncTick)
		var trace []sim.Fingerprint
		_ = attempt(func() { _, trace = again.Trace(row.Present, row.Inputs...) }) // then no step is named
		desync.Step, desync.Differences = again.Game().Blame(given.Trace, trace), theirs.Diff(s.confirmed)
	}
	s.end(desync, &desync.Divergence)
}

// appendFindings appends as many of the differences as fit in a packet.
func appendFindings(packet []byte, d *sim.Divergence) []byte {
	if d == nil {
		return packet
	}
	const longest = 100
	found := findings{Step: clip(d.Step, longest)}
	fitting := schema.Must[findings]().Append(nil, &found)
	for _, difference := range d.Differences {
		found.Differences = append(found.Differences,
			sim.Difference{Path: clip(difference.Path, longest), A: clip(difference.A, longest), B: clip(difference.B, longest)})
		longer := schema.Must[findings]().Append(nil, &found)
		if len(longer) > maxTail {
			break
		}
		fitting = longer
	}
	return append(packet, fitting...)
}

// reportDesync tells of a peer that has gone after a desync, with the findings of its bye if it sent one.
func (r *Relay[Setup, State, Input, Pulse]) reportDesync(p *peer[Input], bye []byte) {
	if p.desyncTick == 0 || r.options.OnDesync == nil {
		return
	}
	desync := &Desync{firstOf(p.seats), sim.Divergence{Tick: p.desyncTick, SeenAt: p.desyncTick}}
	if found, err := schema.Must[findings]().Decode(bye); err == nil {
		desync.Step, desync.Differences = found.Step, found.Differences
	}
	r.options.OnDesync(desync)
}
