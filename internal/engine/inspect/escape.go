package inspect

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"
)

// Printable escapes, as JSON would, each character that a terminal might act on or hide.
func Printable(text string) string {
	var escaped strings.Builder
	for _, r := range text {
		if unicode.IsPrint(r) {
			escaped.WriteRune(r)
			continue
		}
		for _, unit := range utf16.AppendRune(nil, r) {
			fmt.Fprintf(&escaped, `\u%04x`, unit)
		}
	}
	return escaped.String()
}

var quoting = strings.NewReplacer(`\`, `\\`, `"`, `\"`)

// quote returns a JSON string. An encoder's own would let through such controls as U+009B and U+202E.
func quote(text string) string { return `"` + Printable(quoting.Replace(text)) + `"` }

// clip shortens a text to about so many bytes.
func clip(text string, most int) string {
	if len(text) <= most {
		return text
	}
	for most > 0 && !utf8.RuneStart(text[most]) {
		most--
	}
	return text[:most] + "..."
}
