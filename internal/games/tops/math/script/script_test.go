package script_test

import (
	"reflect"
	"strings"
	"testing"

	"example.com/downbeat/internal/games/tops/fixture"
	"example.com/downbeat/internal/games/tops/math/script"
)

const events = `[{"index":0,"type":"Launch","seed":9007199254740991,"tops":[{"archetype":"Stamina","rpm":5500},{"archetype":"Attack","rpm":4800},{"archetype":"Defense","rpm":5000}]},` +
	`{"index":1,"type":"Clash","time":0.57,"tops":[1,2],"tiers":["Critical","Miss"],"rpm":[4700,900],"energy":[30,0],"combo":[1,0],"outcome":"Over","multiplierAfter":0},` +
	`{"index":2,"type":"Death","time":1.77,"victim":2,"finisher":"Over","multiplierAfter":0},` +
	`{"index":3,"type":"Clash","time":2,"tops":[0,1],"tiers":["Normal","Normal"],"rpm":[5100,0],"outcome":"Normal","multiplierAfter":0.29},` +
	`{"index":4,"type":"Death","time":2.25,"victim":1,"finisher":"Spin","multiplierAfter":1.15}]`

const round = `{"id":3,"payoutMultiplier":115,"events":` + events + `}`

const twoTop = `{"seed":8,"multiplier":0,"opponent":3,"events":[
 {"type":"Clash","time":0.3,"playerTier":1,"opponentTier":2,"outcome":"Normal","playerRpm":4950,"opponentRpm":4400,"multiplierAfter":0.4},
 {"type":"Clash","time":1.0,"playerTier":2,"opponentTier":0,"outcome":"Over","playerRpm":4500,"opponentRpm":4380,"multiplierAfter":0.4},
 {"type":"Clash","time":2.0,"playerTier":0,"opponentTier":1,"outcome":"Burst","playerRpm":4400,"opponentRpm":3000,"multiplierAfter":0.5},
 {"type":"Death","time":2.1,"victimIsPlayer":true,"finisher":"Burst","multiplierAfter":0}]}`

