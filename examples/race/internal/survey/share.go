package survey

import (
	"fmt"
	"math"
)

// mostErrors is how many standard errors a figure may be out. Luck takes a figure that far 7 times in
// a million, and a survey has 168 figures, so it fails an honest game about once in a thousand times.
const mostErrors = 4.5

func tooFar(errors float64) bool { return math.Abs(errors) > mostErrors }

// share is how often something happened, in races of unequal weight.
type share struct{ hits, total, squares float64 }

func (s *share) add(weight float64, hit bool) {
	s.total += weight
	s.squares += weight * weight
	if hit {
		s.hits += weight
	}
}

func (s share) chance() float64 { return s.hits / s.total }

// size is Kish's effective sample size: the number of equal races that would say as much.
func (s share) size() float64 { return s.total * s.total / s.squares }

// errorsFromChance returns how many standard errors the share is over a known chance. It is the signed root of
// the G-test, which unlike the usual z holds for a small sample of something rare.
func (s share) errorsFromChance(chance float64) float64 {
	if s.total == 0 {
		return 0
	}
	return math.Copysign(math.Sqrt(s.deviance(chance)), s.chance()-chance)
}

// errorsFromShare is the same for a chance that is itself measured. It takes the two for independent.
// They have races in common, which only brings them closer, so a false alarm is rarer still.
func (s share) errorsFromShare(other share) float64 {
	if s.total == 0 || other.total == 0 {
		return 0
	}
	pooled := (s.chance()*s.size() + other.chance()*other.size()) / (s.size() + other.size())
	return math.Copysign(math.Sqrt(s.deviance(pooled)+other.deviance(pooled)), s.chance()-other.chance())
}

func (s share) deviance(chance float64) float64 {
	term := func(seen, expected float64) float64 {
		if seen <= 0 || expected <= 0 {
			return 0
		}
		return seen * math.Log(seen/expected)
	}
	return max(2*s.size()*(term(s.chance(), chance)+term(1-s.chance(), 1-chance)), 0)
}

// noticeableGap is roughly the least difference from a chance that fails, between two samples of a size.
func noticeableGap(chance, size float64) float64 {
	return mostErrors * math.Sqrt(2*chance*(1-chance)/size)
}

// String gives the chance in percent.
func (s share) String() string {
	if s.total == 0 {
		return "-"
	}
	return fmt.Sprintf("%.1f", 100*s.chance())
}

func (s share) beside(errors float64) string { return fmt.Sprintf("%v (%+.1f)", s, errors) }
