package tops

import (
	"strings"

	"example.com/downbeat/app"
	"example.com/downbeat/book"
	"example.com/downbeat/internal/games/tops/math/measure"
	"example.com/downbeat/internal/games/tops/math/rules"
	"example.com/downbeat/internal/games/tops/math/script"
	"example.com/downbeat/internal/games/tops/math/settings"
)

func load(text []byte) (app.Maths, error) {
	s, err := settings.Parse(text)
	if err != nil {
		return app.Maths{}, err
	}
	modes, err := s.Modes()
	maths := app.Maths{
		Seed: uint64(s.Seed), Rules: describeRules(s), OtherMode: otherMode,
		Rates: map[string]func([]byte) (int, int){"aim": measure.Aim},
		// In full, since a key that is left out would follow the defaults of a later release.
		Restate: func(names []string) []byte { return s.Only(names...).Text() },
	}
	for _, mode := range modes {
		maths.Modes = append(maths.Modes, app.Mode{
			Design: mode.Design, Check: mode.Builder.Verify, Details: details(mode.Design.Name, mode.Builder.Player, mode.Builder.Tops),
		})
	}
	return maths, err
}

// details gives a mode's format as its name less the archetype: duel for duel_attack.
func details(name string, player script.Archetype, tops int) map[string]any {
	format := strings.TrimSuffix(strings.ToLower(name), "_"+strings.ToLower(player.String()))
	return map[string]any{"format": format, "archetype": player.String(), "tops": tops}
}

func otherMode(name string, first book.Round) (map[string]any, error) {
	round, err := script.ParseEvents(first.Events)
	if err != nil {
		return nil, err
	}
	return details(name, round.Tops[script.Player].Archetype, len(round.Tops)), nil
}

func finishers() app.Kinds {
	return app.Kinds{
		Name: "finisher", JSONKey: "finishers", Values: measure.FinisherNames(),
		Of: func(_ string, events []byte) string { return measure.FinisherName(events) },
	}
}

// pageRules is what a player may want to know of the settings.
type pageRules struct {
	Paytable      map[string]int32     `json:"paytable"`
	Builds        map[string]pageBuild `json:"builds"`
	Step          float64              `json:"step"`
	StepsEvery    int32                `json:"stepsEvery"`
	Bounty        float64              `json:"bounty"`
	Most          float64              `json:"most"`
	FullEnergy    int32                `json:"fullEnergy"`
	FalterPercent int32                `json:"falterPercent"`
}

// pageBuild is what sets an archetype apart. Its odds are left out, as dice are loaded and rounds are weighed.
type pageBuild struct {
	Power  int32 `json:"power"`
	Strike int32 `json:"strike"`
	Guard  int32 `json:"guard"`
	Energy int32 `json:"energy"`
}

func describeRules(s settings.Settings) pageRules {
	described := pageRules{
		Paytable: map[string]int32{}, Builds: map[string]pageBuild{},
		Step: s.Multiplier.Step, StepsEvery: s.Multiplier.StepsEvery, Bounty: s.Multiplier.Bounty, Most: s.Multiplier.Most,
		FullEnergy: s.Fight.FullEnergy, FalterPercent: s.Fight.FalterPercent,
	}
	for finisher, factor := range s.Paytable.List() {
		described.Paytable[script.Finisher(finisher).String()] = factor
	}
	a := s.Archetypes
	for archetype, b := range [script.Archetypes]rules.Build{a.Attack, a.Balance, a.Stamina, a.Defense} {
		described.Builds[script.Archetype(archetype).String()] = pageBuild{
			Power: b.PowerRPM, Strike: b.StrikeRPM, Guard: b.GuardPercent, Energy: b.Energy,
		}
	}
	return described
}
