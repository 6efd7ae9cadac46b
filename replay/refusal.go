package replay

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/downbeat/internal/engine/anygame"
	"example.com/downbeat/internal/engine/dynamic"
	"example.com/downbeat/internal/engine/history"
)

const mostFieldsListed = 12

// refusal says how a replay differs from the nearest of some versions, none of which it fits.
func refusal(versions []version, r *Replay) error {
	nearest := slices.MinFunc(versions, func(a, b version) int { return a.distance(r) - b.distance(r) })
	text := "the replay is of " + r.file.Label.Mismatch(nearest.label(r))
	if nearest.Name != r.Game {
		return errors.New(text)
	}
	fields := nearest.differingFields(r)
	if len(fields) > mostFieldsListed {
		fields = append(fields[:mostFieldsListed], "and more")
	}
	switch {
	case r.file.IsDescribed():
		return fmt.Errorf("%s (its version %d, and version %d as this build has it): %s",
			text, r.GameVersion, nearest.Version, strings.Join(fields, "; "))
	case len(fields) > 0:
		return fmt.Errorf("%s: %s", text, strings.Join(fields, "; "))
	}
	return fmt.Errorf("%s (a file of format 1 does not list them)", text)
}

// distance puts first the version that the replay names, and then those with the fewest types that differ.
func (v version) distance(r *Replay) (distance int) {
	if v.Name != r.Game {
		distance += 100
	}
	if r.file.IsDescribed() && v.Version != r.GameVersion {
		distance += 10
	}
	for i, schema := range v.label(r).Schemas {
		if schema != r.file.Label.Schemas[i] {
			distance++
		}
	}
	return distance
}

func (v version) differingFields(r *Replay) (fields []string) {
	for i, schema := range v.label(r).Schemas {
		switch recorded := r.file.Label.Schemas[i]; {
		case schema == recorded:
		case r.file.IsDescribed():
			fields = append(fields, compareTypes(anygame.TypeNames[i], r.file.Types[i], v.View.Describe(v.Types[i]))...)
		default:
			for _, field := range history.GuessAdded(v.Types[i], v.View, recorded) {
				fields = append(fields, field+" is new")
			}
		}
	}
	return fields
}

func compareTypes(name, recorded, ours string) (fields []string) {
	var types [2]*dynamic.Type
	for i, description := range []string{recorded, ours} {
		var err error
		if types[i], err = dynamic.Parse(description); err != nil {
			return []string{name + ": " + err.Error()}
		}
	}
	for _, d := range dynamic.CompareTypes(name, types[0], types[1], mostFieldsListed+1) {
		switch {
		case d.A == dynamic.Absent:
			fields = append(fields, d.Path+" is new")
		case d.B == dynamic.Absent:
			fields = append(fields, d.Path+" is gone")
		default:
			fields = append(fields, fmt.Sprintf("%s was %s and is %s", d.Path, d.A, d.B))
		}
	}
	return fields
}
