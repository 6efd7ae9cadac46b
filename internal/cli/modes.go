package cli

import (
	"slices"

	"example.com/downbeat/book"
)

// ReadModes returns the named modes of a folder, or all of them.
func ReadModes(dir string, names []string) (book.Index, error) {
	index, err := book.ReadIndex(dir)
	if err != nil {
		return nil, err
	}
	return ChooseModes(index, names)
}

// ReadMode returns one.
func ReadMode(dir, name string) (book.Mode, error) {
	modes, err := ReadModes(dir, []string{name})
	if err != nil {
		return book.Mode{}, err
	}
	return modes[0], nil
}

// ChooseModes keeps the index's order, and drops a name that is given twice.
func ChooseModes(index book.Index, names []string) (book.Index, error) {
	var chosen book.Index
	for _, name := range names {
		mode, err := index.Find(name)
		if err != nil {
			return nil, err
		}
		chosen = append(chosen, mode)
	}
	return slices.DeleteFunc(index, func(mode book.Mode) bool { return chosen != nil && !slices.Contains(chosen, mode) }), nil
}
