package main

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"

	"example.com/downbeat/app"
	"example.com/downbeat/book"
	"example.com/downbeat/examples/race/internal/course"
	"example.com/downbeat/examples/race/internal/round"
)

// load says what a settings file means. This file decides the money, and runs no physics.
func load(text []byte) (app.Maths, error) {
	var s struct {
		Version, Rounds int
		Seed            int64
		RTP             book.Range
		Bets            []struct {
			Name   string
			Places int
			Pays   app.Multiple
		}
	}
	if err := app.DecodeSettings(text, &s, 1); err != nil {
		return app.Maths{}, err
	}
	if s.Rounds < round.Marbles {
		return app.Maths{}, fmt.Errorf("rounds is %d, and must be at least %d for the backed marble to take each place", s.Rounds, round.Marbles)
	}
	maths := app.Maths{Seed: uint64(s.Seed), Rules: map[string]any{"colours": round.Colours(), "course": course.New()}}
	for _, offer := range s.Bets {
		switch {
		case offer.Name == "":
			return app.Maths{}, errors.New("a bet has no name")
		case offer.Places < 1 || offer.Places >= round.Marbles:
			return app.Maths{}, fmt.Errorf("bet %s: places is %d, and must be from 1 to %d", offer.Name, offer.Places, round.Marbles-1)
		case offer.Pays.Multiple == 0:
			return app.Maths{}, fmt.Errorf("bet %s: pays must be more than 0", offer.Name)
		}
		if err := checkEven(offer.Places, offer.Pays.Multiple, s.RTP); err != nil {
			return app.Maths{}, fmt.Errorf("bet %s: %w", offer.Name, err)
		}
		for _, colour := range round.Colours() {
			b := bet{colour, offer.Places, offer.Pays.Multiple}
			maths.Modes = append(maths.Modes, app.Mode{
				Design: book.Design{
					Name: round.Mode(offer.Name, colour), Cost: 100, Rounds: s.Rounds,
					Targets: []book.Targets{{RTP: s.RTP}}, Bands: b.bands(), BuildNth: b.build,
				},
				Check:   b.check,
				Details: map[string]any{"bet": offer.Name, "colour": colour, "places": b.places, "pays": b.pays},
			})
		}
	}
	return maths, nil
}

// checkEven keeps a bet's chance within a twentieth of an even race's. The marbles look equal, and the rules say that they are.
func checkEven(places int, pays book.Multiple, rtp book.Range) error {
	for _, end := range []book.Figure{rtp.Min, rtp.Max} {
		exact, err := end.Rat()
		if err != nil || exact == nil {
			continue // an open end, with which the chance stays even
		}
		share, _ := exact.Float64()
		if even := 100 * share * round.Marbles / float64(places); math.Abs(even/float64(pays)-1) > 0.05 {
			return fmt.Errorf("at an RTP of %v an even race pays %.2f, and pays = %v is too far from that", end, even/100, pays)
		}
	}
	return nil
}

// bet pays if its colour finishes within so many places.
type bet struct {
	colour string
	places int
	pays   book.Multiple
}

// bands are the losses and the wins, with the chances of a fair race.
func (b bet) bands() []book.Band {
	wins, losses := b.places, round.Marbles-b.places
	return []book.Band{
		{Share: uint16(losses), Chance: uint32(losses)},
		{Min: b.pays, Max: b.pays, Share: uint16(wins), Chance: uint32(wins)},
	}
}

// build makes one round for a band. The backed marble takes each of the band's places in turn, and the rest are shuffled.
func (b bet) build(dst []byte, band book.Band, nth, _ int, random *rand.Rand) ([]byte, book.Multiple, error) {
	place := nth % b.places
	if band.Max == 0 {
		place = b.places + nth%(round.Marbles-b.places)
	}
	order := round.Order(round.Colours())
	swap := func(i, j int) { order[i], order[j] = order[j], order[i] }
	random.Shuffle(round.Marbles, swap)
	swap(order.Place(b.colour), place)
	return order.AppendEvents(dst), b.payout(order), nil
}

func (b bet) payout(order round.Order) book.Multiple {
	if order.Place(b.colour) < b.places {
		return b.pays
	}
	return 0
}

// check holds a round's payout to the order that players will see.
func (b bet) check(r book.Round) error {
	order, err := round.Read(r.Events)
	if err == nil && b.payout(order) != r.Payout {
		return fmt.Errorf("%s is in place %d, which pays %vx, and the round pays %vx",
			b.colour, order.Place(b.colour)+1, b.payout(order), r.Payout)
	}
	return err
}
