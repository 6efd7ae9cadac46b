// Package settings is the one file that says what the top game's books hold:
// its modes, their targets and bands, the paytable and the archetypes.
package settings

import (
	"bytes"
	_ "embed"
	"fmt"
	"strconv"
	"text/template"

	"example.com/downbeat/internal/games/tops/math/rules"
	"example.com/downbeat/internal/support/tomlfile"
)

// version also names the way in which a seed becomes a fight, since verifying
// a book repeats that. Changing it for the same settings needs a new version.
const version = 1

// Settings is the file. settings.toml.tmpl explains each key.
type Settings struct {
	Version          int
	Seed             int64
	Rounds           int
	RTP              float64
	RoundChanceLimit float64

	Paytable   rules.ByFinisher
	Multiplier Multiplier
	Fight      Fight
	Archetypes struct{ Attack, Balance, Stamina, Defense rules.Build }
	Formats    []Format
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
type Format struct {
	Name    string
	Tops    int32
	Players []string
	// What is nil is left out of the file.
	Cost, RTP, HitRate, MaxWinChance *float64
	Bands                            []Band
}

// Band is a range of payouts.
type Band struct {
	Min, Max float64
	Share    int32
	Chance   float64
}

// Parse reads a file. What it leaves out is as in [Default].
func Parse(text []byte) (Settings, error) {
	s := Default()
	s.Formats = nil // a file's formats replace the default ones, and do not merge with them
	if err := tomlfile.Decode(text, &s, version); err != nil {
		return Settings{}, err
	}
	if s.Formats == nil {
		s.Formats = Default().Formats
	}
	_, err := s.Modes()
	return s, err
}

//go:embed settings.toml.tmpl
var layout string

// Text returns the file in full, with its comments.
func (s Settings) Text() []byte {
	functions := template.FuncMap{
		"number": func(value float64) string { return strconv.FormatFloat(value, 'f', -1, 64) },
		"key":    func(key string, value any) string { return fmt.Sprintf("%-26s", fmt.Sprint(key, " = ", value)) },
	}
	var text bytes.Buffer
	if err := template.Must(template.New("settings").Funcs(functions).Parse(layout)).Execute(&text, s); err != nil {
		panic(err) // the layout and the type disagree
	}
	return text.Bytes()
}
