package view

import (
	"cmp"
	"slices"

	"example.com/downbeat/internal/games/arena"
)

// limitGore leaves what a match with that [arena.Setup.Gore] would have kept.
func (f *Frame) limitGore(gore int32) {
	markBorn := func(m Mark) int32 { return m.Born }
	f.Stains, f.Footprints = newest(f.Stains, gore, markBorn), newest(f.Footprints, gore, markBorn)
	f.Remains = newest(f.Remains, gore/4, func(r Remains) int32 { return r.Born })
	f.Bloodless = gore <= 0
	if f.Bloodless {
		f.Pulses = slices.DeleteFunc(f.Pulses, func(p Pulse) bool { return p.Kind == arena.Gibbed || p.Kind == arena.Severed })
	}
}

func newest[View any](views []View, most int32, born func(View) int32) []View {
	if len(views) <= int(most) {
		return views
	}
	slices.SortStableFunc(views, func(a, b View) int { return cmp.Compare(born(b), born(a)) })
	return views[:max(most, 0)]
}
