package audit

import (
	"cmp"
	"context"
	"fmt"
	"runtime"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"example.com/downbeat/book"
	"example.com/downbeat/internal/games/tops/audit/trace"
	"example.com/downbeat/internal/games/tops/math/script"
	"example.com/downbeat/internal/games/tops/motion/theatre"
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

// Shard is every Count-th round of each mode. Index may count from 0 or from
// 1, as schedulers differ, so 0 and Count are the same shard. The zero value
// is all rounds.
type Shard struct{ Index, Count int }

func (s Shard) holds(position int) bool {
	return s.Count == 0 || (position+1)%s.Count == s.Index%s.Count
}

// Size returns how many of a mode's rounds the shard holds.
func (s Shard) Size(rounds int) int {
	size := 0
	for position := range rounds {
		if s.holds(position) {
			size++
		}
	}
	return size
}

// Options says what to audit.
type Options struct {
	Shard Shard
	// Take, plus a round's id, is the take performed: one number for all rounds
	// would give every round its runs on the same beats.
	Take uint64
	// Baseline adds the methods other than Rehearsed.
	Baseline bool
	// Progress is told of each round, from several goroutines.
	Progress func()
}

// Result is an audit of some modes. It does not depend on the number of cores.
type Result struct {
	// Totals is indexed by Method, and holds those that were run.
	Totals []*Tally
	Modes  []ModeResult
	// Worst starts with the very worst.
	Worst []Case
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

// Run performs and measures the rounds of the modes, on all cores.
func Run(ctx context.Context, modes book.Index, options Options) (*Result, error) {
	r := run{Options: options, result: Result{Totals: []*Tally{NewTally()}}}
	for options.Baseline && len(r.result.Totals) < int(methods) {
		r.result.Totals = append(r.result.Totals, NewTally())
	}
	for _, mode := range modes {
		r.result.Modes = append(r.result.Modes, ModeResult{mode.Name, NewTally()})
		if err := r.mode(ctx, mode); err != nil {
			return nil, err
		}
	}
	return &r.result, nil
}

type run struct {
	Options
	mutex  sync.Mutex
	result Result
}

func (r *run) mode(ctx context.Context, mode book.Mode) error {
	workers, ctx := errgroup.WithContext(ctx)
	workers.SetLimit(runtime.GOMAXPROCS(0))
	position := -1
	for line, err := range mode.Rounds() {
		if position++; err != nil || ctx.Err() != nil {
			return cmp.Or(workers.Wait(), err, context.Cause(ctx))
		}
		if !r.Shard.holds(position) {
			continue
		}
		round, err := script.Parse(line.Text)
		if err != nil {
			return cmp.Or(workers.Wait(), fmt.Errorf("%s line %d: %w", mode.EventsPath, line.Line, err))
		}
		workers.Go(func() error { return r.round(Case{Mode: mode.Name, ID: line.ID, Round: round}) })
	}
	return workers.Wait()
}

func (r *run) round(c Case) error {
	for method, total := range r.result.Totals {
		performed, err := Method(method).Perform(c.Round, r.Take+c.ID)
		if err != nil {
			return err
		}
		tally := NewTally()
		findings := tally.Measure(c.Round, performed)

		r.mutex.Lock()
		if total.Merge(tally); Method(method) == Rehearsed {
			r.result.Modes[len(r.result.Modes)-1].Merge(tally)
			c.Trace, c.Findings, c.Dullness = performed, findings, float64(tally.HoverTicks+tally.CreepTicks)/float64(max(tally.TopTicks, 1))
			at, _ := slices.BinarySearchFunc(r.result.Worst, c, worseFirst)
			r.result.Worst = slices.Insert(r.result.Worst, at, c)
			r.result.Worst = r.result.Worst[:min(len(r.result.Worst), worstKept)]
		}
		r.mutex.Unlock()
	}
	if r.Progress != nil {
		r.Progress()
	}
	return nil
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
