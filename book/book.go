// Package book reads, generates and weighs books: the pre-computed rounds of
// an outcome-first game, in the folder format of Stake Engine. It knows no game.
//
// A folder holds index.json, which lists the modes, and two files for each
// mode. The events file is Zstandard over JSON lines, a [Round] to a line. The
// table is CSV, a [Row] to a round in the same order, and gives each round the
// weight with which it is drawn.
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

// Multiple is a multiple of the bet, in hundredths: 480 is 4.8x.
type Multiple uint64

// String returns the multiple as an exact decimal, such as 4.8 or 100.
func (m Multiple) String() string {
	return strings.TrimSuffix(strings.TrimRight(fmt.Sprintf("%d.%02d", m/100, m%100), "0"), ".")
}

func parseMultiple(decimal string) (Multiple, bool) {
	const largest = 1e11 // hundredths; floats are still exact to a thousandth of one
	value, err := strconv.ParseFloat(decimal, 64)
	hundredths := math.Round(value * 100)
	return Multiple(hundredths), err == nil && hundredths >= 0 && hundredths <= largest && hundredths/100 == value
}
