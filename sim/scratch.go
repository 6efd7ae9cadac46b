package sim

// Scratch returns the world's one T, for a step to work in without allocating. It starts
// as the zero T, and is no part of the state: it is never copied, saved or rewound.
//
// It holds whatever was left there on some other tick, perhaps one that was then undone.
// So a step may reuse its memory, but must write each part of it before reading it.
func Scratch[T, Setup any, Input, Pulse comparable](t *Tick[Setup, Input, Pulse]) *T {
	for _, held := range t.scratch {
		if scratch, ok := held.(*T); ok {
			return scratch
		}
	}
	scratch := new(T)
	t.scratch = append(t.scratch, scratch)
	return scratch
}
