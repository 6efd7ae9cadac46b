package audit

import (
	"cmp"
	"slices"
	"sync"

	"example.com/downbeat/internal/analysis/audit"
	"example.com/downbeat/internal/games/tops/audit/trace"
	"example.com/downbeat/internal/games/tops/math/script"
	"example.com/downbeat/internal/games/tops/motion/theatre"
	"example.com/downbeat/stage"
)

// Method is a way to perform a round.
type Method uint8

// The methods. Players see the first; the others show what it gains.
const (
	Rehearsed   Method = iota
	Unrehearsed        // the planner's first try
	Unplanned          // the pacing rules alone
	methods
)

func (m Method) String() string { return [...]string{"Rehearsed", "No rehearsal", "No planner"}[m] }

// Perform returns the trace of one take.
func (m Method) Perform(round *script.Round, take uint64) (*trace.Trace, error) {
	setup := theatre.NewSetup(round)
	setup.Planned = m != Unplanned
	performance, err := theatre.Stage(setup, take)
	switch {
	case err != nil:
		return nil, err
	case m == Rehearsed:
		return trace.Rehearse(performance), nil
	default:
		return trace.Record(performance), nil
	}
}

// Result is an audit of some modes. It does not depend on the number of cores.
type Result struct {
	// Totals is indexed by Method, and holds those that were run.
	Totals []*Tally
	Modes  []ModeResult
	// Worst starts with the very worst.
	Worst []Case

	scope audit.Scope
	mutex sync.Mutex
}

// ModeResult is a mode's rehearsed rounds.
type ModeResult struct {
	Name string
	*Tally
}

// Case is one rehearsed round.
type Case struct {
	Mode     string
	ID       uint64
	Round    *script.Round
	Trace    *trace.Trace
	Findings []Finding
	// Dullness is its shares of hovering and creeping together, which ranks clean rounds.
	Dullness float64
}

const worstKept = 5

// NewResult returns the audit of a book folder, with no rounds in it yet.
// A baseline adds the methods other than Rehearsed.
func NewResult(scope audit.Scope, modes []string, baseline bool) *Result {
	r := &Result{scope: scope, Totals: []*Tally{NewTally()}}
	for baseline && len(r.Totals) < int(methods) {
		r.Totals = append(r.Totals, NewTally())
	}
	for _, mode := range modes {
		r.Modes = append(r.Modes, ModeResult{mode, NewTally()})
	}
	return r
}

// Add performs and measures a round by each method. It may be called from several goroutines.
func (r *Result) Add(id uint64, take stage.Take) error {
	round, err := script.Parse(take.Round)
	if err != nil {
		return err
	}
	for method := range Method(len(r.Totals)) {
		performed, err := method.Perform(round, take.Number)
		if err != nil {
			return err
		}
		tally := NewTally()
		findings := tally.Measure(round, performed)
		dullness := float64(tally.HoverTicks+tally.CreepTicks) / float64(max(tally.TopTicks, 1))
		r.count(method, tally, Case{take.Mode, id, round, performed, findings, dullness})
	}
	return nil
}

func (r *Result) count(method Method, tally *Tally, c Case) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.Totals[method].Merge(tally)
	if method != Rehearsed {
		return
	}
	r.Modes[slices.IndexFunc(r.Modes, func(mode ModeResult) bool { return mode.Name == c.Mode })].Merge(tally)
	at, _ := slices.BinarySearchFunc(r.Worst, c, worseFirst)
	r.Worst = slices.Insert(r.Worst, at, c)
	r.Worst = r.Worst[:min(len(r.Worst), worstKept)]
}

func worseFirst(a, b Case) int {
	gravest := func(c Case) Flaw {
		if len(c.Findings) == 0 {
			return flawKinds
		}
		return c.Findings[0].Flaw
	}
	return cmp.Or(cmp.Compare(gravest(a), gravest(b)), len(b.Findings)-len(a.Findings), cmp.Compare(b.Dullness, a.Dullness),
		cmp.Compare(a.Mode, b.Mode), cmp.Compare(a.ID, b.ID))
}

// Passes reports whether every mode meets the whole table. Judging them one by
// one keeps a bad mode from hiding among good ones.
func (r *Result) Passes() bool {
	return !slices.ContainsFunc(r.Modes, func(mode ModeResult) bool { return mode.Shortfalls() != nil })
}