func parse(t *testing.T, text string) *script.Round {
	t.Helper()
	parsed, err := script.Parse([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return parsed
}

func TestARoundIsWrittenAsItWasRead(t *testing.T) {
	if got := string(parse(t, round).AppendEvents(nil)); got != events {
		t.Errorf("got %s", got)
	}
}

func TestHarmlessDifferencesReadTheSame(t *testing.T) {
	for old, changed := range map[string]string{
		`"id":3,`:      `"multiplier":"big","mode":[],"tracks":[[0.1,0.2]],`,
		`"victim":2,`:  `"victim":2.0,"tops":{"x":1},"Time":"late",`,
		`:0.29}`:       `:0.29000000000000004}`,
		`"index":2,`:   `"x":"[[\"{\\","y":{"time":9,"type":"Clash"},"\u0074ime":1.77,"time":9,`,
		`"Spin"`:       `"\u0053pin"`,
		`"index":3,`:   `"note":"` + strings.Repeat("[", 400) + `","x":` + strings.Repeat("[", 297) + strings.Repeat("]", 297) + ",",
		`"time":0.57,`: "\r\n\t\"time\" : 5.7e-1 ,",
	} {
		if got := parse(t, strings.Replace(round, old, changed, 1)); !reflect.DeepEqual(got, parse(t, round)) {
			t.Errorf("%s gave %+v", changed, got)
		}
	}
}

func TestTwoTopForm(t *testing.T) {
	got := parse(t, twoTop)
	if want := []script.Top{{script.Attack, 5000}, {script.Defense, 5000}}; !reflect.DeepEqual(got.Tops, want) {
		t.Errorf("tops %v", got.Tops)
	}
	for i, want := range []script.Beat{
		{Tops: [2]uint8{0, 1}, Tiers: [2]script.Tier{script.Critical, script.Miss}, RPM: [2]int32{4950, 4400}},
		{Tops: [2]uint8{1, 0}, Tiers: [2]script.Tier{script.Normal, script.Miss}, RPM: [2]int32{4380, 4500}},     // the player lost more
		{Tops: [2]uint8{1, 0}, Tiers: [2]script.Tier{script.Critical, script.Normal}, RPM: [2]int32{3000, 4400}}, // the player dies next
	} {
		beat := got.Beats[i]
		if beat.Tops != want.Tops || beat.Tiers != want.Tiers || beat.RPM != want.RPM || int(beat.Event) != i {
			t.Errorf("beat %d is %+v", i, beat)
		}
	}
}

func TestAMalformedRoundNamesTheEventAndTheCause(t *testing.T) {
	for _, bad := range [][4]string{
		{round, round, "", "line 1: not the JSON"},
		{round, round, "[]", "the round is a list of 0"},
		{round, events, "[]", "events is a list of 0"},
		{round, events, "[7]", "event 0: the event is 7"},
		{round, `"payoutMultiplier":115,`, "", "payoutMultiplier is missing"},
		{round, ":115", ":116", "event 4: the multiplier ends on 1.15x, but the round pays 1.16x"},
		{round, `"Launch"`, `"Clash"`, `event 0: type is "Clash", and must be Launch`},
		{round, "740991", "740992", "event 0: seed is"},
		{round, `"Stamina"`, `"Speed"`, `event 0: archetype is "Speed", and must be one of Attack, Balance, Stamina, Defense`},
		{round, `"tops":[1,2]`, `"tops":[1,3]`, "event 1: tops[1] is 3, and must be a number from 0 to 2"},
		{round, `"tops":[1,2]`, `"tops":[2,2]`, "event 1: top 2 clashes with itself"},
		{round, `[4700,900]`, `[4700]`, "event 1: rpm is a list of 1, and must be a list of 2"},
		{round, `"time":0.57`, `"time":"0.57"`, `event 1: time is "0.57"`},
		{round, `"time":2.25`, `"time":1e9`, "event 4: time is 1e9, and must be a number from 0 to 600"},
		{round, `"time":2,`, `"time":1.5,`, "event 3: time falls from 1.77 s to 1.5 s"},
		{round, `"time":1.77`, `"time":1.771`, "event 2: top 2 goes out by Over with no killing blow"},
		{round, `"tops":[1,2]`, `"tops":[2,1]`, "event 2: top 2 goes out by Over with no killing blow"},
		{round, `"tops":[0,1]`, `"tops":[0,2]`, "event 3: top 2 clashes after its death"},
		{round, `"victim":1`, `"victim":2`, "event 4: top 2 dies a second time"},
		{round, `"victim":1`, `"victim":0`, "event 4: the multiplier is 1.15x, and must be 0"},
		{round, ":0.29", ":0.295", "event 3: multiplierAfter is 0.295, and must be a whole number of hundredths"},
		{round, `5000}]`, `5000},{"archetype":"Attack","rpm":1}]`, "event 4: the round ends here with 2 tops alive"},
		{round, `1.15}]`, `1.15},{"type":"Death","time":3,"victim":0,"finisher":"Spin","multiplierAfter":0}]`, "event 5: the fight is already over"},
		{round, `"time":2.25`, `"time":NaN`, "line 1: not the JSON of one round: invalid character 'N'"},
		{round, `"id":3`, `"id":` + strings.Repeat("[", 400) + strings.Repeat("]", 400), "nested more than 300 deep"},
		{twoTop, `"multiplier":0,`, "", "multiplier is missing"},
		{twoTop, `"opponent":3`, `"opponent":4`, "opponent is 4"},
		{twoTop, `"opponentTier":0`, `"opponentTier":3`, "event 1: opponentTier is 3"},
		{twoTop, `"victimIsPlayer":true,`, "", "event 3: victimIsPlayer is missing"},
		{twoTop, `"time":2.0,`, `"time":2.0,,`, "line 4: not the JSON"},
	} {
		_, err := script.Parse([]byte(strings.Replace(bad[0], bad[1], bad[2], 1)))
		if err == nil || !strings.Contains(err.Error(), bad[3]) {
			t.Errorf("got %v, want %s", err, bad[3])
		}
	}
}

func BenchmarkParse(b *testing.B) {
	text := fixture.Generated(4, 1).AppendEvents(nil)
	b.SetBytes(int64(len(text)))
	for b.Loop() {
		if _, err := script.ParseEvents(text); err != nil {
			b.Fatal(err)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add([]byte(round))
	f.Add([]byte(twoTop))
	f.Fuzz(func(t *testing.T, text []byte) {
		parsed, err := script.Parse(text)
		if err != nil {
			return
		}
		again, err := script.ParseEvents(parsed.AppendEvents(nil))
		if err != nil || again.Payout() != parsed.Payout() {
			t.Errorf("what was accepted does not read back: %v", err)
		}
	})
}
