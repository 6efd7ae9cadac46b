package fix

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"
)

// mostTextBytes is several times what a Num takes when it is written out in full, which is 44.
const mostTextBytes = 256

var (
	errSyntax = errors.New("is not a number such as 12, -1.5 or 2.5e-3")
	errComma  = errors.New("has a comma: write a point before the fraction, and nothing between thousands")
	errRange  = errors.New("is out of range: a Num is from -2147483648 to just under 2147483648")
)

// Parse returns the Num that is nearest to a decimal such as 12, -1.5, .5, 2.5e-3 or 1_000, with a
// half rounded away from zero. A whole number may also begin with 0x, 0o or 0b, as in TOML.
// Space around the number is ignored, and text of over 256 bytes is refused.
//
// [Milli] and [Ratio] round toward zero instead, so they can give the Num next to it.
func Parse(text string) (Num, error) {
	if len(text) > mostTextBytes {
		return Num{}, fmt.Errorf("fix: %.20q... is too long for a number: the limit is %d bytes", text, mostTextBytes)
	}
	negative, unsigned := cutSign(strings.TrimSpace(text))
	size, err := parseSize(strings.ToLower(unsigned))
	number := withSign(size, negative)
	if err == nil && magnitude(number.raw) != size {
		err = errRange
	}
	if err != nil {
		return Num{}, fmt.Errorf("fix: %q %w", text, err)
	}
	return number, nil
}

// parseSize returns a raw magnitude, which may be past the range.
func parseSize(text string) (uint64, error) {
	if strings.Contains(text, ",") {
		return 0, errComma
	}
	if len(text) > 2 && text[0] == '0' && strings.ContainsAny(text[1:2], "xob") {
		whole, err := strconv.ParseUint(text, 0, 64-fractionBits)
		if errors.Is(err, strconv.ErrSyntax) {
			return 0, errSyntax
		}
		return whole << fractionBits, nil
	}
	mantissa, exponentText, hasExponent := strings.Cut(text, "e")
	wholeText, fractionText, _ := strings.Cut(mantissa, ".")
	negativeExponent, exponentText := cutSign(exponentText)
	whole, fraction, exponent := digitsOf(wholeText), digitsOf(fractionText), digitsOf(exponentText)
	if strings.Trim(whole+fraction+exponent, "0123456789") != "" || whole+fraction == "" || hasExponent && exponent == "" {
		return 0, errSyntax
	}
	// An exponent too large to read comes back as the largest, which moves every digit out of reach just as well.
	shift, _ := strconv.ParseInt("0"+exponent, 10, 10)
	if negativeExponent {
		shift = -shift
	}
	return nearest(whole+fraction, len(whole)+int(shift)), nil
}

// nearest returns the raw magnitude of some digits, of which so many come before the point.
func nearest(digits string, point int) uint64 {
	digitAt := func(i int) uint64 {
		if i < 0 || i >= len(digits) {
			return 0
		}
		return uint64(digits[i] - '0')
	}
	var whole, halfSteps uint64
	for i := range point {
		whole = whole*10 + digitAt(i)
		if whole > 1<<31 {
			return math.MaxUint64
		}
	}
	// From the last digit to the first, rounding down each time comes to the same as rounding down once.
	for i := len(digits) - 1; i >= point; i-- {
		halfSteps = (halfSteps + digitAt(i)*2*one) / 10
	}
	return whole*one + (halfSteps+1)/2
}

// cutSign knows the minus sign of typeset text too.
func cutSign(text string) (negative bool, rest string) {
	for _, minus := range [...]string{"-", "−"} {
		if strings.HasPrefix(text, minus) {
			return true, text[len(minus):]
		}
	}
	return false, strings.TrimPrefix(text, "+")
}

// digitsOf drops underscores, if each lies between two other characters.
func digitsOf(text string) string {
	if strings.Contains("_"+text+"_", "__") {
		return text
	}
	return strings.ReplaceAll(text, "_", "")
}
