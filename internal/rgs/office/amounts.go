package office

import (
	"math/big"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/currency"

	"example.com/downbeat/internal/rgs/ledger"
)

// decimals is how many a millionth needs.
const decimals = 6

// notations are the ways in which people write an amount: with a decimal point or a decimal comma, and perhaps in
// groups of three. Each captures the whole units and the fraction.
var notations = []*regexp.Regexp{
	regexp.MustCompile(`^(\d*|[1-9]\d{0,2}(?:,\d{3})+)(?:\.(\d+))?$`),
	regexp.MustCompile(`^(\d*|[1-9]\d{0,2}(?:\.\d{3})+)(?:,(\d+))?$`),
	regexp.MustCompile(`^([1-9]\d{0,2}(?:[\p{Zs}'’]\d{3})+)(?:[.,](\d+))?$`),
}

var notDigit = regexp.MustCompile(`\D`)

// parseAmount reads whole units exactly. It refuses what two notations read differently, as they do 1,000.
func parseAmount(text string) (ledger.Micros, error) {
	var readings []ledger.Micros
	for _, notation := range notations {
		parts := notation.FindStringSubmatch(text)
		if parts == nil || text == "" {
			continue
		}
		whole, fraction := notDigit.ReplaceAllString(parts[1], ""), strings.TrimRight(parts[2], "0")
		if len(fraction) > decimals {
			return 0, invalid("An amount has at most %d decimals.", decimals)
		}
		micros, err := strconv.ParseInt(whole+fraction+strings.Repeat("0", decimals-len(fraction)), 10, 64)
		if err != nil {
			return 0, invalid("That amount is too large.")
		}
		readings = append(readings, ledger.Micros(micros))
	}
	switch {
	case len(readings) == 0:
		return 0, invalid("Write the amount in digits with no sign or symbol, such as 250 or 99.50.")
	case len(readings) > 1 && readings[0] != readings[1]:
		return 0, ambiguous(text, max(readings[0], readings[1]), min(readings[0], readings[1]))
	}
	return readings[0], nil
}

// ambiguous refuses an amount with one mark, and says how to write each of its readings.
func ambiguous(text string, large, small ledger.Micros) error {
	mark := "point"
	if strings.Contains(text, ",") {
		mark = "comma"
	}
	plain := strings.TrimSuffix(strings.TrimRight(units(small.Big()), "0"), ".")
	if _, fraction, _ := strings.Cut(plain, "."); len(fraction) == 3 {
		plain += "0, with the extra 0,"
	}
	return invalid("In %s the %s could mark thousands or decimals. Write %d if you mean thousands, or %s if you mean decimals.",
		text, mark, large/ledger.Unit, plain)
}

// units writes millionths as whole units, with all six decimals.
func units(micros *big.Int) string {
	return new(big.Rat).SetFrac(micros, ledger.Unit.Big()).FloatString(decimals)
}

// money writes millionths for people: with the currency's usual decimals, and any more that it takes to be exact.
// The amount is a [ledger.Micros], a pointer to one, or a [*big.Int].
func money(amount any, code string) string {
	micros, isSum := amount.(*big.Int)
	if !isSum {
		micros = amount.(interface{ Big() *big.Int }).Big()
	}
	usual := 2
	if unit, err := currency.ParseISO(code); err == nil {
		usual, _ = currency.Standard.Rounding(unit)
	}
	whole, fraction, _ := strings.Cut(units(new(big.Int).Abs(micros)), ".")
	text := strings.TrimSuffix(grouped(whole)+"."+fraction[:usual]+strings.TrimRight(fraction[usual:], "0"), ".")
	if micros.Sign() < 0 {
		text = "−" + text
	}
	return text + "\u00a0" + code
}

func count(n int64) string { return grouped(strconv.FormatInt(n, 10)) }

func grouped(digits string) string {
	for place := len(digits) - 3; place > 0; place -= 3 {
		digits = digits[:place] + "," + digits[place:]
	}
	return digits
}
