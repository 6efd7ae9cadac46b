package settings

import (
	"fmt"

	"example.com/downbeat/book"
	"example.com/downbeat/internal/support/tomlfile"
)

// version1 is a file of that version, whose figures are plain numbers.
type version1 struct {
	Version               int
	Seed                  int64
	Rounds                int
	RTP, RoundChanceLimit float64
	Mechanics
	Formats []format1
}

type format1 struct {
	Name                             string
	Tops                             int32
	Players                          []string
	Cost, RTP, HitRate, MaxWinChance *float64
	Bands                            []struct {
		Min, Max float64
		Share    int32
		Chance   float64
	}
}

func decodeVersion1(text []byte) (Settings, error) {
	s := Default()
	s.Formats[0].Bands[1].Min = 0.5 // its wins may build less than those of version 2
	file := version1{Version: 1, Seed: s.Seed, Rounds: s.Rounds, RTP: 0.965, RoundChanceLimit: 0.01, Mechanics: s.Mechanics}
	err := tomlfile.Decode(text, &file, 1)
	if err != nil && tomlfile.Decode(text, new(Settings), version) == nil {
		return s, fmt.Errorf("%w. That is for version 2 of the settings, and this file has version 1 or none: "+
			"write version = 2 at its top", err)
	} else if err != nil {
		return s, err
	}

	c := checker{fault: &err}
	s.Version, s.Seed, s.Rounds, s.Mechanics = file.Version, file.Seed, file.Rounds, file.Mechanics
	s.RTP = book.Exactly(c.figure("rtp", &file.RTP, 0.01, 2))
	s.RoundChanceLimit = c.figure("roundChanceLimit", &file.RoundChanceLimit, 0.001, 1)
	if file.Formats != nil {
		s.Formats = []Format{}
	}
	for _, format := range file.Formats {
		s.Formats = append(s.Formats, format.upgrade(c.format(format.Name)))
	}
	return s, err
}

func (f format1) upgrade(c checker) Format {
	format := Format{
		Name: f.Name, Tops: f.Tops, Players: f.Players, Cost: f.Cost,
		RTP:          book.Exactly(c.figure("rtp", f.RTP, 0.01, 2)),
		HitRate:      book.Exactly(c.figure("hitRate", f.HitRate, 0, 1)),
		MaxWinChance: book.Exactly(c.figure("maxWinChance", f.MaxWinChance, 0, 1)),
	}
	for i, band := range f.Bands {
		chance := c.inBand(i).figure("chance", &band.Chance, leastBandChance, 1)
		format.Bands = append(format.Bands, Band{Min: band.Min, Max: band.Max, Share: band.Share, Chance: chance})
	}
	return format
}

// version1Target takes targets that version 1 can state: each is one figure, or none.
func version1Target(t book.Targets) (target book.Target) {
	target.RTP, _ = t.RTP.Min.Rat()
	target.HitRate, _ = t.HitRate.Min.Rat()
	target.MaxWinChance, _ = t.MaxWinChance.Min.Rat()
	target.RoundChanceLimit, _ = t.RoundChanceLimit.Rat()
	return target
}
