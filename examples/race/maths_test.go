package main

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"example.com/downbeat/book"
	"example.com/downbeat/examples/race/internal/round"
)

func TestARoundMustPayWhatItsOrderEarns(t *testing.T) {
	const order = `"red","orange","yellow","green","cyan","blue","purple","white"`
	events := func(order string) string { return `[{"index":0,"type":"Finish","order":[` + order + `]}]` }
	for _, c := range []struct {
		bet    bet
		events string
		payout book.Multiple
		want   string
	}{
		{bet{"red", 1, 770}, events(order), 770, ""},
		{bet{"orange", 1, 770}, events(order), 0, ""},
		{bet{"yellow", 3, 260}, events(order), 260, ""},
		{bet{"red", 1, 770}, events(order), 0, "red is in place 1, which pays 7.7x, and the round pays 0x"},
		{bet{"green", 3, 260}, events(order), 260, "green is in place 4, which pays 0x"},
		{bet{"red", 1, 770}, events(`"red"`), 770, "the order has 1 colours"},
		{bet{"red", 1, 770}, events(strings.Replace(order, "white", "red", 1)), 770, "the order lacks white"},
		{bet{"red", 1, 770}, events(strings.Replace(order, "white", "pink", 1)), 770, `has "pink", which is no marble's`},
		{bet{"red", 1, 770}, strings.Replace(events(order), "order", "Order", 1), 770, "a round is one event"},
		{bet{"red", 1, 770}, `[]`, 0, "a round is one event"},
	} {
		err := c.bet.check(book.Round{Payout: c.payout, Events: []byte(c.events)})
		if (err == nil) != (c.want == "") || err != nil && !strings.Contains(err.Error(), c.want) {
			t.Errorf("%+v: %v", c, err)
		}
	}
}

// Wherever the backed marble ends, any two others are as likely in one pair of the other places as in any other.
func TestTheOtherMarblesPlacesHaveNoPattern(t *testing.T) {
	const rounds, pairs = 30_000, 7 * 6
	b, random := bet{"cyan", 3, 260}, rand.New(rand.NewPCG(1, 2))
	for _, band := range b.bands() {
		counts := map[[3]int]float64{}
		for nth := range rounds {
			events, payout, _ := b.build(nil, band, nth, rounds, random)
			order, err := round.Read(events)
			if err != nil || payout != band.Max {
				t.Fatalf("%s pays %v: %v", events, payout, err)
			}
			counts[[3]int{order.Place("cyan"), order.Place("red"), order.Place("white")}]++
		}
		cells, chiSquared := float64(band.Share)*pairs, 0.0
		for _, count := range counts {
			chiSquared += (count - rounds/cells) * (count - rounds/cells) / (rounds / cells)
		}
		if float64(len(counts)) != cells || math.Abs(chiSquared-cells) > 4*math.Sqrt(2*cells) {
			t.Errorf("the band of %vx has %d of %v cases, and a chi-squared of %.0f", band.Max, len(counts), cells, chiSquared)
		}
	}
}

func TestABadBetIsRefusedByName(t *testing.T) {
	for edit, want := range map[[2]string]string{
		{"places = 3", "places = 8"}:    "bet place: places is 8",
		{"places = 1", ""}:              "bet win: places is 0",
		{`name = "win"`, ""}:            "a bet has no name",
		{"pays = 7.7", "pays = 20"}:     "bet win: at an RTP of 0.965 an even race pays 7.72, and pays = 20 is too far",
		{"rounds = 1250", "rounds = 2"}: "rounds is 2, and must be at least 8",
		{"pays = 7.7", ""}:              "bet win: pays must be more than 0",
	} {
		_, err := load([]byte(strings.Replace(defaultSettings, edit[0], edit[1], 1)))
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want %q, got %v", want, err)
		}
	}
}
