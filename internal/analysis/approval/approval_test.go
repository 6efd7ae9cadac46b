package approval_test

import (
	"math"
	"testing"

	"example.com/downbeat/book"
	"example.com/downbeat/internal/analysis/approval"
)

func TestEachDefaultRuleOnAWildBook(t *testing.T) {
	base := book.Describe([]book.Row{{Weight: 8000}, {Weight: 1994, Payout: 105}, {Weight: 5, Payout: 5000}, {Weight: 1, Payout: 1_000_000}}, 100)
	bonus := book.Describe([]book.Row{{Weight: 1, Payout: 9600}}, 10_000)
	rules, err := approval.Read("")
	if err != nil {
		t.Fatal(err)
	}
	const rtp = (1994*1.05 + 250 + 10_000) / 10_000
	std := math.Sqrt((1994*1.05*1.05+5*2500+1e8)/10_000 - rtp*rtp)
	type verdict struct {
		value  float64
		passes bool
	}
	wanted := []verdict{
		{rtp, false},
		{rtp - 0.96, false},
		{1, true},
		{1, true},
		{10_000, true},
		{1e-4, true},
		{0.2, true},
		{std, true},
		{1, false},
		{11, false},
		{0.8, false},
		{10_000, true},
		{1, true},
		{std, false},
		{1025.42, false},
		{1025.42, true},
		{1.025, false},
		{1, false},
		{2.025, false},
		{1e-4, true},
		{1e-4, true},
		{0, true},
		{0, true},
		{0, true},
	}
	if len(wanted) != len(rules.Rules) {
		t.Fatalf("there are %d rules", len(rules.Rules))
	}
	for i, rule := range rules.Rules {
		if got := rule.Judge([]book.Stats{base, bonus})[0]; math.Abs(got.Value-wanted[i].value) > 1e-9 || got.Passes != wanted[i].passes {
			t.Errorf("%s: got %+v, want %+v", rule.Name, got, wanted[i])
		}
	}
	if onTheBound := rules.Rules[0].Judge([]book.Stats{{RTP: 0.96 - 1e-13}}); !onTheBound[0].Passes {
		t.Error("an RTP weighed to 0.96 fails")
	}
}
