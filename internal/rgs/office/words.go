package office

import (
	"fmt"
	"net/http"
	"strings"
	"unicode"
	"unicode/utf8"
)

// These are in characters.
const (
	longestName = 64
	longestNote = 500
)

var errNoName = problem{
	http.StatusBadRequest,
	fmt.Sprintf("Give your own name, in letters, as one line of at most %d characters. It goes on the record.", longestName),
}

// isWords reports whether a name or a note is fit for the record: not too long, and with a letter that can be seen.
func isWords(text string, longest int) bool {
	return utf8.RuneCountInString(text) <= longest && strings.ContainsFunc(text, isVisibleLetter)
}

// isVisibleLetter leaves out the Hangul fillers, which are the only letters that are default-ignorable.
func isVisibleLetter(r rune) bool {
	return unicode.IsLetter(r) && !unicode.Is(unicode.Other_Default_Ignorable_Code_Point, r)
}

func isName(text string) bool {
	return isWords(text, longestName) && !strings.ContainsFunc(text, isInvisible)
}

// isInvisible is true of what could make one name pass for another. Some scripts need the joiners.
func isInvisible(r rune) bool { return !unicode.IsGraphic(r) && !unicode.Is(unicode.Join_Control, r) }
