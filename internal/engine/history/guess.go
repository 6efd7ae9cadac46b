package history

import (
	"reflect"
	"slices"
	"strings"

	"example.com/downbeat/internal/engine/schema"
)

// longestGuess bounds the search to a few hashes for each field.
const longestGuess = 4

// GuessAdded names the fields that a type has gained since it had some hash, if they are a few neighbours in one struct.
func GuessAdded(root reflect.Type, view schema.View, hash uint64) (names []string) {
	for _, t := range structsOf(root, view) {
		fields := view.Fields(t)
		for first := range fields {
			for end := first + 1; end <= min(first+longestGuess, len(fields)); end++ {
				without := schema.View(func(of reflect.Type, _ []reflect.StructField) []reflect.StructField {
					if of == t {
						return slices.Concat(fields[:first], fields[end:])
					}
					return view.Fields(of)
				})
				if guess, _ := without.Hash(root); guess != hash {
					continue
				}
				typeName, _, _ := strings.Cut(t.Name(), "[")
				for _, field := range fields[first:end] {
					names = append(names, strings.TrimPrefix(typeName+"."+field.Name, "."))
				}
				return names
			}
		}
	}
	return nil
}

// structsOf lists the structs in a type, which are those that a view is asked about.
func structsOf(root reflect.Type, view schema.View) (structs []reflect.Type) {
	_, _ = schema.View(func(t reflect.Type, _ []reflect.StructField) []reflect.StructField {
		if !slices.Contains(structs, t) {
			structs = append(structs, t)
		}
		return view.Fields(t)
	}).Hash(root)
	return structs
}
