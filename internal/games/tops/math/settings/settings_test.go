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
	changed.Rounds, changed.RTP, changed.RoundChanceLimit = 77, 0.9612345678, 0.5
	changed.Multiplier = settings.Multiplier{Step: 0.05, Bounty: 0.15, Most: 20, MostInALoss: 3, StepsEvery: 2}
	changed.Formats = []settings.Format{{Name: "trio", Tops: 3, RTP: new(0.5), Bands: []settings.Band{{Share: 1, Chance: 1e-9}}}}
	for _, want := range []settings.Settings{settings.Default(), changed} {
		if got, err := settings.Parse(want.Text()); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%v from\n%s", err, want.Text())
		}
	}
}

func TestWhatIsLeftOutKeepsItsDefault(t *testing.T) {
	want := settings.Default()
	want.RTP, want.Archetypes.Stamina.Odds.Miss = 0.96, 5
	if got, err := settings.Parse([]byte("RTP = 0.96\r\n[archetypes.stamina]\r\nodds = { miss = 5 }")); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestBadSettingsGiveTheReasonAndTheRange(t *testing.T) {
	for _, bad := range [][3]string{
		{"version = 1", "version = 2\nnovelty = 1", "version 2, from a later release"},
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
	} {
		text := strings.Replace(string(settings.Default().Text()), bad[0], bad[1], 1)
		s, err := settings.Parse([]byte(text))
		if err == nil {
			s.Rounds = min(s.Rounds, 20)
			err = s.Generate(t.Context(), t.TempDir(), book.Options{})
		}
		if err == nil || !strings.Contains(err.Error(), bad[2]) {
			t.Errorf("%s: got %v, want %s", bad[1], err, bad[2])
		}
	}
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
