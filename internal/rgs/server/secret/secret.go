// Package secret holds tokens and signing secrets that can be rotated. A variable
// or a file may have several, so that the old one and the new are both good for a while.
package secret

import (
	"crypto/sha256"
	"crypto/subtle"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync/atomic"
	"unicode"

	"example.com/downbeat/internal/support/textfile"
)

const (
	// mostValues bounds the work of a request, which is signed with each or compared with each.
	mostValues = 8
	mostBytes  = 1 << 20
)

// Check says what is wrong with a value, without quoting it.
type Check func(value string) error

// List is the values of one variable or file. Any goroutine may read it, and one at a time may reload it.
type List struct {
	// Source names the variable or the file, for messages.
	Source string

	path   string // empty for a variable
	check  Check
	values atomic.Pointer[[]string]
	fault  string // that of the last reload, so that it is reported once
}

// Whole returns a list of one value, whatever commas and spaces it has.
func Whole(variable, value string, check Check) (*List, error) {
	l := &List{Source: "the variable " + variable, check: check}
	return l, l.set([]string{value})
}

// FromVariable returns the values in a variable's text, which has commas or spaces between them.
func FromVariable(variable, text string, check Check) (*List, error) {
	l := &List{Source: "the variable " + variable, check: check}
	if text == "" {
		return nil, Unset(variable)
	}
	return l, l.parse(text)
}

// plainName is too short for a token, or is in capitals with underscores, as no random text is.
var plainName = regexp.MustCompile(`^(.{0,15}|[A-Z]+[0-9]*(_[A-Z]*[0-9]*)+)$`)

// Unset is the error for a variable that is not set. The value may have been pasted in place of its name, and must not be logged.
func Unset(variable string) error {
	if plainName.MatchString(variable) {
		return fmt.Errorf("the variable %s is not set", variable)
	}
	return errors.New("the variable is not set; its name is not shown, in case it is the token or secret itself")
}

// FromFile returns the values in a file, which has lines, commas or spaces between them, and may have # comments.
func FromFile(path string, check Check) (*List, error) {
	l := &List{Source: "the file " + path, path: path, check: check}
	return l, l.read()
}

// comment runs to the end of its line, from a # that is where a value would begin.
var comment = regexp.MustCompile(`(^|[\s\pZ,])#[^\r\n]*`)

const quotes = "\"'`“”‘’„«»"

func (l *List) parse(text string) error {
	values := strings.FieldsFunc(comment.ReplaceAllString(text, " "), func(r rune) bool { return r == ',' || unicode.IsSpace(r) })
	for i, value := range values {
		if strings.Trim(value, quotes) != value {
			return fmt.Errorf("value %d of %s is in quotes; take them away", i+1, l.Source)
		}
	}
	return l.set(values)
}

func (l *List) read() error {
	text, err := textfile.Read(l.path, mostBytes)
	if err != nil {
		return err
	}
	return l.parse(string(text))
}

func (l *List) set(values []string) error {
	if len(values) < 1 || len(values) > mostValues {
		return fmt.Errorf("%s has %d values, and must have from 1 to %d", l.Source, len(values), mostValues)
	}
	for i, value := range values {
		if err := l.check(value); err != nil {
			return fmt.Errorf("value %d of %s: %w", i+1, l.Source, err)
		}
	}
	l.values.Store(&values)
	return nil
}

// Reload reads a list's file again. If that has turned bad, the last good
// values stay, and the error is returned only the first time that it is met.
func (l *List) Reload() (changed bool, err error) {
	if l.path == "" {
		return false, nil
	}
	before, lastFault := l.Values(), l.fault
	if err := l.read(); err != nil {
		l.fault = err.Error()
		if l.fault == lastFault {
			return false, nil
		}
		return false, err
	}
	l.fault = ""
	return !slices.Equal(before, l.Values()), nil
}

// Values returns those that are good now. The caller must not change them.
func (l *List) Values() []string { return *l.values.Load() }

// Has reports whether a value is one of them. It compares hashes, which are of one length, so its time tells nothing.
func (l *List) Has(value string) bool {
	given := sha256.Sum256([]byte(value))
	return slices.ContainsFunc(l.Values(), func(own string) bool {
		wanted := sha256.Sum256([]byte(own))
		return subtle.ConstantTimeCompare(given[:], wanted[:]) == 1
	})
}
