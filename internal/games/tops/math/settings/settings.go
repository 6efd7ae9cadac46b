// Package settings is the one file that says what the top game's books hold:
// its modes, their targets and bands, the paytable and the archetypes.
package settings

import (
	"cmp"

	"example.com/downbeat/book"
	"example.com/downbeat/internal/games/tops/math/rules"
	"example.com/downbeat/internal/support/tomlfile"
)

// version names the way in which settings become books, so a change to the books
// of the same settings needs a new one. Version 2 has honest odds, and takes all of
// [book.Targets]. A seed gives the same fight in both, so either verifies the other's rounds.
const version = 2

// Settings is the file. settings.toml.tmpl explains each key.
type Settings struct {
	Version          int
	Seed             int64
	Rounds           int
	RTP              book.Range
	RoundChanceLimit book.Figure
	Mechanics
	Formats []Format
}

// Mechanics is how a fight goes, and what it pays.
type Mechanics struct {
	Paytable   rules.ByFinisher
	Multiplier Multiplier
	Fight      Fight
	Archetypes struct{ Attack, Balance, Stamina, Defense rules.Build }
}

// Multiplier is in multiples of the bet.
type Multiplier struct {
	Step, Bounty, Most, MostInALoss float64
	StepsEvery                      int32
}

// Fight is the rules that hold for every archetype.
type Fight struct {
	rules.Combat
	ShortestSeconds, LongestSeconds int32
}

// Format is a kind of fight. It gives a mode for each archetype that the player may pick.
// What is nil or empty is left out of the file.
type Format struct {
	Name    string
	Tops    int32
	Players []string
	Cost    *float64

	// These are as in [book.Targets].
	RTP, HitRate, MaxWinChance, Std book.Range
	RoundChanceLimit                book.Figure
	RiskStars                       int
	Groups                          []book.Group

	// MaxWin stands for the bands, which [Parse] puts in its place.
	MaxWin *float64
	Bands  []Band
}

// Band is a range of payouts.
type Band struct {
	Min, Max float64
	Share    int32
	Chance   book.Figure
	// Hold makes the chance a target, where it would be a starting point.
	Hold bool
}

// Parse reads a file. What it leaves out is as in [Default], except that a file with no version is of version 1.
func Parse(text []byte) (Settings, error) {
	decode := decodeLatest
	if tomlfile.Version(text) < 2 {
		decode = decodeVersion1
	}
	s, err := decode(text)
	if err != nil {
		return Settings{}, err
	}
	_, err = s.Modes()
	return s, err
}

func decodeLatest(text []byte) (Settings, error) {
	s, defaults := Default(), Default()
	s.RTP, s.Formats = book.Range{}, nil // a file's replace the default ones, and do not merge with them
	if err := tomlfile.Decode(text, &s, version); err != nil {
		return Settings{}, err
	}
	s.RTP = cmp.Or(s.RTP, defaults.RTP)
	if s.Formats == nil {
		s.Formats = defaults.Formats
	}
	return s, s.deriveBands()
}
