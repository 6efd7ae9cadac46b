// Package guide describes a book folder to the browser game: the modes that it
// can offer, their odds, and the rules that made their rounds.
package guide

import (
	"encoding/json"
	"fmt"
	"strings"

	"example.com/downbeat/book"
	"example.com/downbeat/internal/games/tops/math/rules"
	"example.com/downbeat/internal/games/tops/math/script"
	"example.com/downbeat/internal/games/tops/math/settings"
)

// FileName is where the game looks for its guide.
const FileName = "guide.json"

// Guide is that file. web/src/games/tops/guide.ts reads it.
type Guide struct {
	Version int    `json:"version"`
	Game    string `json:"game"`
	// Modes leaves out any of another game.
	Modes []Mode `json:"modes"`
	// Rules is nil if the folder keeps no settings.
	Rules *Rules `json:"rules"`
}

// Mode is one mode's figures, from its table. Multiples are in hundredths.
type Mode struct {
	Name string `json:"name"`
	// Format is the name less the archetype, as in duel for duel_attack.
	Format       string        `json:"format"`
	Archetype    string        `json:"archetype"`
	Tops         int           `json:"tops"`
	Cost         book.Multiple `json:"cost"`
	RTP          float64       `json:"rtp"`
	HitRate      float64       `json:"hitRate"`
	MaxWin       book.Multiple `json:"maxWin"`
	MaxWinChance float64       `json:"maxWinChance"`
	FirstID      uint64        `json:"firstID"`
	Rounds       int           `json:"rounds"`
}

// Rules is what a player may want to know of the settings.
type Rules struct {
	Paytable      map[string]int32 `json:"paytable"`
	Builds        map[string]Build `json:"builds"`
	Step          float64          `json:"step"`
	StepsEvery    int32            `json:"stepsEvery"`
	Bounty        float64          `json:"bounty"`
	Most          float64          `json:"most"`
	FullEnergy    int32            `json:"fullEnergy"`
	FalterPercent int32            `json:"falterPercent"`
}

// Build is what sets an archetype apart.
type Build struct {
	Power  int32 `json:"power"`
	Strike int32 `json:"strike"`
	Guard  int32 `json:"guard"`
	Aim    int32 `json:"aim"`
	Energy int32 `json:"energy"`
}

// Read describes a folder.
func Read(dir string) (Guide, error) {
	index, err := book.ReadIndex(dir)
	if err != nil {
		return Guide{}, err
	}
	guide := Guide{Version: 1, Game: "downbeat", Modes: []Mode{}}
	for _, files := range index {
		mode, ours, err := describe(files)
		if err != nil {
			return Guide{}, err
		}
		if ours {
			guide.Modes = append(guide.Modes, mode)
		}
	}
	if len(guide.Modes) == 0 {
		return guide, nil // and any settings are another game's too
	}
	kept, found, err := settings.Kept(dir)
	if found {
		guide.Rules = describeRules(kept)
	}
	return guide, err
}

// JSON returns the file's text.
func (g Guide) JSON() []byte {
	text, _ := json.Marshal(g) // it is made of plain values
	return text
}

// describe knows a mode of the top game by its first round.
func describe(files book.Mode) (mode Mode, ours bool, err error) {
	first, err := firstRound(files)
	if err != nil {
		return Mode{}, false, err
	}
	round, notOurs := script.ParseEvents(first.Events)
	if ours = notOurs == nil; !ours {
		return Mode{}, false, nil
	}
	rows, err := files.ReadTable()
	if err != nil {
		return Mode{}, false, err
	}
	stats, archetype := book.Describe(rows, files.Cost), round.Tops[script.Player].Archetype.String()
	return Mode{
		Name: files.Name, Format: strings.TrimSuffix(strings.ToLower(files.Name), "_"+strings.ToLower(archetype)),
		Archetype: archetype, Tops: len(round.Tops), Cost: files.Cost,
		RTP: stats.RTP, HitRate: stats.HitRate, MaxWin: stats.MaxWin().Payout, MaxWinChance: stats.MaxWin().Chance,
		FirstID: first.ID, Rounds: len(rows),
	}, true, nil
}

func firstRound(files book.Mode) (book.Round, error) {
	for round, err := range files.Rounds() {
		return round, err
	}
	return book.Round{}, fmt.Errorf("%s has no rounds", files.EventsPath)
}

func describeRules(s settings.Settings) *Rules {
	described := &Rules{
		Paytable: map[string]int32{}, Builds: map[string]Build{},
		Step: s.Multiplier.Step, StepsEvery: s.Multiplier.StepsEvery, Bounty: s.Multiplier.Bounty, Most: s.Multiplier.Most,
		FullEnergy: s.Fight.FullEnergy, FalterPercent: s.Fight.FalterPercent,
	}
	for finisher, factor := range s.Paytable.List() {
		described.Paytable[script.Finisher(finisher).String()] = factor
	}
	a := s.Archetypes
	for archetype, b := range [script.Archetypes]rules.Build{a.Attack, a.Balance, a.Stamina, a.Defense} {
		described.Builds[script.Archetype(archetype).String()] = Build{
			Power: b.PowerRPM, Strike: b.StrikeRPM, Guard: b.GuardPercent, Aim: 100 - b.Odds.Miss, Energy: b.Energy,
		}
	}
	return described
}
