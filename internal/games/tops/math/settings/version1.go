package settings

import (
	_ "embed"
	"fmt"
	"regexp"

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

//go:embed version1.toml
var defaults1 []byte

func decodeVersion1(text []byte) (Settings, error) {
	var file version1
	if err := tomlfile.Decode(defaults1, &file, 1); err != nil {
		return Settings{}, err
	}
	defaultFormats := file.Formats
	file.Formats = nil // a file's replace the default ones, and do not merge with them
	err := tomlfile.Decode(text, &file, 1)
	// A line that only the latest version can read is one of its own.
	if err != nil && placeOf(err) != placeOf(tomlfile.Decode(text, new(Settings), version)) {
		err = fmt.Errorf("%w. That is for version 2 of the settings, and this file has version 1 or none: "+
			"write version = 2 at its top", err)
	}
	if err != nil {
		return Settings{}, err
	}
	if file.Formats == nil {
		file.Formats = defaultFormats
	}
	return file.upgrade()
}

// placeOf returns the line that an error from decoding starts with, or "".
func placeOf(err error) string { return linePrefix.FindString(fmt.Sprint(err)) }

var linePrefix = regexp.MustCompile(`^line \d+`)

func (v version1) upgrade() (s Settings, fault error) {
	c := checker{fault: &fault}
	s = Settings{
		Version: v.Version, Seed: v.Seed, Rounds: v.Rounds, Mechanics: v.Mechanics,
		RTP:              book.Exactly(c.figure("rtp", &v.RTP, 0.01, 2)),
		RoundChanceLimit: c.figure("roundChanceLimit", &v.RoundChanceLimit, 0.001, 1),
	}
	for _, format := range v.Formats {
		s.Formats = append(s.Formats, format.upgrade(c.format(format.Name)))
	}
	return s, fault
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
