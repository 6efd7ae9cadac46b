package audit

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"sync"

	"al.essio.dev/pkg/shellescape"

	"example.com/downbeat/stage"
)

// Standard is the audit of a game that has none of its own. It passes if every
// take is clean. Its findings do not depend on the order in which takes are added.
type Standard struct {
	Program, Dir string
	Modes        []string
	Baseline     bool
	Perform      func(stage.Take) (stage.Performance, error)

	mutex       sync.Mutex
	byMode      map[string]tally
	unrehearsed tally
	worst       []faultyTake
}

// worstKept is how many faulty takes are listed.
const worstKept = 5

type faultyTake struct {
	mode     string
	id, take uint64
	faults   []string
}

// Add performs a take, and counts it.
func (s *Standard) Add(mode string, id uint64, take stage.Take) error {
	performance, err := s.perform(take)
	if err != nil {
		return err
	}
	var firstTry stage.Performance
	if s.Baseline {
		take.Unrehearsed = true
		if firstTry, err = s.perform(take); err != nil {
			return err
		}
	}

	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.byMode == nil {
		s.byMode = map[string]tally{}
	}
	s.byMode[mode] = s.byMode[mode].with(performance)
	if s.Baseline {
		s.unrehearsed = s.unrehearsed.with(firstTry)
	}
	if len(performance.Faults) > 0 {
		s.worst = append(s.worst, faultyTake{mode, id, take.Number, performance.Faults})
		slices.SortFunc(s.worst, worseFirst)
		s.worst = s.worst[:min(len(s.worst), worstKept)]
	}
	return nil
}

func (s *Standard) perform(take stage.Take) (stage.Performance, error) {
	performance, err := s.Perform(take)
	for name, value := range performance.Measures {
		if math.IsNaN(value) || math.IsInf(value, 0) {
			err = cmp.Or(err, fmt.Errorf("the measure %q is %v; leave out one that has no value", name, value))
		}
	}
	return performance, err
}

// Passes reports whether every take was clean.
func (s *Standard) Passes() bool { return len(s.worst) == 0 }

func worseFirst(a, b faultyTake) int {
	return cmp.Or(len(b.faults)-len(a.faults), cmp.Compare(a.mode, b.mode), cmp.Compare(a.id, b.id))
}

// Complaint puts a fault as a sentence.
func Complaint(fault string) string { return "Not clean: " + fault + "." }

// Command returns the command line that shows a take again.
func Command(program, dir, mode string, id, take uint64) string {
	return fmt.Sprintf("%s perform %s --mode %s --id %d --take %d", program, shellescape.Quote(dir), shellescape.Quote(mode), id, take)
}
