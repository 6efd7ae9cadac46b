package stage

import (
	"encoding/json"
	"io"

	"example.com/downbeat/rehearse"
)

// The lines of a trace. docs/formats.md describes them, and web/src/shell/stage reads them.
type (
	traceHeader struct {
		Version int    `json:"version"`
		Game    string `json:"game"`
		Take    uint64 `json:"take,string"` // as text, since a page's numbers have 53 bits
		Setup   any    `json:"setup"`
	}
	traceTick[Pulse any] struct {
		Tick   int     `json:"tick"`
		State  any     `json:"state"`
		Pulses []Pulse `json:"pulses,omitempty"`
	}
	traceEnd struct {
		Fingerprint string `json:"fingerprint"`
		Retakes     int    `json:"retakes"`
		Cuts        []int  `json:"cuts"`
		Fault       string `json:"fault,omitempty"`
	}
)

func (r *rehearsed[Setup, State, Input, Pulse]) trace(w io.Writer) error {
	lines, world := json.NewEncoder(w), r.start.Clone()
	writeTick := func(pulses []Pulse) error {
		line := traceTick[Pulse]{Tick: world.Tick(), State: world.State(), Pulses: pulses}
		if r.View != nil {
			line.State = r.View(world.State())
		}
		return lines.Encode(line)
	}
	if err := lines.Encode(traceHeader{Version: 1, Game: r.Game.Name, Take: world.Seed(), Setup: world.Setup()}); err != nil {
		return err
	}
	if err := writeTick(nil); err != nil {
		return err
	}
	last := rehearse.Continue
	for pulses, verdict := range r.ticks(world) {
		if err := writeTick(pulses); err != nil {
			return err
		}
		last = verdict
	}
	end := traceEnd{Fingerprint: world.Fingerprint().String(), Retakes: r.take.Retakes, Cuts: []int{}, Fault: r.faultAt(world, last)}
	for _, cut := range r.take.Cuts {
		if cut.Tick <= world.Tick() {
			end.Cuts = append(end.Cuts, cut.Tick)
		}
	}
	return lines.Encode(end)
}
