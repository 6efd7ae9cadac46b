package app

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"

	"example.com/downbeat/book"
)

// Checking every round would keep someone waiting, so generating and serving take a sample.
const (
	sampleOfBand = 50
	sampleOfMode = 500
)

// checkedDesign holds the first rounds that are built in each band to the game's rules, so that a slip in Build writes no books.
func (m Mode) checkedDesign() book.Design {
	design := m.Design
	build := design.BuildNth
	if build == nil && design.Build == nil {
		return design // which generating refuses
	}
	if build == nil {
		build = func(dst []byte, band book.Band, _, _ int, random *rand.Rand) ([]byte, book.Multiple, error) {
			return m.Design.Build(dst, band, random)
		}
	}
	design.BuildNth = func(dst []byte, band book.Band, nth, of int, random *rand.Rand) ([]byte, book.Multiple, error) {
		events, payout, err := build(dst, band, nth, of, random)
		if err == nil && nth < sampleOfBand {
			err = m.checkBuilt(book.Round{Payout: payout, Events: events})
		}
		return events, payout, err
	}
	return design
}

func (m Mode) checkBuilt(round book.Round) error {
	if !json.Valid(round.Events) {
		return errors.New("its events are not JSON")
	}
	if m.Check == nil {
		return nil
	}
	round.Text = round.AppendJSON(nil)
	return m.Check(round)
}

// spotCheck holds the first rounds of each mode to the game's rules, which may have changed since the books were made.
func (f folder) spotCheck() error {
	for _, mode := range f.modes {
		check, _ := f.checkOf(mode)
		if check == nil {
			continue
		}
		for round, err := range mode.Rounds() {
			if err != nil || round.Line > sampleOfMode {
				break // the server reports a damaged file
			}
			if err := check(round); err != nil {
				return fmt.Errorf("the books do not follow this build's rules: %w", book.Fault{Path: mode.EventsPath, Line: round.Line, Err: err})
			}
		}
	}
	return nil
}
