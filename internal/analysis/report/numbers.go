package report

import (
	"math"
	"strconv"

	"golang.org/x/text/language"
	"golang.org/x/text/message"
	"golang.org/x/text/number"
)

// Number shows five significant digits, or all the whole ones.
func Number(value float64) string {
	if math.Abs(value) < 1e-5 {
		return strconv.FormatFloat(value, 'g', 3, 64)
	}
	decimals := max(4-int(math.Floor(math.Log10(math.Abs(value)))), 0)
	return message.NewPrinter(language.English).Sprint(number.Decimal(value, number.MaxFractionDigits(decimals)))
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
