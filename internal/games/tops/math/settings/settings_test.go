package settings_test

import (
	"fmt"
	"reflect"
	"runtime"
	"strings"
	"testing"

	"example.com/downbeat/book"
	"example.com/downbeat/internal/games/tops/math/settings"
)

// nudge changes every number within a value by a little.
func nudge(v reflect.Value) {
	switch v.Kind() {
	case reflect.Int32, reflect.Int64:
		v.SetInt(v.Int() + 1)
	case reflect.Struct:
		for _, field := range v.Fields() {
			nudge(field)
		}
	}
}

func TestTheFileHoldsEverySetting(t *testing.T) {
	changed := settings.Default()
	nudge(reflect.ValueOf(&changed).Elem())
	changed.Rounds, changed.RTP, changed.RoundChanceLimit = 77, book.Range{Min: "96%", Max: "0.9612345678"}, "1/2"
	changed.Multiplier = settings.Multiplier{Step: 0.05, Bounty: 0.15, Most: 20, MostInALoss: 3, StepsEvery: 2}
	changed.Formats = []settings.Format{{
		Name: "trio", Tops: 3, RTP: book.Exactly("0.5"), HitRate: book.Range{Max: "1/3"}, MaxWinChance: book.Exactly("1e-6"),
		Std: book.Range{Min: "8"}, RoundChanceLimit: "0.1", RiskStars: 3,
		Groups: []book.Group{
			{Name: `it's "big"`, Payout: book.Range{Min: "10"}, RTP: book.Exactly("0.2"), Kind: "Over"},
			{Name: "others", Event: "Clash", Chance: book.Exactly("1")},
		},
		Bands: []settings.Band{{Share: 1, Chance: "1/7", Hold: true}},
	}}
	for _, want := range []settings.Settings{settings.Default(), changed} {
		if got, err := settings.Parse(want.Text()); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%v from\n%s", err, want.Text())
		}
	}
}

func TestWhatIsLeftOutKeepsItsDefault(t *testing.T) {
	want := settings.Default()
	want.RTP, want.Archetypes.Stamina.Odds.Miss = book.Range{Max: "0.96"}, 5
	got, err := settings.Parse([]byte("Version = 2\r\nRTP = { max = 0.96 }\r\n[archetypes.stamina]\r\nodds = { miss = 5 }"))
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v", got, err)
	}
}

// refuses takes changes to a sound file: the text to replace, its replacement, and the error that must come of it.
func refuses(t *testing.T, sound []byte, changes [][3]string) {
	t.Helper()
	for _, bad := range changes {
		s, err := settings.Parse([]byte(strings.Replace(string(sound), bad[0], bad[1], 1)))
		if err == nil {
			s.Rounds = min(s.Rounds, 20)
			err = s.Generate(t.Context(), t.TempDir(), book.Options{})
		}
		if err == nil || !strings.Contains(err.Error(), bad[2]) {
			t.Errorf("%s: got %v, want %s", bad[1], err, bad[2])
		}
	}
}

func TestBadTargetsGiveTheReason(t *testing.T) {
	const sound = "version = 2\n[[formats]]\nname = 'duel'\ntops = 2\nplayers = ['attack']\nhitRate = '1/4'"
	with := func(lines, message string) [3]string { return [3]string{"'1/4'", "'1/4'\n" + lines, message} }
	refuses(t, []byte(sound), [][3]string{
		{"version = 2", "version = 3\nnovelty = 1", "version 3, from a later release"},
		{"version = 2", "version = 2\nrtp = 96.5", "rtp is 96.5: it must be from 0 to 2"},
		{"version = 2", "version = 2\nroundChanceLimit = 0", "roundChanceLimit is 0, and must be from 0.001 to 1"},
		{"'1/4'", "25", "format duel: hitRate is 25: it must be from 0 to 1"},
		{"'1/4'", "'1 of 4'", `line 6, "hitRate = '1 of 4'"`},
		with("std = { min = 12, max = 8 }", "its min, 12, is above its max, 8"),
		with("riskStars = 1", "riskStars is 1, and must be 2 or 3"),
		with("maxWin = 5000", "times the paytable's best factor; under [paytable], burst = 200"),
		with("maxWin = 99.9", "no finisher can reach the band from 99.9x to 99.9x"),
		with("maxWin = 50\nbands = [{ min = 0, max = 0, share = 1, chance = 1 }]", "maxWin is 50, and must be left out"),
		with("bands = [{ min = 0, max = 0, share = 1, hold = true }]", "band 1: chance is 0, and must be from 1e-09 to 1"),
		with("bands = []", "bands is empty"),
		with("[[formats.groups]]\nname = 'x'\nkind = 'Smash'", `group "x": the kind "Smash" is not one of Spin`),
	})
}

