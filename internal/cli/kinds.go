package cli

import (
	"fmt"
	"regexp"

	"example.com/downbeat/book"
	"example.com/downbeat/internal/analysis/kinds"
)

// Kinds is a game's way to sort its rounds. With no Of, it has none.
type Kinds struct {
	Name, JSONKey string
	Values        []string
	Of            func(mode string, events []byte) string
	// Applies returns why the rounds of a folder are not to be sorted, or nil.
	Applies func(dir string) error
}

// Resolve has the targets' groups select by these kinds. With none, that is left for their user to refuse.
func (k Kinds) Resolve(mode string, targets *book.Targets) (err error) {
	if k.Of != nil {
		targets.Groups, err = kinds.Resolve(targets.Groups, k.Values, func(events []byte) string { return k.Of(mode, events) })
	}
	return err
}

var flagName = regexp.MustCompile(`^[a-z][a-z-]+$`)

// Check refuses a name that cannot be a flag of "book find".
func (k Kinds) Check() error {
	if k.Of == nil {
		return nil
	}
	others := Find(Game{Kinds: Kinds{Name: k.Name}}).Flags()
	if !flagName.MatchString(k.Name) || k.Name == "help" || others.Lookup(k.Name) != nil {
		return fmt.Errorf(`its Kinds.Name is %q, and must be a lower-case word that is not already a flag of "book find"`, k.Name)
	}
	return nil
}
