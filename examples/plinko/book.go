package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/big"
	"math/rand/v2"
	"slices"

	"example.com/downbeat/book"
	"example.com/downbeat/fair"
)

// payouts are in hundredths, from either edge in to the middle slot.
var payouts = []book.Multiple{3000, 800, 300, 150, 100, 60, 40}

// design asks for the odds of fair pegs, and leaves it to weighing to make them return 96.5%.
func design() book.Design {
	d := book.Design{
		Name: "base", Cost: 100, Rounds: 700, Target: book.Target{RTP: big.NewRat(965, 1000)},
		Build: func(dst []byte, band book.Band, random *rand.Rand) ([]byte, book.Multiple, error) {
			slot := slices.Index(payouts, band.Min)
			if random.IntN(2) == 1 {
				slot = rows - slot
			}
			return fmt.Appendf(dst, `[{"type":"Land","slot":%d}]`, slot), band.Min, nil
		},
	}
	for slot, payout := range payouts {
		ways := uint32(new(big.Int).Binomial(rows, int64(slot)).Int64())
		if 2*slot < rows {
			ways *= 2 // its mirror image pays the same
		}
		d.Bands = append(d.Bands, book.Band{Min: payout, Max: payout, Share: 1, Chance: ways})
	}
	return d
}

type drawnRound struct {
	book.Round
	slot int
}

// drawRound does a server's part, with seeds that a real one would keep secret.
func drawRound(dir string, nonce uint64) (drawnRound, error) {
	err := book.Generate(context.Background(), dir, []book.Design{design()}, book.Options{Seed: 1})
	if err != nil && !errors.Is(err, book.ErrExists) {
		return drawnRound{}, err
	}
	index, err := book.ReadIndex(dir)
	if err != nil {
		return drawnRound{}, err
	}
	table, err := index[0].ReadTable()
	if err != nil {
		return drawnRound{}, err
	}
	var weights []uint64
	for _, row := range table {
		weights = append(weights, row.Weight)
	}
	wheel, err := fair.NewWheel(weights)
	if err != nil {
		return drawnRound{}, err
	}
	drawn := table[wheel.Draw(fair.Seeds{Server: "example", Client: "example", Nonce: nonce})]
	for round, err := range index[0].Rounds() {
		var events []struct{ Slot *int }
		if err != nil {
			return drawnRound{}, err
		} else if round.ID == drawn.ID && json.Unmarshal(round.Events, &events) == nil && len(events) == 1 && events[0].Slot != nil {
			return drawnRound{round, *events[0].Slot}, nil
		}
	}
	return drawnRound{}, fmt.Errorf("%s is not a plinko book", dir)
}