func TestTheKeysOfVersion2AskForIt(t *testing.T) {
	const sound, advice = "seed = 1\n[[formats]]\nname = 'duel'\ntops = 2", "write version = 2"
	refuses(t, []byte(sound), [][3]string{
		{"seed = 1", "rtp = '96.5%'", advice},
		{"tops = 2", "hitRate = { min = 0.2 }", advice},
		{"tops = 2", "std = 10", advice},
		{"tops = 2", "maxWin = 50\nslip = 1", advice},
		{"tops = 2", "bands = [{ hold = true }]", advice},
		{"tops = 2", "[[formats.groups]]", advice},
		{"seed = 1", "seed = 1", "bands is empty"},
		{"seed = 1", "version = 0", "version is 0, and must be from 1 to 2"},
	})
	if _, err := settings.Parse([]byte("slip = 1")); err == nil || strings.Contains(err.Error(), advice) {
		t.Errorf("a key of neither version gave %v", err)
	}
}

func TestBadSettingsGiveTheReasonAndTheRange(t *testing.T) {
	version1, err := settings.Parse(nil)
	if err != nil {
		t.Fatal(err)
	}
	refuses(t, version1.Text(), [][3]string{
		{"rtp = 0.965", "rpt = 0.965", `line 7: unknown key "rpt"; the keys there are version, seed, rounds, rtp,`},
		{"hitRate = 0.3", "hit_rate = 0.3", "the keys there are name, tops, players, cost, rtp, hitRate,"},
		{"frictionRPM", "friction", "the keys there are frictionRPM,"},
		{"share = 40", "shar = 40", "the keys there are min, max, share, chance"},
		{"rtp = 0.965", "rtp = 96.5", "rtp is 96.5, and must be from 0.01 to 2"},
		{"rtp = 0.965", "rtp = nan", "rtp is NaN"},
		{"rtp = 0.965", "rtp = 0,965", `line 7, "rtp = 0,965`},
		{"rtp = 0.965", `rtp = "0.965"`, "the value must be a number"},
		{"burst = 4", "burst = 4.5", "the value must be a whole number"},
		{"powerRPM = 5500", "powerRPM = 0", "archetypes.stamina.powerRPM is 0, and must be from 100 to 100000"},
		{"most = 25", "most = 25.05", "multiplier.most is 25.05, and must be from 0.1 to 10000, in steps of 0.1"},
		{"burst = 4", "burst = 3", "Burst pays 2.1x to 75x in steps of 0.3x"},
		{"min =   2,", "min = 1.5,", "format duel: band 4: min is 1.5, and must be from 1.91"},
		{"tops = 2", "tops = 5", "format duel: tops is 5, and must be from 2 to 4"},
		{`"melee"`, `"DUEL"`, "the mode DUEL_attack is there twice"},
		{`"melee"`, `"../x"`, "a format's name"},
		{`"attack"`, `"speed"`, `"speed" is not one of Attack`},
		{"rounds = 10000", "rounds = 3", "rounds is 3, and must be from 10"},
		{"hitRate = 0.3", "hitRate = 0.005", "RTP of 0.965 is out of reach: these payouts, with a hit rate of 0.005, with a maximum win's chance of 0.0001, allow 0.01245 to 0.49951"},
		{"hitRate = 0.3", "hitRate = 0.00001", "must be above 0 and at most the hit rate"},
		{"longestSeconds = 25", "longestSeconds = 9", "went on past 9 s"},
	})
}

func TestALongNameIsNotRepeatedForEachBandAndPlayer(t *testing.T) {
	const mostBytes = 20 << 20
	text := fmt.Appendf(nil, "[[formats]]\nname = %q\nbands = [%s]\nplayers = [%s]",
		strings.Repeat("x", 100_000), strings.Repeat("{},", 500), strings.Repeat(`"",`, 500))
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	_, err := settings.Parse(text)
	runtime.ReadMemStats(&after)
	if allocated := after.TotalAlloc - before.TotalAlloc; allocated > mostBytes || !strings.Contains(fmt.Sprint(err), "a format's name") {
		t.Errorf("allocated %d MiB, and got %.200v", allocated>>20, err)
	}
}
