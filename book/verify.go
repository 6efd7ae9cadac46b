package book

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"runtime"
	"slices"

	"example.com/downbeat/internal/support/parallel"
	"example.com/downbeat/internal/support/textfile"
)

// maxFaults is how many [Mode.Verify] lists. Past it they are mostly echoes of the first.
const maxFaults = 20

// batchBytes is how much text a core checks at a time.
const batchBytes = 256 << 10

// VerifyOptions adjusts [Mode.Verify].
type VerifyOptions struct {
	// Check, if set, holds a round to its game's own rules. It is called from
	// several goroutines, and must not keep the round's bytes.
	Check func(Round) error
	// Progress, if set, is told of each batch of rounds checked.
	Progress func(rounds int)
}

// Verify streams a mode's files, on all cores, and checks that they are sound:
// every line is well formed, no id comes twice, the weights' sum fits, and the
// table lists the same rounds with the same payouts in the same order.
//
// It returns the number of rounds read. If the files are not sound, the error
// joins the first twenty faults, each a [Fault].
func (m Mode) Verify(ctx context.Context, options VerifyOptions) (rounds int, err error) {
	return (&verification{Mode: m, VerifyOptions: options}).run(ctx)
}

// readLabelled verifies a mode, and in the same pass labels each of its rows.
func (m Mode) readLabelled(ctx context.Context, s sieve, progress func(rounds int)) ([]Row, []label, error) {
	v := verification{Mode: m, VerifyOptions: VerifyOptions{Progress: progress}, sieve: &s}
	if _, err := v.run(ctx); err != nil {
		return nil, nil, err
	}
	rows := make([]Row, len(v.table))
	for i, row := range v.table {
		rows[i] = row.Row
	}
	return rows, v.labels, nil
}

func (v *verification) run(ctx context.Context) (rounds int, err error) {
	faults := v.readTable()
	if len(v.table) == 0 {
		return 0, errors.Join(faults...)
	}
	if v.sieve != nil {
		v.labels = make([]label, len(v.table)+v.badRows)
	}
	for batch := range parallel.Map(v.batches(), 2*runtime.GOMAXPROCS(0), v.check) {
		if ctx.Err() != nil {
			return rounds, ctx.Err()
		}
		rounds, faults = rounds+batch.rounds, append(faults, batch.faults...)
		if len(faults) >= maxFaults {
			return rounds, errors.Join(faults[:maxFaults]...)
		}
		if v.Progress != nil {
			v.Progress(batch.rounds)
		}
	}
	return rounds, errors.Join(faults...)
}

type verification struct {
	Mode
	VerifyOptions
	table []numberedRow
	// badRows could not be read. With any, the table's positions mean nothing.
	badRows int
	// With a sieve, each round gets a label.
	sieve  *sieve
	labels []label
}

func (v *verification) readTable() (faults []error) {
	count, err := v.countRows()
	if err != nil {
		return []error{err}
	}
	v.table = make([]numberedRow, 0, count)
	for row, err := range v.rows() {
		if err == nil {
			v.table = append(v.table, row)
			continue
		}
		faults = append(faults, err)
		v.badRows++
		if v.badRows == maxFaults {
			v.table = nil
			return faults
		}
	}
	byID := func(a, b numberedRow) int { return cmp.Or(cmp.Compare(a.ID, b.ID), a.line-b.line) }
	sorted := v.table
	if !slices.IsSortedFunc(sorted, byID) {
		sorted = slices.SortedFunc(slices.Values(sorted), byID)
	}
	for i := 1; i < len(sorted) && len(faults) < maxFaults; i++ {
		if sorted[i].ID == sorted[i-1].ID {
			err := fmt.Errorf("the id %d is a duplicate of line %d's", sorted[i].ID, sorted[i-1].line)
			faults = append(faults, Fault{v.TablePath, sorted[i].line, err})
		}
	}
	return faults
}

// batch is some rounds of the events file, and what is wrong with them.
type batch struct {
	position int // of the first, among the rounds
	rounds   int
	lines    []textfile.Line // until they are checked
	text     []byte          // of the lines
	faults   []error
}

func (b *batch) end() int { return b.position + b.rounds }

// add copies a line in.
func (b *batch) add(line textfile.Line) {
	if b.text == nil {
		b.text = make([]byte, 0, max(batchBytes, len(line.Text)))
	}
	b.text = append(b.text, line.Text...)
	b.lines = append(b.lines, textfile.Line{Number: line.Number, Text: b.text[len(b.text)-len(line.Text):]})
	b.rounds++
}

// batches reads no further than the table does, which is what stops a
// decompression bomb of well-formed lines.
func (v *verification) batches() iter.Seq[batch] {
	return func(yield func(batch) bool) {
		var next batch
		for line, err := range v.lines() {
			if err == nil && next.end() == len(v.table)+v.badRows {
				err = fmt.Errorf("there are more rounds than the %d rows of %s", len(v.table), v.TablePath)
			}
			if err != nil {
				next.faults = append(next.faults, Fault{v.EventsPath, line.Number, err})
				yield(next)
				return
			}
			if next.rounds > 0 && len(line.Text) > cap(next.text)-len(next.text) {
				if !yield(next) {
					return
				}
				next = batch{position: next.end()}
			}
			if line.IsLong() { // checked here and now, so that no queue holds several
				next = v.check(batch{position: next.position, rounds: 1, lines: []textfile.Line{line}})
			} else {
				next.add(line)
			}
		}
		if next.end() < len(v.table) {
			next.faults = append(next.faults, v.endsEarly(next.end(), len(v.table)))
		}
		yield(next)
	}
}

// check turns a batch's lines into their faults.
func (v *verification) check(b batch) batch {
	var faults []error
	for i := 0; i < len(b.lines) && len(faults) < maxFaults; i++ {
		if err := v.checkRound(b.position+i, b.lines[i]); err != nil {
			faults = append(faults, Fault{v.EventsPath, b.lines[i].Number, err})
		}
	}
	return batch{position: b.position, rounds: b.rounds, faults: append(faults, b.faults...)}
}

func (v *verification) checkRound(position int, line textfile.Line) error {
	var round Round
	var err error
	if v.sieve == nil {
		round, err = parseRound(line, nil)
	} else {
		round, v.labels[position], err = v.sieve.parse(line)
	}
	if err != nil {
		return err
	}
	if v.badRows == 0 {
		switch row := v.table[position]; {
		case row.ID != round.ID:
			return fmt.Errorf("the id is %d, and %s line %d has %d", round.ID, v.TablePath, row.line, row.ID)
		case row.Payout != round.Payout:
			return fmt.Errorf("the payout is %d, and %s line %d has %d", round.Payout, v.TablePath, row.line, row.Payout)
		}
	}
	if v.Check != nil {
		return v.Check(round)
	}
	return nil
}
