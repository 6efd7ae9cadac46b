package fix

import "fmt"

// The checked build works out each result a second time, with room to spare, and panics if the two would differ.

func overflow(format string, operands ...any) {
	panic(fmt.Errorf("fix: overflow in "+format, operands...))
}

// exactProduct is [Num.Mul] before it wraps.
func exactProduct(a, b Num) wide { return signedProduct(a.raw, b.raw).dropFraction() }

// exactQuotient is a×2³²/b, rounded toward zero.
func exactQuotient(a, b int64) wide {
	dividend, divisor := unsignedProduct(magnitude(a), one), magnitude(b)
	quotient := wide{dividend.high / divisor, wide{dividend.high % divisor, dividend.low}.over(divisor)}
	if a^b < 0 {
		return wide{}.sub(quotient)
	}
	return quotient
}
