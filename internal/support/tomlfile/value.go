package tomlfile

import (
	"regexp"
	"strings"

	"github.com/pelletier/go-toml/v2"
)

// Value returns text, a number, a boolean, or a list or map of those, as it stands after a key's equals sign.
func Value(value any) string {
	var line strings.Builder
	if err := toml.NewEncoder(&line).SetTablesInline(true).Encode(map[string]any{"v": value}); err != nil {
		panic(err) // the caller's type has no TOML
	}
	return strings.TrimSpace(strings.TrimPrefix(line.String(), "v = "))
}

var number = regexp.MustCompile(`^(0|[1-9]\d{0,17})(\.\d+)?(e-?\d\d?)?$`)

// IsNumber reports whether text is a plain decimal that needs no quotes.
func IsNumber(text string) bool { return number.MatchString(text) }
