// Package alloctest counts the allocations of deterministic code, without the runtime's own.
//
// [testing.AllocsPerRun] counts the whole process's, so on a busy machine it now
// and then finds a stray one. A mean of many runs would hide that, but a rare
// real one too. Here the whole trial is repeated from a fresh start: a real
// allocation comes every time, and a stray one does not.
package alloctest

import "testing"

const mostTrials = 5

// Count returns what some work allocates the second time that it is run.
// prepare must make all that the work changes afresh.
func Count(prepare func() (work func())) int {
	return Fewest(func() int { return int(testing.AllocsPerRun(1, prepare())) })
}

// Fewest is [Count] for a trial that does its own counting.
func Fewest(trial func() int) int {
	fewest := trial()
	for tried := 1; tried < mostTrials && fewest > 0; tried++ {
		fewest = min(fewest, trial())
	}
	return fewest
}
