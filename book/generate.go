package book

import (
	"context"
	"crypto/sha256"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"io"
	"math/rand/v2"
	"runtime"

	"github.com/klauspost/compress/zstd"
	"golang.org/x/sync/errgroup"
)

// Band is a range of payouts. Rounds are built tail first, a band at a time,
// because weights can only favour payouts that a book already holds.
type Band struct {
	// Min and Max bound the payouts, both included.
	Min, Max Multiple
	// Share is the band's part of the rounds, relative to the other bands'.
	// Every band gets at least one round.
	Share uint16
	// Chance is how often the band is meant to be drawn, relative to the others.
	// Weighing moves it as little as the target allows.
	Chance uint32
}

// Design describes a mode to generate.
type Design struct {
	Name   string
	Cost   Multiple
	Rounds int
	Bands  []Band
	Target Target
	// Build makes a round that pays within the band, and appends its events
	// to dst as a JSON list on one line. The result must depend on the band and
	// the generator alone. Build is called from several goroutines.
	Build func(dst []byte, band Band, random *rand.Rand) (events []byte, payout Multiple, err error)
}

// Options adjusts [Generate].
type Options struct {
	// Seed and the designs fix every byte of the output.
	Seed uint64
	// Replace allows the folder to hold books already. They are kept until the
	// new ones are complete.
	Replace bool
	// Progress, if set, is told of each batch of rounds built, from several goroutines.
	Progress func(rounds int)
}

// Generate builds and weighs the modes, on all cores, and writes them as a
// book folder. The folder has an index only once every file is on the disk,
// so an interrupted run leaves nothing that [ReadIndex] accepts.
func Generate(ctx context.Context, dir string, designs []Design, options Options) error {
	var index indexFile
	for _, design := range designs {
		if err := design.check(); err != nil {
			return fmt.Errorf("mode %s: %w", design.Name, err)
		}
		index.Modes = append(index.Modes, indexEntry{
			Name:    design.Name,
			Cost:    json.Number(fmt.Sprintf("%d.%02d", design.Cost/100, design.Cost%100)),
			Events:  "books_" + design.Name + ".jsonl.zst",
			Weights: "lookUpTable_" + design.Name + "_0.csv",
		})
	}
	return writeFolder(dir, index, options.Replace, func(staged Index) error {
		group, ctx := errgroup.WithContext(ctx)
		group.SetLimit(runtime.GOMAXPROCS(0))
		for i, design := range designs {
			group.Go(func() error {
				if err := design.generate(ctx, staged[i], options); err != nil {
					return fmt.Errorf("mode %s: %w", design.Name, err)
				}
				return nil
			})
		}
		return group.Wait()
	})
}

func (d Design) check() error {
	if len(d.Bands) == 0 || d.Rounds < len(d.Bands) || d.Rounds > MaxRounds {
		return fmt.Errorf("%d rounds cannot fill %d bands: a mode needs one for each, and at most %d", d.Rounds, len(d.Bands), MaxRounds)
	}
	for _, band := range d.Bands {
		if band.Min > band.Max || band.Share == 0 || band.Chance == 0 {
			return fmt.Errorf("the band from %vx to %vx needs a share, a chance and its ends in order", band.Min, band.Max)
		}
	}
	return nil
}

func (d Design) generate(ctx context.Context, mode Mode, options Options) error {
	var rows []Row
	err := writeFile(mode.EventsPath, func(file io.Writer) (err error) {
		rows, err = d.writeRounds(ctx, file, options)
		return err
	})
	if err != nil {
		return err
	}
	if err := Weigh(rows, d.Cost, d.Target); err != nil {
		return err
	}
	return writeFile(mode.TablePath, func(file io.Writer) error { return writeTable(file, rows) })
}

// writeRounds writes the events file, and returns its rows with the weights as designed.
func (d Design) writeRounds(ctx context.Context, file io.Writer, options Options) ([]Row, error) {
	packed, err := zstd.NewWriter(file, zstd.WithEncoderConcurrency(1), zstd.WithWindowSize(1<<20))
	if err != nil {
		return nil, err
	}
	// Each round has a stream of its own, so it does not depend on any other
	// round, or on which other modes are generated.
	digest := sha256.Sum256(binary.BigEndian.AppendUint64([]byte(d.Name), options.Seed))
	modeSeed := binary.BigEndian.Uint64(digest[:])
	order := rand.New(rand.NewPCG(modeSeed, 0))
	var source rand.PCG
	random := rand.New(&source)

	const batch = 100
	quotas := d.quotas()
	left := append([]int(nil), quotas...)
	rows := make([]Row, d.Rounds)
	var round Round
	var line []byte
	for i := range rows {
		drawn := drawBand(left, order.IntN(d.Rounds-i))
		band := d.Bands[drawn]
		source.Seed(order.Uint64(), order.Uint64())
		round.ID = uint64(i + 1)
		if round.Events, round.Payout, err = d.Build(round.Events[:0], band, random); err != nil {
			return nil, fmt.Errorf("round %d: %w", round.ID, err)
		}
		if round.Payout < band.Min || round.Payout > band.Max {
			return nil, fmt.Errorf("round %d pays %vx, outside its band of %vx to %vx", round.ID, round.Payout, band.Min, band.Max)
		}
		line = append(round.AppendJSON(line[:0]), '\n')
		if _, err := packed.Write(line); err != nil {
			return nil, err
		}
		rows[i] = Row{round.ID, uint64(band.Chance) << 32 / uint64(quotas[drawn]), round.Payout}

		if (i+1)%batch == 0 || i+1 == d.Rounds {
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			if options.Progress != nil {
				options.Progress(i%batch + 1)
			}
		}
	}
	return rows, packed.Close()
}

// quotas returns how many rounds each band gets.
func (d Design) quotas() []int {
	var shares int64
	for _, band := range d.Bands {
		shares += int64(band.Share)
	}
	quotas := make([]int, len(d.Bands))
	rounds := int64(d.Rounds - len(d.Bands))
	for i, band := range d.Bands {
		extra := rounds * int64(band.Share) / shares
		quotas[i] = 1 + int(extra)
		rounds, shares = rounds-extra, shares-int64(band.Share)
	}
	return quotas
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
