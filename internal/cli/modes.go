package cli

import (
	"slices"

	"example.com/downbeat/book"
)

// readModes returns the named modes of a folder, or all of them.
func readModes(dir string, names []string) (book.Index, error) {
	index, err := book.ReadIndex(dir)
	if err != nil {
		return nil, err
	}
	return chooseModes(index, names)
}

func readMode(dir, name string) (book.Mode, error) {
	modes, err := readModes(dir, []string{name})
	if err != nil {
		return book.Mode{}, err
	}
	return modes[0], nil
}

// chooseModes keeps the index's order, and drops a name that is given twice.
func chooseModes(index book.Index, names []string) (book.Index, error) {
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
