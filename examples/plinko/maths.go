package main

import (
	"cmp"
	"fmt"
	"math/big"
	"math/rand/v2"
	"slices"

	"example.com/downbeat/app"
	"example.com/downbeat/book"
	"example.com/downbeat/examples/plinko/internal/drop"
)

const middle = drop.Rows / 2

// load says what a settings file means. This file decides the money, and runs no physics.
func load(text []byte) (app.Maths, error) {
	var s struct {
		Version, Rounds int
		Seed            int64
		RTP             book.Range
		Risks           []struct {
			Name    string
			Payouts []app.Multiple
			book.Targets
		}
	}
	if err := app.DecodeSettings(text, &s, 1); err != nil {
		return app.Maths{}, err
	}
	maths := app.Maths{Seed: uint64(s.Seed), Rules: map[string]any{"rows": drop.Rows, "peg": drop.PegRadius, "ball": drop.BallRadius}}
	for _, risk := range s.Risks {
		pays, err := readPaytable(risk.Payouts)
		if err != nil {
			return app.Maths{}, fmt.Errorf("risk %s: %w", risk.Name, err)
		}
		risk.RTP = cmp.Or(risk.RTP, s.RTP)
		design := book.Design{Name: risk.Name, Cost: 100, Rounds: s.Rounds, Bands: pays.bands(), Build: pays.build}
		design.Targets = []book.Targets{risk.Targets}
		maths.Modes = append(maths.Modes, app.Mode{Design: design, Check: pays.check, Details: map[string]any{"payouts": pays}})
	}
	return maths, nil
}

// paytable is what each slot pays, in hundredths of the bet.
type paytable [drop.Rows + 1]book.Multiple

func readPaytable(payouts []app.Multiple) (pays paytable, err error) {
	if len(payouts) != middle+1 {
		return pays, fmt.Errorf("there are %d payouts, and must be %d", len(payouts), middle+1)
	}
	for slot, payout := range payouts {
		pays[slot], pays[drop.Rows-slot] = payout.Multiple, payout.Multiple
		if slot > 0 && pays[slot] >= pays[slot-1] {
			return pays, fmt.Errorf("the payout %v must be less than the one before", payout)
		}
	}
	return pays, nil
}

// bands has one for each payout, with the chance that fair pegs would give it.
func (pays paytable) bands() (bands []book.Band) {
	for slot, payout := range pays[:middle+1] {
		ways := new(big.Int).Binomial(drop.Rows, int64(slot)).Int64()
		if slot < middle {
			ways *= 2 // its mirror image pays the same
		}
		bands = append(bands, book.Band{Min: payout, Max: payout, Share: 1, Chance: uint32(ways)})
	}
	return bands
}

// build makes one round for a band.
func (pays paytable) build(dst []byte, band book.Band, random *rand.Rand) ([]byte, book.Multiple, error) {
	slot := slices.Index(pays[:], band.Min)
	if random.IntN(2) == 1 {
		slot = drop.Rows - slot
	}
	return fmt.Appendf(dst, `[{"index":0,"type":"Land","slot":%d}]`, slot), pays[slot], nil
}

// check holds a round's payout to the slot that players will see.
func (pays paytable) check(round book.Round) error {
	slot, err := drop.SlotOf(round.Events)
	if err == nil && pays[slot] != round.Payout {
		return fmt.Errorf("slot %d pays %vx, and the round pays %vx", slot, pays[slot], round.Payout)
	}
	return err
}
