package book

import (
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
			if err := mode.reweigh(ctx, staged[i], target(mode), options); err != nil {
				return fmt.Errorf("mode %s: %w", mode.Name, err)
			}
		}
		return nil
	})
}

func (m Mode) reweigh(ctx context.Context, to Mode, target *Target, options Options) error {
	rows, err := m.ReadTable()
	if err == nil && target != nil {
		err = Weigh(rows, m.Cost, *target)
	}
	if err != nil {
		return err
	}
	if err := atomicfile.Write(to.TablePath, func(file io.Writer) error { return writeTable(file, rows) }); err != nil {
		return err
	}
	if _, err := m.Verify(ctx, VerifyOptions{Progress: options.Progress}); err != nil {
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
