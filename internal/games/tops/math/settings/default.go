package settings

import (
	"example.com/downbeat/book"
	"example.com/downbeat/internal/games/tops/math/rules"
)

// Default returns the settings of the default game. Its chances are close
// enough to the targets that weighing hardly moves them, and its shares favour
// rare bands, so that big wins do not repeat.
//
// Files of the latest version fall back on these, so a change to them needs a new version.
func Default() Settings {
	return Settings{
		Version: version, Seed: 1, Rounds: 10_000, RTP: book.Exactly("0.965"), RoundChanceLimit: "0.01",
		Mechanics: mechanicsOf(rules.Default()),
		Formats: []Format{
			format("duel", 2, "0.3", "0.0001", []Band{
				band(0, 0, 40, "0.7"),
				band(0.7, 0.9, 4, "0.03"),
				band(1, 1.9, 14, "0.126"),
				band(2, 3.9, 14, "0.089"),
				band(4, 7.9, 11, "0.038"),
				band(8, 15.9, 7, "0.0125"),
				band(16, 31.9, 5, "0.0034"),
				band(32, 63.9, 3, "0.0008"),
				band(64, 99.9, 1, "0.0002"),
				band(100, 100, 1, "0.0001"),
			}),
			format("melee", 4, "0.22", "0.0002", []Band{
				band(0, 0, 42, "0.78"),
				band(1, 1.9, 11, "0.0715"),
				band(2, 3.9, 14, "0.083"),
				band(4, 7.9, 13, "0.043"),
				band(8, 15.9, 9, "0.016"),
				band(16, 31.9, 5, "0.0047"),
				band(32, 63.9, 3, "0.00125"),
				band(64, 99.9, 2, "0.00035"),
				band(100, 100, 1, "0.0002"),
			}),
			format("royale", 4, "0.1", "0.001", []Band{
				band(0, 0, 50, "0.9"),
				band(1, 1.9, 3, "0.007"),
				band(2, 3.9, 8, "0.028"),
				band(4, 7.9, 11, "0.033"),
				band(8, 15.9, 10, "0.019"),
				band(16, 31.9, 8, "0.0082"),
				band(32, 63.9, 5, "0.0029"),
				band(64, 99.9, 3, "0.0009"),
				band(100, 100, 2, "0.001"),
			}),
		},
	}
}

func format(name string, tops int32, hitRate, maxWinChance book.Figure, bands []Band) Format {
	return Format{
		Name: name, Tops: tops, Players: []string{"attack", "balance", "stamina", "defense"}, Cost: new(1.0),
		HitRate: book.Exactly(hitRate), MaxWinChance: book.Exactly(maxWinChance), Bands: bands,
	}
}

func band(least, most float64, share int32, chance book.Figure) Band {
	return Band{Min: least, Max: most, Share: share, Chance: chance}
}

func mechanicsOf(r rules.Rules) Mechanics {
	m := Mechanics{
		Paytable: r.Paytable,
		Multiplier: Multiplier{
			Step: times(r.Step), StepsEvery: r.StepsEvery, Bounty: times(r.Bounty),
			Most: times(r.MaxMultiplier), MostInALoss: times(r.MostInALoss),
		},
		Fight: Fight{r.Combat, r.ShortestSeconds, r.LongestSeconds},
	}
	a := &m.Archetypes
	a.Attack, a.Balance, a.Stamina, a.Defense = r.Builds[0], r.Builds[1], r.Builds[2], r.Builds[3]
	return m
}
