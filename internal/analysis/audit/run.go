// Package audit performs the rounds of any game's books, and sums up how they went.
package audit

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"
	"runtime/debug"
	"strconv"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"

	"example.com/downbeat/book"
	"example.com/downbeat/sim"
)

// Shard is every nth round of each mode. The zero value is all rounds.
type Shard struct{ index, n int }

// Set reads i/n. Schedulers count from 0 or from 1, so 0/n and n/n are the same shard.
func (s *Shard) Set(text string) error {
	indexText, nText, _ := strings.Cut(text, "/")
	index, indexErr := strconv.Atoi(indexText)
	n, nErr := strconv.Atoi(nText)
	if indexErr != nil || nErr != nil || n < 1 || index < 0 || index > n {
		return errors.New("a shard is i/n with i at most n, such as 3/8")
	}
	*s = Shard{index, n}
	return nil
}

func (s Shard) holds(position int) bool { return s.n == 0 || (position+1)%s.n == s.index%s.n }

// Size returns how many of a mode's rounds the shard holds.
func (s Shard) Size(rounds int) (size int) {
	for position := range rounds {
		if s.holds(position) {
			size++
		}
	}
	return size
}

func (s Shard) String() string { return fmt.Sprintf("%d/%d", s.index, s.n) }

// Visit is given a round, and the chance with which its mode draws it.
type Visit func(mode book.Mode, round book.Round, chance float64) error

// Run visits a shard's rounds on all cores. Of several errors it returns the one that comes first in the books.
func Run(ctx context.Context, modes book.Index, shard Shard, visit Visit) error {
	for _, mode := range modes {
		if err := runMode(ctx, mode, shard, visit); err != nil {
			return err
		}
	}
	return nil
}

func runMode(ctx context.Context, mode book.Mode, shard Shard, visit Visit) error {
	rows, err := mode.ReadTable()
	if err != nil {
		return err
	}
	var totalWeight float64
	for _, row := range rows {
		totalWeight += float64(row.Weight)
	}
	workers, working := errgroup.WithContext(ctx)
	workers.SetLimit(runtime.GOMAXPROCS(0))
	var first earliestFault
	var readErr error
	count := 0
	for round, err := range mode.Rounds() {
		position := count
		count++
		if err != nil || working.Err() != nil || position == len(rows) {
			readErr = err
			break
		}
		if !shard.holds(position) {
			continue
		}
		workers.Go(func() error {
			err := visitSafely(visit, mode, round, float64(rows[position].Weight)/totalWeight)
			if err != nil {
				first.note(book.Fault{Path: mode.EventsPath, Line: round.Line, Err: err})
			}
			return err
		})
	}
	if workers.Wait() != nil {
		return first.fault
	}
	if err := cmp.Or(readErr, ctx.Err()); err != nil || count == len(rows) {
		return err
	}
	return fmt.Errorf("%s promises %d rounds, and %s holds another number", mode.TablePath, len(rows), mode.EventsPath)
}

// visitSafely turns a panic into an error, which can name the round that caused it.
func visitSafely(visit Visit, mode book.Mode, round book.Round, chance float64) (err error) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case *sim.Panic:
			err = fmt.Errorf("round %d: %w\n\n%s", round.ID, cause, cause.Stack)
		default:
			err = fmt.Errorf("round %d: panic: %v\n\n%s", round.ID, cause, debug.Stack())
		}
	}()
	return visit(mode, round, chance)
}

type earliestFault struct {
	mutex sync.Mutex
	fault book.Fault
}

func (e *earliestFault) note(fault book.Fault) {
	e.mutex.Lock()
	defer e.mutex.Unlock()
	if e.fault.Err == nil || fault.Line < e.fault.Line {
		e.fault = fault
	}
}
