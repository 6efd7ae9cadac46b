package book

import (
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"io"
	"iter"
	"math/rand/v2"
	"runtime"
	"slices"
	"sync"

	"github.com/klauspost/compress/zstd"
	"golang.org/x/sync/errgroup"

	"example.com/downbeat/internal/support/atomicfile"
	"example.com/downbeat/internal/support/parallel"
)

// Generate builds and weighs the modes, on all cores, and writes them as a
// book folder. The bytes do not depend on the number of cores, or on which
// other modes are generated. After an error, or if ctx ends, the folder is as it was.
func Generate(ctx context.Context, dir string, designs []Design, options Options) error {
	var index indexFile
	for _, design := range designs {
		if err := design.check(); err != nil {
			return fmt.Errorf("mode %s: %w", design.Name, err)
		}
		index.Modes = append(index.Modes, indexEntry{
			design.Name, costNumber(design.Cost), "books_" + design.Name + ".jsonl.zst", "lookUpTable_" + design.Name + "_0.csv",
		})
	}
	return writeFolder(ctx, dir, index, options, func(staged Index) error {
		// A mode's one frame is packed on one core, so modes run side by side as well.
		cores := runtime.GOMAXPROCS(0)
		group, ctx := errgroup.WithContext(ctx)
		group.SetLimit(cores)
		for i, design := range designs {
			group.Go(func() error {
				g := generation{Design: design, Options: options, width: 2 * max(cores/len(designs), 1)}
				if err := g.write(ctx, staged[i]); err != nil {
					return fmt.Errorf("mode %s: %w", design.Name, err)
				}
				return nil
			})
		}
		return group.Wait()
	})
}

type generation struct {
	Design
	Options
	width int // jobs under way at once
	// These are for each of the Targets. Each list of labels is by row.
	sieves []sieve
	labels [][]label
}

func (g generation) write(ctx context.Context, mode Mode) error {
	rows := make([]Row, g.Rounds)
	for _, targets := range g.Targets {
		g.sieves, g.labels = append(g.sieves, newSieve(targets)), append(g.labels, make([]label, g.Rounds))
	}
	writeRounds := func(file io.Writer) error { return g.writeRounds(ctx, file, rows) }
	if err := atomicfile.Write(mode.EventsPath, writeRounds); err != nil {
		return err
	}
	if err := g.weigh(ctx, rows); err != nil {
		return err
	}
	return atomicfile.Write(mode.TablePath, func(file io.Writer) error { return writeTable(file, rows) })
}

func (g generation) weigh(ctx context.Context, rows []Row) (err error) {
	if !g.skipsTarget() {
		err = Weigh(rows, g.Cost, g.Target)
	}
	for i := 0; err == nil && i < len(g.Targets); i++ {
		err = g.Targets[i].meet(ctx, rows, g.labels[i], g.Cost)
	}
	return err
}

// writeRounds writes the events file, and fills in its rows with the weights as designed.
func (g generation) writeRounds(ctx context.Context, file io.Writer, rows []Row) error {
	packed, err := zstd.NewWriter(file, zstd.WithEncoderConcurrency(1), zstd.WithWindowSize(1<<20))
	if err != nil {
		return err
	}
	texts := sync.Pool{New: func() any { return new(bytes.Buffer) }}
	type built struct {
		text   *bytes.Buffer
		rounds int
		err    error
	}
	for job := range parallel.Map(g.jobs(rows), g.width, func(orders []order) built {
		text := texts.Get().(*bytes.Buffer)
		return built{text, len(orders), g.build(ctx, orders, text)}
	}) {
		if job.err != nil {
			return job.err
		}
		if _, err := job.text.WriteTo(packed); err != nil {
			return err
		}
		texts.Put(job.text)
		if g.Progress != nil {
			g.Progress(job.rounds)
		}
	}
	return packed.Close()
}

// order is a round to be built. Each has a generator of its own, so it does
// not matter which core builds it, or when.
type order struct {
	row     *Row
	band    Band
	nth, of int // among the band's rounds
	source  rand.PCG
}

// jobs deals the bands out over the rows, in a shuffled order.
func (g generation) jobs(rows []Row) iter.Seq[[]order] {
	const jobRounds = 64
	return func(yield func([]order) bool) {
		digest := sha256.Sum256(binary.BigEndian.AppendUint64([]byte(g.Name), g.Seed))
		dealer := rand.New(rand.NewPCG(binary.BigEndian.Uint64(digest[:]), 0))
		quotas := g.quotas()
		left := slices.Clone(quotas)
		for first := 0; first < len(rows); first += jobRounds {
			orders := make([]order, min(jobRounds, len(rows)-first))
			for n := range orders {
				i := first + n
				band := drawBand(left, dealer.IntN(len(rows)-i))
				rows[i] = Row{ID: uint64(i + 1), Weight: uint64(g.Bands[band].Chance) << 32 / uint64(quotas[band])}
				source := rand.NewPCG(dealer.Uint64(), dealer.Uint64())
				orders[n] = order{&rows[i], g.Bands[band], quotas[band] - left[band] - 1, quotas[band], *source}
			}
			if !yield(orders) {
				return
			}
		}
	}
}

func (g generation) build(ctx context.Context, orders []order, text *bytes.Buffer) (err error) {
	var round Round
	for i := range orders {
		row, band := orders[i].row, orders[i].band
		round.Events, row.Payout, err = g.fill(round.Events[:0], &orders[i])
		round.ID, round.Payout = row.ID, row.Payout
		switch {
		case err != nil || ctx.Err() != nil:
			return cmp.Or(ctx.Err(), fmt.Errorf("round %d, in the band from %vx to %vx: %w", row.ID, band.Min, band.Max, err))
		case row.Payout < band.Min || row.Payout > band.Max:
			return fmt.Errorf("round %d pays %vx, outside its band of %vx to %vx", row.ID, row.Payout, band.Min, band.Max)
		case !bytes.HasPrefix(round.Events, []byte("[")) || !bytes.HasSuffix(round.Events, []byte("]")) ||
			bytes.Contains(round.Events, []byte("\n")):
			return fmt.Errorf("round %d: its events are not a JSON list on one line", row.ID)
		}
		round.Line, round.Text = int(row.ID), round.AppendJSON(text.AvailableBuffer())
		for j, sieve := range g.sieves {
			g.labels[j][row.ID-1] = sieve.labelOf(round)
		}
		text.Write(append(round.Text, '\n'))
	}
	return nil
}

func (d Design) fill(dst []byte, o *order) (events []byte, payout Multiple, err error) {
	if d.BuildNth != nil {
		return d.BuildNth(dst, o.band, o.nth, o.of, rand.New(&o.source))
	}
	return d.Build(dst, o.band, rand.New(&o.source))
}

// drawBand takes the nth of the rounds still to be built, and returns its band.
func drawBand(left []int, n int) int {
	band := 0
	for ; n >= left[band]; band++ {
		n -= left[band]
	}
	left[band]--
	return band
}
