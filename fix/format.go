package fix

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode"
)

// String returns a short decimal that lies within one step of a, so that Milli(1260) prints
// as 1.26. It is for showing a number. To store one, use [Num.MarshalText], which is exact.
//
//simvet:ignore it only prints
func (a Num) String() string {
	if !a.fitsFloat() {
		return a.decimal()
	}
	const mostDecimals = 10 // enough to tell any Num from its neighbours
	exact := a.Float()
	for decimals := range mostDecimals {
		text := strconv.FormatFloat(exact, 'f', decimals, 64)
		shown, _ := strconv.ParseFloat(text, 64)
		if int64(shown*one) == a.raw {
			return text
		}
	}
	return strconv.FormatFloat(exact, 'f', mostDecimals, 64)
}

// fitsFloat reports whether floats are as fine as Nums around a, as they are below 2²¹.
func (a Num) fitsFloat() bool { return magnitude(a.raw) < 1<<53 }

// Format lets package fmt print a Num as it does a float: with %f to any number of places, and with
// %e and %g to the 15 digits of [Num.Float]. With %v and %s it prints [Num.String].
//
//simvet:ignore it only prints
func (a Num) Format(state fmt.State, verb rune) {
	format := fmt.FormatString(state, verb)
	switch {
	case strings.ContainsRune("fF", verb) && !a.fitsFloat():
		// The float gives the sign and the padding. A big.Float would too, and add 80 KB to a game's wasm.
		places, given := state.Precision()
		if !given {
			places = 6
		}
		rough := strconv.FormatFloat(math.Abs(a.Float()), 'f', places, 64)
		fmt.Fprint(state, strings.Replace(fmt.Sprintf(format, a.Float()), rough, a.toPlaces(places), 1))
	case strings.ContainsRune("eEfFgG", verb):
		fmt.Fprintf(state, format, a.Float())
	case verb == 'v' && state.Flag('#'):
		fmt.Fprintf(state, "fix.Num{raw:%d}", a.raw)
	case strings.ContainsRune("vsqxX", verb):
		fmt.Fprintf(state, format, a.String())
	default:
		fmt.Fprintf(state, format, struct{ raw int64 }(a))
	}
}

// toPlaces returns |a| to so many decimal places.
//
//simvet:ignore it only prints
func (a Num) toPlaces(places int) string {
	size := magnitude(a.raw)
	fraction := strconv.FormatFloat(float64(size%one)/one, 'f', places, 64)
	carry := uint64(fraction[0] - '0')
	return strconv.FormatUint(size/one+carry, 10) + fraction[1:]
}

// Scan lets package fmt read a Num, in any form that [Parse] does.
func (a *Num) Scan(state fmt.ScanState, _ rune) error {
	length := 0
	token, err := state.Token(true, func(r rune) bool {
		length++
		return length <= mostTextBytes+1 && (unicode.IsLetter(r) || strings.ContainsRune("0123456789+-−._", r))
	})
	if err != nil {
		return err
	}
	return a.UnmarshalText(token)
}
