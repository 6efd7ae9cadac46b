package office

import (
	"cmp"
	"html/template"
	"net/http"
	"slices"
	"time"

	"example.com/downbeat/internal/rgs/ledger"
)

type reportPage struct {
	period
	// Currencies, Games and Modes are all that were played in the period, to choose from.
	Currencies, Games, Modes []string
	Currency, Game, Mode     string
	Step                     time.Duration
	// Whole is all that was chosen, and Parts is that by game and mode.
	Whole         *play
	Parts         []*play
	Turnover, RTP template.URL
}

// step is an hour for a few days, and otherwise a day.
func (p period) step() time.Duration {
	if p.until().Sub(p.From) <= 3*day {
		return time.Hour
	}
	return day
}

func (o *office) report(v *visit) error {
	period, err := v.period()
	if err != nil {
		return err
	}
	totals, err := v.books.Totals(v.ctx, period.From, period.until(), period.step())
	if err != nil {
		return err
	}
	page := reportPage{
		period: period, Step: period.step(), Whole: newPlay(ledger.Turnover{}),
		Currency: cmp.Or(v.field("currency"), busiestCurrency(totals)), Game: v.field("game"), Mode: v.field("mode"),
	}
	page.Currencies = choices(totals, page.Currency, func(t ledger.Total) string { return t.Currency })
	page.Games = choices(totals, page.Game, func(t ledger.Total) string { return t.Game })
	page.Modes = choices(totals, page.Mode, func(t ledger.Total) string { return t.Mode })

	var course []stride
	books := map[int64]odds{} // so that a book which cannot be read is tried once
	for _, t := range totals {
		if t.Currency != page.Currency || t.Game != cmp.Or(page.Game, t.Game) || t.Mode != cmp.Or(page.Mode, t.Mode) {
			continue
		}
		if _, tried := books[t.Edition.ID]; !tried {
			books[t.Edition.ID] = o.editionOdds(v.ctx, t.Edition)
		}
		page.Whole.add(t, books[t.Edition.ID])
		page.Parts = addTo(page.Parts, ledger.Turnover{Currency: t.Currency, Game: t.Game, Mode: t.Mode}, t, books[t.Edition.ID])
		course = advance(course, t, page.Whole)
	}
	if len(course) > 0 {
		var turnoverErr, rtpErr error
		page.Turnover, turnoverErr = picture(turnoverPlot(period, course))
		page.RTP, rtpErr = picture(rtpPlot(period, course, !page.Whole.Unpredicted))
		if err := cmp.Or(turnoverErr, rtpErr); err != nil {
			return err
		}
	}
	return v.show(http.StatusOK, "report", page)
}

// stride is one step of a report: its own turnover in whole units, and how the RTP stood at its end.
type stride struct {
	start                    time.Time
	turnover                 float64
	rtp, expected, low, high float64
}

// advance adds a total, which the running sum already has, to the last stride or to a new one.
func advance(course []stride, t ledger.Total, sum *play) []stride {
	if len(course) == 0 || t.Start.After(course[len(course)-1].start) {
		course = append(course, stride{start: t.Start})
	}
	last := &course[len(course)-1]
	last.turnover += approximately(t.Bet) / float64(ledger.Unit)
	last.rtp, last.expected, last.low, last.high = sum.RTP(), sum.Expected(), sum.Low(), sum.High()
	return course
}

// busiestCurrency goes by rounds, as amounts in two currencies cannot be compared.
func busiestCurrency(totals []ledger.Total) (busiest string) {
	rounds := map[string]int64{}
	for _, t := range totals {
		rounds[t.Currency] += t.Rounds
		if rounds[t.Currency] > rounds[busiest] {
			busiest = t.Currency
		}
	}
	return busiest
}

// choices returns the values of a field, in order. The chosen one is among them even if it was not played.
func choices(totals []ledger.Total, chosen string, field func(ledger.Total) string) []string {
	values := []string{chosen}
	for _, t := range totals {
		values = append(values, field(t))
	}
	slices.Sort(values)
	return slices.DeleteFunc(slices.Compact(values), func(value string) bool { return value == "" })
}
