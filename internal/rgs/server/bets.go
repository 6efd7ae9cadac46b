package server

import (
	"fmt"
	"math"
	"slices"

	"golang.org/x/text/currency"

	"example.com/downbeat/internal/rgs/ledger"
)

// Bets is what may be bet, in whole units of a currency: any multiple of Step
// from the first level to the last.
type Bets struct {
	Levels        []float64
	Step, Default float64
}

func usualBets() Bets {
	return Bets{Levels: []float64{0.1, 0.2, 0.5, 1, 2, 5, 10, 20, 50, 100, 200, 500, 1000}, Step: 0.1, Default: 1}
}

// wholeBets take the place of the usual ones in a currency with no cents. Their range is the platform's for yen.
func wholeBets() Bets {
	return Bets{
		Levels: []float64{10, 20, 50, 100, 200, 500, 1000, 2000, 5000, 10_000, 20_000, 50_000, 100_000, 150_000},
		Step:   10, Default: 100,
	}
}

func hasNoMinorUnit(code string) bool {
	unit, err := currency.ParseISO(code)
	decimals, _ := currency.Standard.Rounding(unit)
	return err == nil && decimals == 0
}

func micros(units float64) ledger.Micros {
	return ledger.Micros(math.Round(units * float64(ledger.Unit)))
}

func (b Bets) check() error {
	const finestStep, largestBet = 0.0001, 1e9 // so that any multiple of any bet is whole millionths, and any bet is exact as a float
	if !(b.Step >= finestStep && b.Step <= largestBet) || micros(b.Step)%micros(finestStep) != 0 {
		return fmt.Errorf("step is %v, and must be a multiple of %v", b.Step, finestStep)
	}
	for i, level := range b.Levels {
		if !(level >= b.Step && level <= largestBet) || micros(level)%micros(b.Step) != 0 || i > 0 && level <= b.Levels[i-1] {
			return fmt.Errorf("the level %v must be a multiple of the step, above the one before, and at most %d", level, int(largestBet))
		}
	}
	if !slices.Contains(b.Levels, b.Default) {
		return fmt.Errorf("default is %v, and must be one of the levels", b.Default)
	}
	return nil
}

// nearest returns the bet that lies within a millionth of an amount. Clients
// that multiply in floats send 4099999.9999999995 for 4.10.
func (b Bets) nearest(amount float64) (ledger.Micros, error) {
	step, least, most := micros(b.Step), micros(b.Levels[0]), micros(b.Levels[len(b.Levels)-1])
	nearest := math.Round(amount/float64(step)) * float64(step)
	if math.Abs(amount-nearest) >= 1 || nearest < float64(least) || nearest > float64(most) {
		return 0, invalid("amount must be a multiple of %d from %d to %d, in millionths", step, least, most)
	}
	return ledger.Micros(nearest), nil
}

// roundDown returns the largest bet that is at most an amount, or 0.
func (b Bets) roundDown(most ledger.Micros) ledger.Micros {
	bet := min(most-most%micros(b.Step), micros(b.Levels[len(b.Levels)-1]))
	if bet < micros(b.Levels[0]) {
		return 0
	}
	return bet
}
