package settings

import "example.com/downbeat/internal/games/tops/math/rules"

// Default returns the settings of the default game. Its chances are close
// enough to the targets that weighing hardly moves them, and its shares favour
// rare bands, so that big wins do not repeat.
func Default() Settings {
	r := rules.Default()
	everyone := []string{"attack", "balance", "stamina", "defense"}
	s := Settings{
		Version: version, Seed: 1, Rounds: 10_000, RTP: 0.965, RoundChanceLimit: 0.01,
		Paytable: r.Paytable,
		Multiplier: Multiplier{
			Step: float64(r.Step) / 100, StepsEvery: r.StepsEvery, Bounty: float64(r.Bounty) / 100,
			Most: float64(r.MaxMultiplier) / 100, MostInALoss: float64(r.MostInALoss) / 100,
		},
		Fight: Fight{r.Combat, r.ShortestSeconds, r.LongestSeconds},
		Formats: []Format{
			{Name: "duel", Tops: 2, Players: everyone, Cost: new(1.0), HitRate: new(0.3), MaxWinChance: new(0.0001), Bands: []Band{
				{0, 0, 40, 0.7},
				{0.5, 0.9, 4, 0.03},
				{1, 1.9, 14, 0.115},
				{2, 3.9, 14, 0.095},
				{4, 7.9, 11, 0.042},
				{8, 15.9, 7, 0.0135},
				{16, 31.9, 5, 0.0034},
				{32, 63.9, 3, 0.0008},
				{64, 99.9, 1, 0.0002},
				{100, 100, 1, 0.0001},
			}},
			{Name: "melee", Tops: 4, Players: everyone, Cost: new(1.0), HitRate: new(0.22), MaxWinChance: new(0.0002), Bands: []Band{
				{0, 0, 42, 0.78},
				{1, 1.9, 11, 0.066},
				{2, 3.9, 14, 0.085},
				{4, 7.9, 13, 0.046},
				{8, 15.9, 9, 0.0165},
				{16, 31.9, 5, 0.0047},
				{32, 63.9, 3, 0.00125},
				{64, 99.9, 2, 0.00035},
				{100, 100, 1, 0.0002},
			}},
			{Name: "royale", Tops: 4, Players: everyone, Cost: new(1.0), HitRate: new(0.1), MaxWinChance: new(0.001), Bands: []Band{
				{0, 0, 50, 0.9},
				{1, 1.9, 3, 0.006},
				{2, 3.9, 8, 0.028},
				{4, 7.9, 11, 0.033},
				{8, 15.9, 10, 0.02},
				{16, 31.9, 8, 0.0082},
				{32, 63.9, 5, 0.0029},
				{64, 99.9, 3, 0.0009},
				{100, 100, 2, 0.001},
			}},
		},
	}
	a := &s.Archetypes
	a.Attack, a.Balance, a.Stamina, a.Defense = r.Builds[0], r.Builds[1], r.Builds[2], r.Builds[3]
	return s
}
