package view

import (
	"example.com/downbeat/internal/games/tops/math/script"
	"example.com/downbeat/internal/games/tops/motion/theatre"
)

// Sheet is a whole take at a glance, for the studio.
type Sheet struct {
	Ticks       int32
	Fingerprint string
	Retakes     int32
	Cuts        []int32 // the ticks on which the rehearsal reseeded the take
	Marks       []Mark
	Paths       []Path // of each top, with a point for every tick
}

// Mark is a beat that fired, or a fault that the rehearsal could not remove.
type Mark struct {
	Pulse Pulse
	Tick  int32
	// Event is the beat's position in its round, and Due its time there.
	Event int32
	Due   float64
	Fault theatre.Fault
}

// Path is a line through the bowl.
type Path struct{ Points []Point }

// Sheet plays the staged take through, out of sight.
func (s *Screen) Sheet() *Sheet {
	if s.feed == nil {
		return &Sheet{}
	}
	take := *s.feed.Performance
	take.World = s.launch.Clone()
	sheet := &Sheet{
		Ticks: int32(take.Take.Ticks), Fingerprint: take.Take.Fingerprint.String(), Retakes: int32(take.Take.Retakes),
		Paths: make([]Path, len(take.Setup().Tops)),
	}
	for _, cut := range take.Take.Cuts {
		sheet.Cuts = append(sheet.Cuts, int32(cut.Tick))
	}
	sheet.note(take.World, nil)
	for take.Tick() < take.Take.Ticks {
		pulses, _ := take.Advance()
		sheet.note(take.World, pulses)
	}
	return sheet
}

func (s *Sheet) note(world *theatre.World, pulses []theatre.Pulse) {
	for top := range s.Paths {
		s.Paths[top].Points = append(s.Paths[top].Points, place(&world.State().Tops[top].Body))
	}
	for i := range pulses {
		if pulse := &pulses[i]; pulse.Kind == theatre.Clashed || pulse.Kind == theatre.Died || pulse.Kind == theatre.Faulted {
			s.Marks = append(s.Marks, Mark{
				Pulse: viewPulse(pulse), Tick: int32(world.Tick()),
				Event: pulse.Cue.Event, Due: float64(pulse.Cue.Time) / float64(script.Second), Fault: pulse.Fault,
			})
		}
	}
}

// Plans is where each top means to go from the present tick.
type Plans struct{ Paths []Path }

// Plans returns them. A top that follows no route has an empty path.
func (s *Screen) Plans() *Plans {
	var plans Plans
	for top := range s.frame.Tops {
		var path Path
		for _, point := range s.feed.State().Plan(top, s.feed.Tick()) {
			path.Points = append(path.Points, flat(point))
		}
		plans.Paths = append(plans.Paths, path)
	}
	return &plans
}
