package app

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"example.com/downbeat/book"
	"example.com/downbeat/internal/support/atomicfile"
)

// rates are a game's [Maths.Rates].
type rates map[string]func(events []byte) (times, outOf int)

// measure reads every round of a mode. It leaves out a rate that no round has an occasion for.
func (r rates) measure(ctx context.Context, files book.Mode, rows []book.Row) (map[string]float64, error) {
	names := slices.Collect(maps.Keys(r))
	sums := make([]struct{ times, outOf float64 }, len(names))
	err := files.Match(ctx, rows, func(row book.Row, events []byte) bool {
		for i, name := range names {
			times, outOf := r[name](events)
			// Each product is converted so that no processor fuses it with the sum.
			sums[i].times += float64(float64(row.Weight) * float64(times))
			sums[i].outOf += float64(float64(row.Weight) * float64(outOf))
		}
		return true
	})
	measured := map[string]float64{}
	for i, name := range names {
		if sums[i].outOf > 0 {
			measured[name] = sums[i].times / sums[i].outOf
		}
	}
	return measured, err
}

// of returns the rates in a mode. Given a folder to keep them in, it reads a whole book only the first time that it meets it.
func (r rates) of(ctx context.Context, files book.Mode, rows []book.Row, dir, digest string) (map[string]float64, error) {
	if len(r) == 0 {
		return nil, nil
	}
	if dir == "" {
		return r.measure(ctx, files, rows)
	}
	path := filepath.Join(dir, fmt.Sprintf("%s.%.8x.v1.rates", digest, r.fingerprint(files)))
	var measured map[string]float64
	text, err := os.ReadFile(path)
	if err == nil && json.Unmarshal(text, &measured) == nil {
		return measured, nil
	}
	measured, err = r.measure(ctx, files, rows)
	if err != nil {
		return nil, err
	}
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return nil, err
	}
	return measured, atomicfile.Write(path, func(file io.Writer) error { return json.NewEncoder(file).Encode(measured) })
}

// fingerprint tells one build's way of counting from another's, by what it makes of a mode's first rounds.
func (r rates) fingerprint(files book.Mode) []byte {
	hash, names := sha256.New(), slices.Sorted(maps.Keys(r))
	for round, err := range files.Rounds() {
		if err != nil || round.Line > sampleOfMode {
			break // measuring reports a damaged file
		}
		for _, name := range names {
			times, outOf := r[name](round.Events)
			fmt.Fprintln(hash, name, times, outOf)
		}
	}
	return hash.Sum(nil)
}
