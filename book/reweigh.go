package book

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"example.com/downbeat/internal/support/atomicfile"
)

// Reweigh writes the modes as a new folder, with the same rounds and with
// their present weights moved to a target. See [Weigh]. A mode for which
// target returns nil keeps its weights. Modes that are not sound are refused.
// Of the options, Seed is not used.
func Reweigh(ctx context.Context, dir string, modes Index, target func(Mode) *Target, options Options) error {
	return rewrite(ctx, dir, modes, options, func(mode Mode) ([]Row, error) {
		rows, _, err := mode.readLabelled(ctx, sieve{}, options.Progress)
		if target := target(mode); err == nil && target != nil {
			err = Weigh(rows, mode.Cost, *target)
		}
		return rows, err
	})
}

// ReweighTo is [Reweigh] for any [Targets], and returns what moved in each mode that has some.
//
// The new weights are whole, add up to 10¹⁵, and meet each target to one part in a million.
// Of all such weights they are the nearest to the old ones in relative entropy, and they are the
// same on every processor. A weight of 0 stays 0. Any other stays above 0, unless its group's chance or RTP is to be 0.
// An upper limit on Std with no exact RTP, or the risk limit on the top 0.1%, can leave several
// answers that are each the nearest around; the result is then the best that is found from a few starts.
// Targets that conflict are refused with a few that do, and with the range that each could have.
func ReweighTo(ctx context.Context, dir string, modes Index, targets func(Mode) *Targets, options Options) ([]Move, error) {
	wanted := map[Mode]*Targets{}
	for _, mode := range modes {
		wanted[mode] = targets(mode)
		if err := cmp.Or(wanted[mode], new(Targets)).ready(); err != nil {
			return nil, fmt.Errorf("mode %s: %w", mode.Name, err)
		}
	}
	var moves []Move
	err := rewrite(ctx, dir, modes, options, func(mode Mode) ([]Row, error) {
		t := cmp.Or(wanted[mode], new(Targets))
		rows, labels, err := mode.readLabelled(ctx, newSieve(*t), options.Progress)
		if err != nil || wanted[mode] == nil {
			return rows, err
		}
		before := stand(rows, labels, mode.Cost, len(t.Groups))
		if err := t.meet(ctx, rows, labels, mode.Cost); err != nil {
			return nil, err
		}
		moves = append(moves, Move{mode.Name, before, stand(rows, labels, mode.Cost, len(t.Groups))})
		return rows, nil
	})
	if err != nil {
		return nil, err
	}
	return moves, nil
}

// rewrite writes a folder with the modes' own rounds, and with new tables.
func rewrite(ctx context.Context, dir string, modes Index, options Options, tableOf func(Mode) ([]Row, error)) error {
	var index indexFile
	taken := map[string]bool{indexName: true, SettingsName: true, gameName: true, stagingName: true}
	// Files keep their names, unless two would then share one.
	name := func(path string) string {
		name := filepath.Base(path)
		for taken[strings.ToLower(name)] {
			name = fmt.Sprintf("%d_%s", len(index.Modes)+1, name)
		}
		taken[strings.ToLower(name)] = true
		return name
	}
	for _, mode := range modes {
		index.Modes = append(index.Modes, indexEntry{mode.Name, costNumber(mode.Cost), name(mode.EventsPath), name(mode.TablePath)})
	}
	return writeFolder(ctx, dir, index, options, func(staged Index) error {
		for i, mode := range modes {
			rows, err := tableOf(mode)
			if err == nil {
				err = mode.copyTo(staged[i], rows)
			}
			if err != nil {
				return fmt.Errorf("mode %s: %w", mode.Name, err)
			}
		}
		return nil
	})
}

func (m Mode) copyTo(to Mode, rows []Row) error {
	if err := atomicfile.Write(to.TablePath, func(file io.Writer) error { return writeTable(file, rows) }); err != nil {
		return err
	}
	return atomicfile.Write(to.EventsPath, func(file io.Writer) error {
		rounds, err := os.Open(m.EventsPath)
		if err != nil {
			return err
		}
		_, err = io.Copy(file, rounds)
		return errors.Join(err, rounds.Close())
	})
}

// costNumber always has a point, as the platform's own files do.
func costNumber(cost Multiple) json.Number {
	return json.Number(fmt.Sprintf("%d.%02d", cost/100, cost%100))
}
