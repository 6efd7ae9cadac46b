package settings

import (
	"crypto/sha256"
	"encoding/binary"
	"math/rand/v2"
	"sync"

	"example.com/downbeat/book"
	"example.com/downbeat/internal/games/tops/math/generate"
	"example.com/downbeat/internal/games/tops/math/script"
)

// complete gives a design its targets, and its way of building rounds.
func (s Settings) complete(design book.Design, targets book.Targets, builder generate.Builder) Mode {
	if s.Version == 1 {
		design.Target = version1Target(targets)
		design.Build = func(dst []byte, band book.Band, random *rand.Rand) ([]byte, book.Multiple, error) {
			return written(dst)(builder.Build(script.Hundredths(band.Min), script.Hundredths(band.Max), random))
		}
		return Mode{design, builder}
	}

	builder.Honest = true
	var losses *generate.Losses
	var planning sync.Once // it plays thousands of fights, so it waits until a loss is wanted
	design.Targets = []book.Targets{targets}
	design.BuildNth = func(dst []byte, band book.Band, nth, of int, random *rand.Rand) ([]byte, book.Multiple, error) {
		if band.Max > 0 {
			return written(dst)(builder.Build(script.Hundredths(band.Min), script.Hundredths(band.Max), random))
		}
		planning.Do(func() {
			losses = builder.PlanLosses(design.Bands, of, lossesToCarry(targets), s.generatorFor(design.Name))
		})
		return written(dst)(losses.Build(nth, random))
	}
	return Mode{design, builder}
}

// generatorFor returns a generator that belongs to a whole mode, and so to no one round.
func (s Settings) generatorFor(mode string) *rand.Rand {
	digest := sha256.Sum256([]byte(mode))
	return rand.New(rand.NewPCG(uint64(s.Seed), binary.BigEndian.Uint64(digest[:])))
}

// written appends a round that was built to dst, as a design returns it.
func written(dst []byte) func(*script.Round, error) ([]byte, book.Multiple, error) {
	return func(round *script.Round, err error) ([]byte, book.Multiple, error) {
		if err != nil {
			return nil, 0, err
		}
		return round.AppendEvents(dst), book.Multiple(round.Payout()), nil
	}
}
