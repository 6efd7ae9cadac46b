package wallet

import (
	"strings"
	"unicode"
)

const excerptRunes = 200

// excerpt makes a stranger's text fit for a log, a terminal or a database: one short line of printable UTF-8.
func excerpt(text string) string {
	words := strings.FieldsFunc(text, func(r rune) bool { return r == ' ' || !unicode.IsPrint(r) })
	line := []rune(strings.Join(words, " ")) // which mends bad UTF-8
	if len(line) > excerptRunes {
		return string(line[:excerptRunes]) + "..."
	}
	return string(line)
}
