package scaffold

import (
	"cmp"
	"crypto/sha256"
	"fmt"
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
	// Letters that were dropped leave a trace, or every title in another script would give the same name.
	if name == "" || strings.ContainsFunc(plain, func(r rune) bool { return r > unicode.MaxASCII && unicode.IsLetter(r) }) {
		return fmt.Sprintf("%s-%.3x", cmp.Or(name, "game"), sha256.Sum256([]byte(plain)))
	}

	_, majorVersion, _ := module.SplitPathVersion(modulePath(name))
	if slices.Contains(taken, name) || majorVersion != "" || module.CheckPath(modulePath(name)) != nil {
		return name + "-game"
	}
	return name
}
