package app

import (
	"fmt"
	"slices"

	"example.com/downbeat/book"
	"example.com/downbeat/internal/analysis/reweighing"
)

// repeat has each design weighed as "book weigh" did it, once its own targets are met.
func (m *Maths) repeat(steps []reweighing.Step) error {
	m.reweighings, m.Modes = steps, slices.Clone(m.Modes)
	for i := range m.Modes {
		design := &m.Modes[i].Design
		var built func([]byte) book.Multiple
		if len(design.Targets) > 0 {
			built = design.Targets[len(design.Targets)-1].Built
		}
		for _, step := range steps {
			if !step.Covers(design.Name) {
				continue
			}
			if step.KeepOddsRising && built == nil {
				return fmt.Errorf("[[reweighed]] has keepOddsRising, and the settings do not keep them rising in %s", design.Name)
			} else if step.KeepOddsRising {
				step.Built = built
			}
			design.Targets = append(slices.Clip(design.Targets), step.Targets)
		}
	}
	return nil
}

// restate returns the settings that a folder of some of the modes keeps.
func (m Maths) restate(text []byte, modes []string) ([]byte, error) {
	var steps []reweighing.Step
	for _, step := range m.reweighings {
		for _, name := range step.Modes {
			if _, found := m.find(name); !found {
				return nil, fmt.Errorf("[[reweighed]] names the mode %.70q, which the settings do not have", name)
			}
		}
		if step.Modes != nil {
			step.Modes = slices.DeleteFunc(slices.Clone(modes), func(mode string) bool { return !step.Covers(mode) })
		}
		if step.Modes == nil || len(step.Modes) > 0 {
			steps = append(steps, step)
		}
	}
	if m.Restate == nil {
		return text, nil
	}
	return reweighing.Join(m.Restate(modes), steps), nil
}
