package scaffold

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/mod/module"
	"golang.org/x/text/unicode/norm"
)

// taken are names that a game cannot have: the toolkit's own, and those of
// folders that "go build" would find in the way of the program.
var taken = []string{"downbeat", "site", "internal", "books", "dist", "vendor"}

var wordPattern = regexp.MustCompile(`[a-z0-9]+`)

// nameOf turns a title into a name that suits a game, a module and a program: "Café Drop" gives cafe-drop.
func nameOf(title string) string {
	const longest = 50
	plain := strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1 // an accent
		}
		return unicode.ToLower(r)
	}, norm.NFKD.String(title))
	name := strings.Join(wordPattern.FindAllString(plain, -1), "-")
	name = strings.TrimRight(name[:min(len(name), longest)], "-")

	_, majorVersion, _ := module.SplitPathVersion(modulePath(name))
	switch {
	case name == "":
		return "game"
	case slices.Contains(taken, name) || majorVersion != "" || module.CheckPath(modulePath(name)) != nil:
		return name + "-game"
	}
	return name
}
