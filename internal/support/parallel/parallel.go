// Package parallel does work in parallel, and hands the results back in order.
package parallel

import (
	"iter"
	"sync"
)

// Map yields work(job) for each job. At most width jobs are under way or
// waiting to be read, which bounds memory. When it returns, none is running.
func Map[Job, Result any](jobs iter.Seq[Job], width int, work func(Job) Result) iter.Seq[Result] {
	return func(yield func(Result) bool) {
		var running sync.WaitGroup
		defer running.Wait()
		var queue []chan Result
		for job := range jobs {
			result := make(chan Result, 1)
			running.Go(func() { result <- work(job) })
			queue = append(queue, result)
			if len(queue) < width {
				continue
			}
			if !yield(<-queue[0]) {
				return
			}
			queue = queue[1:]
		}
		for _, result := range queue {
			if !yield(<-result) {
				return
			}
		}
	}
}
