package report

import (
	"fmt"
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

// Count shows a number of things, such as "1 mode" or "2,000 rounds".
func Count(n int, thing string) string {
	if n != 1 {
		thing += "s"
	}
	return Number(float64(n)) + " " + thing
}

// Change shows how a figure moved, as a part of what it was. A large move is shown as a factor.
func Change(before, after float64) string {
	switch factor := after / before; {
	case before == after:
		return "0%"
	case before == 0:
		return "from 0"
	case factor > 3:
		return "× " + Number(Round(factor, 3))
	case factor > 0 && factor < 1.0/3:
		return "÷ " + Number(Round(1/factor, 3))
	case math.Abs(factor-1) < 0.0005:
		return "0.0%"
	default:
		return fmt.Sprintf("%+.1f%%", 100*(factor-1))
	}
}

// Round keeps so many significant digits.
func Round(value float64, digits int) float64 {
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(value, 'g', digits, 64), 64)
	return rounded
}
