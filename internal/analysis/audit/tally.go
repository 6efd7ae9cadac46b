package audit

import (
	"maps"
	"slices"

	"gonum.org/v1/gonum/stat"

	"example.com/downbeat/stage"
)

// tally sums up any number of takes.
type tally struct {
	rounds, clean int
	values        map[string][]float64 // by measure
}

func (t tally) with(performance stage.Performance) tally {
	one := tally{rounds: 1, values: map[string][]float64{}}
	if len(performance.Faults) == 0 {
		one.clean = 1
	}
	for name, value := range performance.Measures {
		one.values[name] = []float64{value}
	}
	return t.plus(one)
}

// plus may reuse t's memory, as append does.
func (t tally) plus(other tally) tally {
	if t.values == nil {
		t.values = map[string][]float64{}
	}
	for name, values := range other.values {
		t.values[name] = append(t.values[name], values...)
	}
	return tally{t.rounds + other.rounds, t.clean + other.clean, t.values}
}

func (t tally) names() []string { return slices.Sorted(maps.Keys(t.values)) }

// spread describes one measure over the takes that have it.
type spread struct {
	Takes  int     `json:"takes"`
	Least  float64 `json:"least"`
	Median float64 `json:"median"`
	Mean   float64 `json:"mean"`
	P99    float64 `json:"p99"`
	Most   float64 `json:"most"`
}

// spreadOf sorts first, so that even the mean is the same for any order of takes.
func spreadOf(values []float64) spread {
	slices.Sort(values)
	quantile := func(share float64) float64 { return stat.Quantile(share, stat.Empirical, values, nil) }
	return spread{len(values), values[0], quantile(0.5), stat.Mean(values, nil), quantile(0.99), values[len(values)-1]}
}

func (t tally) summary() map[string]any {
	measures := map[string]spread{}
	for name, values := range t.values {
		measures[name] = spreadOf(values)
	}
	return map[string]any{"rounds": t.rounds, "cleanRounds": t.clean, "passes": t.clean == t.rounds, "measures": measures}
}
