package settings

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"regexp"
	"strings"

	"example.com/downbeat/book"
	"example.com/downbeat/internal/games/tops/math/generate"
	"example.com/downbeat/internal/games/tops/math/script"
)

// Mode is one mode of the game: its design, and the builder of its rounds.
type Mode struct {
	Design  book.Design
	Builder generate.Builder
}

// fewestLimitedRounds is where the limit on a round's chance starts to hold.
// A smaller book is a trial, with too few losses to share out their chance.
const fewestLimitedRounds = 200

var formatName = regexp.MustCompile(`^[\w-]{1,40}$`)

// Modes checks the settings, and returns the modes that they describe.
func (s Settings) Modes() ([]Mode, error) {
	var fault error
	file := checker{fault: &fault}
	file.whole("version", int32(s.Version), 1, version)
	rules, rtp := s.rules(file), file.ratio("rtp", &s.RTP, 0.01, 2)
	limit := file.ratio("roundChanceLimit", &s.RoundChanceLimit, 0.001, 1)
	if s.Rounds < fewestLimitedRounds || s.RoundChanceLimit == 1 {
		limit = nil
	}
	if len(s.Formats) == 0 {
		file.refuse("formats", "empty", "a list of at least one")
	}

	var modes []Mode
	taken := map[string]bool{}
	for _, format := range s.Formats {
		if !formatName.MatchString(format.Name) {
			file.refuse("a format's name", fmt.Sprintf("%.50q", format.Name), "1 to 40 letters, digits, hyphens and underscores")
			return nil, fault // the name, of any length, would go into each further message
		}
		c := checker{"format " + format.Name + ": ", &fault}
		c.whole("tops", format.Tops, 2, script.MaxTops)
		builder := generate.Builder{Rules: rules, Tops: int(format.Tops)}
		design := book.Design{
			Cost: book.Multiple(c.multiple("cost", *cmp.Or(format.Cost, new(1.0)), 1, 1, 100_000*100)), Rounds: s.Rounds,
			Bands: format.bands(c),
			Target: book.Target{
				RTP: cmp.Or(c.ratio("rtp", format.RTP, 0.01, 2), rtp), RoundChanceLimit: limit,
				HitRate: c.ratio("hitRate", format.HitRate, 0, 1), MaxWinChance: c.ratio("maxWinChance", format.MaxWinChance, 0, 1),
			},
		}
		for _, builder.Player = range format.players(c) {
			design.Name, design.Build = format.modeName(builder.Player), building(builder)
			if taken[strings.ToLower(design.Name)] {
				c.refuse("the mode "+design.Name, "there twice", "there once")
			}
			taken[strings.ToLower(design.Name)] = true
			if fault != nil {
				return nil, fault // the rules may not be fit to ask
			}
			for _, band := range design.Bands {
				if err := builder.CanPay(script.Hundredths(band.Min), script.Hundredths(band.Max)); err != nil {
					return nil, fmt.Errorf("mode %s: %w", design.Name, err)
				}
			}
			modes = append(modes, Mode{design, builder})
		}
	}
	return modes, fault
}

func (f Format) bands(format checker) (bands []book.Band) {
	if len(f.Bands) == 0 {
		format.refuse("bands", "empty", "a list of at least one")
	}
	var next script.Hundredths
	for i, band := range f.Bands {
		const highest = 1_000_000 * 100
		c := checker{fmt.Sprintf("%sband %d: ", format.table, i+1), format.fault}
		least := c.multiple("min", band.Min, 1, next, highest)
		most := c.multiple("max", band.Max, 1, least, highest)
		if least == 0 && most > 0 {
			c.refuse("max", band.Max, "0, as losses are a band of their own")
		}
		c.whole("share", band.Share, 1, math.MaxUint16)
		c.ratio("chance", &band.Chance, 1e-9, 1)
		bands = append(bands, book.Band{Min: book.Multiple(least), Max: book.Multiple(most), Share: uint16(band.Share), Chance: uint32(math.Round(band.Chance * 1e9))})
		next = most + 1
	}
	return bands
}

func (f Format) players(c checker) (players []script.Archetype) {
	if f.Players == nil {
		return []script.Archetype{script.Attack, script.Balance, script.Stamina, script.Defense}
	}
	if len(f.Players) == 0 {
		c.refuse("players", "empty", "a list of at least one")
	}
	for _, name := range f.Players {
		player, err := script.Named(name, script.Archetypes)
		if err != nil {
			*c.fault = cmp.Or(*c.fault, fmt.Errorf("%sthe player %w", c.table, err))
		}
		players = append(players, player)
	}
	return players
}

func playerName(player script.Archetype) string { return strings.ToLower(player.String()) }

func (f Format) modeName(player script.Archetype) string { return f.Name + "_" + playerName(player) }

func building(builder generate.Builder) func([]byte, book.Band, *rand.Rand) ([]byte, book.Multiple, error) {
	return func(dst []byte, band book.Band, random *rand.Rand) ([]byte, book.Multiple, error) {
		round, err := builder.Build(script.Hundredths(band.Min), script.Hundredths(band.Max), random)
		if err != nil {
			return nil, 0, err
		}
		return round.AppendEvents(dst), book.Multiple(round.Payout()), nil
	}
}

// Only returns sound settings, cut down to some of their modes.
func (s Settings) Only(modes ...string) Settings {
	wanted := map[string]bool{}
	for _, mode := range modes {
		wanted[strings.ToLower(mode)] = true
	}
	var kept []Format
	for _, format := range s.Formats {
		players := format.players(checker{fault: new(error)})
		format.Players = nil
		for _, player := range players {
			if wanted[strings.ToLower(format.modeName(player))] {
				format.Players = append(format.Players, playerName(player))
			}
		}
		if format.Players != nil {
			kept = append(kept, format)
		}
	}
	s.Formats = kept
	return s
}

// Generate writes the books, and the settings beside them.
func (s Settings) Generate(ctx context.Context, dir string, options book.Options) error {
	modes, err := s.Modes()
	if err != nil {
		return err
	}
	var designs []book.Design
	for _, mode := range modes {
		designs = append(designs, mode.Design)
	}
	options.Seed, options.Settings = uint64(s.Seed), s.Text()
	return book.Generate(ctx, dir, designs, options)
}
