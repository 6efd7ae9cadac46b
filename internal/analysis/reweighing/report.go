package reweighing

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"example.com/downbeat/book"
	"example.com/downbeat/internal/analysis/report"
)

// Section shows a mode's figures, before beside after.
func Section(move book.Move, targets book.Targets) report.Section {
	section := report.Section{Columns: []string{move.Mode, "Target", "Before", "After", "Change"}}
	add := func(name string, target book.Range, show func(float64) string, before, after float64) {
		section.Add(name, target.String(), show(before), show(after), report.Change(before, after))
	}
	before, after := move.Before, move.After
	add("RTP", targets.RTP, report.Percent, before.RTP, after.RTP)
	add("Hit rate", targets.HitRate, report.Odds, before.HitRate, after.HitRate)
	add("Std / cost", targets.Std, report.Number, before.Std, after.Std)
	if before.MaxWin().Payout != after.MaxWin().Payout {
		add("Maximum win", book.Range{}, report.Times, float64(before.MaxWin().Payout)/100, float64(after.MaxWin().Payout)/100)
	}
	maxWin := after.MaxWin()
	oldChance, _ := before.Between(maxWin.Payout, maxWin.Payout)
	add("Maximum win, "+report.Times(float64(maxWin.Payout)/100), targets.MaxWinChance, report.Odds, oldChance, maxWin.Chance)
	add("Likeliest round", book.Range{Max: targets.RoundChanceLimit}, report.Odds, before.HeaviestChance, after.HeaviestChance)
	for i, group := range targets.Groups {
		name := fmt.Sprintf("%s (%s)", group.Name, report.Count(before.Groups[i].Rounds, "round"))
		add(name, group.Chance, report.Odds, before.Groups[i].Chance, after.Groups[i].Chance)
		add("  its RTP", group.RTP, report.Percent, before.Groups[i].RTP, after.Groups[i].RTP)
	}
	for least := book.Multiple(1_000); least <= maxWin.Payout && least < math.MaxUint64/10; least *= 10 {
		was, _ := before.Between(least, math.MaxUint64)
		is, _ := after.Between(least, math.MaxUint64)
		add(report.Times(float64(least)/100)+" or more", book.Range{}, report.Odds, was, is)
	}
	return section
}

// Warnings are of what moved far, and was not asked to. Former are the targets in the folder's own settings.
func Warnings(move book.Move, former, targets book.Targets) (warnings []string) {
	const (
		farMove   = 3 // times
		seenInRTP = 0.001
	)
	warn := func(format string, args ...any) {
		warnings = append(warnings, "in "+move.Mode+" "+fmt.Sprintf(format, args...))
	}
	before, after := move.Before, move.After
	if targets.RTP == (book.Range{}) && math.Abs(after.RTP-before.RTP) > seenInRTP {
		warn("the RTP went from %s to %s, as no target holds it", report.Percent(before.RTP), report.Percent(after.RTP))
	}
	was, is := before.MaxWin(), after.MaxWin()
	if targets.MaxWinChance == (book.Range{}) && was.Payout == is.Payout && is.Chance*farMove < was.Chance {
		warn("the maximum win went from %s to %s; to keep it within reach, give its chance a target", report.Odds(was.Chance), report.Odds(is.Chance))
	}
	if dropped := droppedOf(former, targets, after.Stats); dropped != nil {
		warn("the settings' own targets are no longer held: %s. To keep them, change the settings and generate again", strings.Join(dropped, "; "))
	}
	if after.Starved > 0 {
		warn("the least weight, 1 in 10^15, is all that is left to %s, so no player will see such a round", report.Count(after.Starved, "round"))
	}
	return warnings
}

// droppedOf lists the former targets that nothing has replaced: those that are now missed, and the groups, which may be.
func droppedOf(former, targets book.Targets, after book.Stats) (dropped []string) {
	check := func(key string, was, is book.Range, value float64) {
		if is == (book.Range{}) && !was.Holds(value) {
			dropped = append(dropped, fmt.Sprintf("%s was %s, and is %.4g", key, was, value))
		}
	}
	check("hitRate", former.HitRate, targets.HitRate, after.HitRate)
	check("maxWinChance", former.MaxWinChance, targets.MaxWinChance, after.MaxWin().Chance)
	check("std", former.Std, targets.Std, after.Std)
	for _, group := range former.Groups {
		replaces := func(other book.Group) bool { return strings.EqualFold(other.Name, group.Name) }
		if (group.Chance != book.Range{} || group.RTP != book.Range{}) && !slices.ContainsFunc(targets.Groups, replaces) {
			dropped = append(dropped, fmt.Sprintf("%q", group.Name))
		}
	}
	return dropped
}
