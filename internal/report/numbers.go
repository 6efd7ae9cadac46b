package report

import (
	"math"
	"strings"

	"golang.org/x/text/language"
	"golang.org/x/text/message"
	"golang.org/x/text/number"
)

// Number shows five significant digits, or all the whole ones. Less than a
// trillionth is only rounding, and shows as 0.
func Number(value float64) string {
	decimals := 0
	if math.Abs(value) >= 1e-12 {
		decimals = max(4-int(math.Floor(math.Log10(math.Abs(value)))), 0)
	}
	return strings.TrimSpace(message.NewPrinter(language.English).Sprint(number.Decimal(value, number.MaxFractionDigits(decimals))))
}

// Percent shows a share of 1.
func Percent(share float64) string { return Number(100*share) + "%" }

// Times shows a multiple of the bet.
func Times(multiple float64) string { return Number(multiple) + "x" }

// Odds shows a chance as 1 in so many.
func Odds(chance float64) string {
	if chance <= 0 {
		return "never"
	}
	return "1 in " + Number(1/chance)
}
