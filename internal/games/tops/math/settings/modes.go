package settings

import (
	"cmp"
	"context"
	"fmt"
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

// Modes checks the settings, and returns the modes that they describe.
func (s Settings) Modes() ([]Mode, error) {
	var fault error
	file := checker{fault: &fault}
	file.whole("version", int32(s.Version), 1, version)
	rules := s.rules(file)
	if len(s.Formats) == 0 {
		file.refuse("formats", "empty", "a list of at least one")
	}

	var modes []Mode
	taken := map[string]bool{}
	for _, format := range s.Formats {
		c := file.format(format.Name)
		if fault != nil {
			return nil, fault
		}
		c.whole("tops", format.Tops, 2, script.MaxTops)
		builder := generate.Builder{Rules: rules, Tops: int(format.Tops)}
		design := book.Design{
			Cost: book.Multiple(c.multiple("cost", *cmp.Or(format.Cost, new(1.0)), 1, 1, 100_000*100)), Rounds: s.Rounds,
			Bands: format.bands(c),
		}
		targets := s.targets(c, format)
		for _, builder.Player = range format.players(c) {
			design.Name = format.modeName(builder.Player)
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
			modes = append(modes, s.complete(design, targets, builder))
		}
	}
	return modes, fault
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
			c.report(fmt.Errorf("the player %w", err))
		}
		players = append(players, player)
	}
	return players
}

func playerName(player script.Archetype) string { return strings.ToLower(player.String()) }

func (f Format) modeName(player script.Archetype) string { return f.Name + "_" + playerName(player) }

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
