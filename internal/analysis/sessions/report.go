package sessions

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"example.com/downbeat/internal/analysis/chart"
	"example.com/downbeat/internal/analysis/report"
)

// Results is one plan's, for some modes. The bankroll may differ between them.
type Results []Result

// Report lays them out. covered says which books they are from.
func (results Results) Report(covered []string) report.Report {
	plan := results[0].plan
	const method = "In each mode %s bet the same until they have played %s, or cannot pay for one more: that is ruin."
	notes := append(slices.Clip(covered),
		fmt.Sprintf(method, report.Count(plan.Players, "simulated player"), report.Count(plan.Rounds, "round")),
		fmt.Sprintf("Rounds are drawn by their weights, from seed %d.", plan.Seed),
		"Each ± is the margin of error in points, at 95% confidence.",
	)
	sections := []report.Section{{Notes: notes}, results.chances(), results.lengths()}
	for _, r := range results {
		sections = append(sections, report.Section{Heading: r.Name, Parts: []report.Section{
			{Pictures: []chart.Picture{chart.Wide(r.survival)}}, {Pictures: []chart.Picture{chart.Wide(r.Balances)}},
		}})
	}
	const title = "Within %s, %s of players are ruined, and %s end in profit"
	ruin, profit := results.span(func(r Result) Estimate { return r.Ruin }), results.span(func(r Result) Estimate { return r.Profit })
	return report.Report{Title: fmt.Sprintf(title, report.Count(plan.Rounds, "round"), ruin, profit), Sections: sections}
}

// Summary returns the same for JSON, with the keys that docs/reports.md lists.
func (results Results) Summary() map[string]any {
	plan := results[0].plan
	return map[string]any{"players": plan.Players, "rounds": plan.Rounds, "seed": plan.Seed, "modes": results}
}

// span gives the least and the most of a chance over the modes.
func (results Results) span(of func(Result) Estimate) string {
	byChance := func(a, b Result) int { return cmp.Compare(of(a).Chance, of(b).Chance) }
	least, most := of(slices.MinFunc(results, byChance)).percent(), of(slices.MaxFunc(results, byChance)).percent()
	if least == most {
		return least
	}
	return least + " to " + most
}

func (results Results) chances() report.Section {
	section := report.Section{
		Heading: "How sessions end, in bets",
		Columns: []string{"Mode", "Bankroll", "Ruined", "In profit", "Ever doubled", "Mean loss", "Median balance", "Best 1% from"},
	}
	for _, r := range results {
		section.Add(r.Name, report.Number(r.Bankroll), r.Ruin.String(), r.Profit.String(), r.Doubled.String(),
			report.Number(math.Round(10*r.MeanLoss)/10), report.Number(r.Balance.Median), report.Number(r.Balance.P99))
	}
	return section
}

func (results Results) lengths() report.Section {
	section := report.Section{
		Heading: "Length and streaks, in rounds",
		Notes: []string{
			"A streak is a session's longest: the median session's, then (in brackets) what 1 session in 100 reaches.",
			"A losing round pays less than it costs, and a dry one pays nothing.",
		},
		Columns: []string{"Mode", "Mean length", "Median length", "Shortest 5% up to", "Losing streak", "Dry streak"},
	}
	streak := func(s Spread) string { return fmt.Sprintf("%s (%s)", report.Number(s.Median), report.Number(s.P99)) }
	for _, r := range results {
		section.Add(r.Name, report.Number(math.Round(r.Length.Mean)), report.Number(r.Length.Median), report.Number(r.Length.P5),
			streak(r.LosingStreak), streak(r.DryStreak))
	}
	return section
}

func (e Estimate) percent() string { return fmt.Sprintf("%.1f%%", 100*e.Chance) }

// String never shows a margin of 0, as no simulation has one.
func (e Estimate) String() string {
	return fmt.Sprintf("%s ±%.1f", e.percent(), max(100*e.margin(), 0.1))
}
