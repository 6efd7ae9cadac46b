package tomlfile

import (
	"fmt"
	"regexp"
	"strings"
	"unicode/utf8"
)

const curlyQuotes = "“”„‘’‚«»"

var (
	// escape matches those that TOML has, so that any backslash which is left is a stray one.
	escape = regexp.MustCompile(`\\([btnfre"\\]|x[[:xdigit:]]{2}|u[[:xdigit:]]{4}|U[[:xdigit:]]{8})`)
	// closedText matches a text from its opening quote to its closing one, and a comment.
	closedText = regexp.MustCompile(`"(\\.|[^"\\])*"|'[^']*'|#.*`)
	// bareFigure matches a fraction or a percentage, which TOML does not have.
	bareFigure   = regexp.MustCompile(`=\s*[\d._]+\s*(%|/\s*\d)`)
	decimalComma = regexp.MustCompile(`^[^=]*=\s*\d+(,\d+)+$`)
)

// typingSlip explains a line that a Windows path or a word processor has spoilt, or returns "".
// The column, from 1, is where the parser stopped.
func typingSlip(line string, column int) string {
	const backslash = `between double quotes a backslash begins an escape; write a path with / or between 'single quotes'`
	for _, text := range closedText.FindAllString(line, -1) {
		if text[0] == '"' && strings.Contains(escape.ReplaceAllString(text, ""), `\`) {
			return backslash
		}
	}
	bare := strings.TrimRight(closedText.ReplaceAllString(line, ""), " \t\r")
	stop, _ := utf8.DecodeRuneInString(line[min(max(column-1, 0), len(line)):])
	switch {
	case strings.ContainsAny(bare, curlyQuotes):
		return `it has curly quotes, as a word processor types them; use straight ones, " or '`
	case decimalComma.MatchString(bare):
		return "a number has no decimal comma, and no comma between thousands; write 0.965 or 10000"
	case bareFigure.MatchString(bare):
		return `TOML has no fractions or percentages; where a key takes one, it goes in quotes, as "1/3.5" does`
	case strings.HasSuffix(bare, `\"`):
		return backslash
	case stop >= utf8.RuneSelf && stop != utf8.RuneError && strings.ContainsRune(bare, stop):
		return fmt.Sprintf("it has %#U outside quotes; type it again as plain text, or put quotes around it", stop)
	}
	return ""
}
