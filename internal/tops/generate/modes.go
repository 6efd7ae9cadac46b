// Package generate builds the top game's books, tail first: given a band of
// payouts, it constructs a fight that the rules make land in that band.
package generate

import (
	"math/big"
	"math/rand/v2"
	"strings"

	"example.com/downbeat/book"
	"example.com/downbeat/internal/tops/rules"
	"example.com/downbeat/internal/tops/script"
)

// The default books.
const (
	DefaultSeed   = 1
	DefaultRounds = 10_000
)

// format is a kind of fight. Each is a mode four times over, once for each
// archetype that the player can pick.
type format struct {
	name         string
	tops         int
	hitRate      *big.Rat
	maxWinChance *big.Rat
	bands        []book.Band
}

// formats gives chances per million, close enough to the target that weighing
// hardly moves them. Shares favour rare bands, so that big wins do not repeat.
func formats() []format {
	band := func(least, most book.Multiple, share uint16, chance uint32) book.Band {
		return book.Band{Min: least, Max: most, Share: share, Chance: chance}
	}
	return []format{
		{"duel", 2, big.NewRat(30, 100), big.NewRat(1, 10_000), []book.Band{
			band(0, 0, 40, 700_000),
			band(50, 90, 4, 30_000),
			band(100, 190, 14, 115_000),
			band(200, 390, 14, 95_000),
			band(400, 790, 11, 42_000),
			band(800, 1590, 7, 13_500),
			band(1600, 3190, 5, 3_400),
			band(3200, 6390, 3, 800),
			band(6400, 9990, 1, 200),
			band(10000, 10000, 1, 100),
		}},
		{"melee", 4, big.NewRat(22, 100), big.NewRat(1, 5_000), []book.Band{
			band(0, 0, 42, 780_000),
			band(100, 190, 11, 66_000),
			band(200, 390, 14, 85_000),
			band(400, 790, 13, 46_000),
			band(800, 1590, 9, 16_500),
			band(1600, 3190, 5, 4_700),
			band(3200, 6390, 3, 1_250),
			band(6400, 9990, 2, 350),
			band(10000, 10000, 1, 200),
		}},
		{"royale", 4, big.NewRat(10, 100), big.NewRat(1, 1_000), []book.Band{
			band(0, 0, 46, 900_000),
			band(100, 190, 3, 6_000),
			band(200, 390, 9, 28_000),
			band(400, 790, 12, 33_000),
			band(800, 1590, 11, 20_000),
			band(1600, 3190, 8, 8_200),
			band(3200, 6390, 6, 2_900),
			band(6400, 9990, 3, 900),
			band(10000, 10000, 2, 1_000),
		}},
	}
}

// Designs returns the twelve modes of the default game.
func Designs(roundsPerMode int) []book.Design {
	defaults := rules.Default()
	var designs []book.Design
	for _, format := range formats() {
		for player := range script.Archetypes {
			builder := Builder{Rules: &defaults, Player: player, Tops: format.tops}
			designs = append(designs, book.Design{
				Name:   format.name + "_" + strings.ToLower(player.String()),
				Cost:   100,
				Rounds: roundsPerMode,
				Bands:  format.bands,
				Target: book.Target{RTP: big.NewRat(965, 1000), HitRate: format.hitRate, MaxWinChance: format.maxWinChance},
				Build:  builder.appendRound,
			})
		}
	}
	return designs
}

func (b Builder) appendRound(dst []byte, band book.Band, random *rand.Rand) ([]byte, book.Multiple, error) {
	round, err := b.Build(script.Hundredths(band.Min), script.Hundredths(band.Max), random)
	if err != nil {
		return nil, 0, err
	}
	return round.AppendEvents(dst), book.Multiple(round.Payout()), nil
}
