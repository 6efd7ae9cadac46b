package audit

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"sync"

	"al.essio.dev/pkg/shellescape"

	"example.com/downbeat/book"
	"example.com/downbeat/stage"
)

// Standard is the audit of a game that has none of its own. It passes if every take
// is clean and neither Review nor Survey finds a fault. Its findings do not
// depend on the order in which takes are added.
type Standard struct {
	Scope    Scope
	Program  string
	Modes    []string
	Baseline bool
	Perform  func(stage.Take) (stage.Performance, error)
	// Review, if set, returns the faults of a mode as a whole.
	Review func(mode string, samples []Sample) []string
	// Survey, if set, compares all takes with their first tries.
	Survey func(shown, firstTries []Sample) []Finding

	mutex       sync.Mutex
	byMode      map[string]tally
	unrehearsed tally
	worst       []faultyTake
	samples     map[string][]Sample // by mode, kept only for Review and Survey
	firstTries  map[string][]Sample // by mode, kept only for Survey
	reviews     map[string][]string // by mode, once asked for
	surveyed    []Finding           // once asked for
}

// Sample is the public app.Sample, which documents it.
type Sample struct {
	ID       uint64
	Payout   book.Multiple
	Chance   float64
	Measures map[string]float64
	Mode     string
	Summary  any
}

func (s Sample) of(mode string, performance stage.Performance) Sample {
	s.Mode, s.Measures, s.Summary = mode, performance.Measures, performance.Summary
	return s
}

func sortedByID(samples []Sample) []Sample {
	slices.SortFunc(samples, func(a, b Sample) int { return cmp.Compare(a.ID, b.ID) })
	return samples
}

// worstKept is how many faulty takes are listed.
const worstKept = 5

type faultyTake struct {
	mode     string
	id, take uint64
	faults   []string
}

// Add performs a take, and counts it.
func (s *Standard) Add(sample Sample, take stage.Take) error {
	performance, err := s.perform(take)
	if err != nil {
		return err
	}
	var firstTry stage.Performance
	if s.Baseline || s.Survey != nil {
		take.Unrehearsed = true
		if firstTry, err = s.perform(take); err != nil {
			return err
		}
	}

	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.byMode == nil {
		s.byMode, s.samples, s.firstTries = map[string]tally{}, map[string][]Sample{}, map[string][]Sample{}
	}
	mode := take.Mode
	if s.Review != nil || s.Survey != nil {
		s.samples[mode] = append(s.samples[mode], sample.of(mode, performance))
	}
	if s.Survey != nil {
		s.firstTries[mode] = append(s.firstTries[mode], sample.of(mode, firstTry))
	}
	s.byMode[mode] = s.byMode[mode].with(performance)
	if s.Baseline {
		s.unrehearsed = s.unrehearsed.with(firstTry)
	}
	if len(performance.Faults) > 0 {
		s.worst = append(s.worst, faultyTake{mode, sample.ID, take.Number, performance.Faults})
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

// Passes reports whether every take was clean, and every mode, and the survey.
func (s *Standard) Passes() bool {
	return len(s.worst) == 0 && len(s.modeFaults()) == 0 && !s.surveyFails()
}

// modeFaults has the game review each mode, once, and returns those that have faults.
func (s *Standard) modeFaults() map[string][]string {
	if s.reviews != nil || s.Review == nil {
		return s.reviews
	}
	s.reviews = map[string][]string{}
	for _, mode := range slices.Sorted(maps.Keys(s.samples)) {
		if faults := s.Review(mode, sortedByID(s.samples[mode])); len(faults) > 0 {
			s.reviews[mode] = faults
		}
	}
	return s.reviews
}

func worseFirst(a, b faultyTake) int {
	return cmp.Or(len(b.faults)-len(a.faults), cmp.Compare(a.mode, b.mode), cmp.Compare(a.id, b.id))
}

// Complaint puts a fault as a sentence.
func Complaint(fault string) string { return "Not clean: " + fault + "." }

// Command returns the command line that shows a take again.
func Command(program, dir, mode string, id, take uint64) string {
	return fmt.Sprintf("%s perform %s --mode %s --id %d --take %d", program, shellescape.Quote(dir), shellescape.Quote(mode), id, take)
}
