// Package book generates, weighs, verifies and describes books: the
// pre-computed rounds of an outcome-first game, in the folder format of Stake
// Engine. It knows no game.
//
// A folder holds index.json, which lists the modes, and two files for each
// mode. The events file is Zstandard over JSON lines, a [Round] to a line. The
// table is CSV, a [Row] to a round in the same order, and gives each round the
// weight with which it is drawn.
//
// To make books for a game, give [Generate] a [Design] whose Build function
// makes one round for a band of payouts. To read anyone's, start at [ReadIndex].
package book

import (
	"fmt"
	"math"
	"strconv"
	"strings"
)

// Limits on what is read. Input past one is refused with an error that says so.
const (
	MaxRounds    = 10_000_000 // in a mode
	MaxLineBytes = 64 << 20   // of one round
)

// Fault is something wrong with one of a book's files.
type Fault struct {
	Path string
	Line int // from 1, or 0 for the file as a whole
	Err  error
}

func (f Fault) Error() string {
	if f.Line == 0 {
		return fmt.Sprintf("%s: %v", f.Path, f.Err)
	}
	return fmt.Sprintf("%s line %d: %v", f.Path, f.Line, f.Err)
}

func (f Fault) Unwrap() error { return f.Err }

// Multiple is a multiple of the bet, in hundredths: 480 is 4.8x.
type Multiple uint64

// String returns the multiple as an exact decimal, such as 4.8 or 100.
func (m Multiple) String() string {
	return strings.TrimSuffix(strings.TrimRight(fmt.Sprintf("%d.%02d", m/100, m%100), "0"), ".")
}

// ParseMultiple reads a decimal that is a whole number of hundredths, such as 4.8.
func ParseMultiple(decimal string) (Multiple, error) {
	const largest = 1e11 // hundredths; floats are still exact to a thousandth of one
	value, err := strconv.ParseFloat(decimal, 64)
	hundredths := math.Round(value * 100)
	if err != nil || hundredths < 0 || hundredths > largest || hundredths/100 != value {
		return 0, fmt.Errorf("%.40q is not a number of whole hundredths, from 0 to %d", decimal, int(largest/100))
	}
	return Multiple(hundredths), nil
}
