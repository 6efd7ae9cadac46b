package stats

import (
	"encoding/csv"
	"io"
	"math"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"example.com/downbeat/internal/analysis/report"
)

const parVersion = 1

// parRow is a line of the sheet. A part has its rounds, and a figure only a value.
type parRow struct {
	table string
	Part
	value              string
	payouts            *span
	variance, designed string
}

var parColumns = []string{
	"Mode", "Table", "Name", "Value", "Least payout", "Most payout", unweighted, "Weight",
	"Chance", "One in", "RTP", "Variance", "Designed chance",
}

func (r parRow) cells(mode string) []string {
	cells := []string{asText(mode), r.table, asText(r.Name), r.value}
	if r.value != "" {
		return append(cells, make([]string, len(parColumns)-len(cells))...)
	}
	var least, most, odds string
	if r.payouts != nil {
		least, most = r.payouts.least.String(), r.payouts.most.String()
	}
	if r.Chance > 0 {
		odds = decimal(1 / r.Chance)
	}
	return append(cells, least, most, strconv.Itoa(r.Rounds), strconv.FormatUint(r.weight, 10),
		decimal(r.Chance), odds, decimal(r.RTP), r.variance, r.designed)
}

func parFigure(table, name, value string) parRow {
	return parRow{table: table, Part: Part{Name: name}, value: value}
}

// WritePAR writes a PAR sheet as CSV: one rectangle, so that it can be filtered and summed.
// docs/reports.md describes it. covered says which books it is of, and that they are sound.
func (b Book) WritePAR(w io.Writer, covered string) error {
	records := [][]string{
		parColumns,
		parFigure("about", covered, "sound").cells(""),
		parFigure("about", "Version of this layout", strconv.Itoa(parVersion)).cells(""),
	}
	for _, m := range b {
		for _, row := range append(m.parFigures(), m.parParts()...) {
			records = append(records, row.cells(m.Name))
		}
	}
	var text strings.Builder
	if err := csv.NewWriter(&text).WriteAll(records); err != nil {
		return err
	}
	mark := ""
	if strings.ContainsFunc(text.String(), func(r rune) bool { return r > unicode.MaxASCII }) {
		mark = "\ufeff" // without which Excel does not read UTF-8
	}
	_, err := io.WriteString(w, mark+text.String())
	return err
}

func (m Mode) parFigures() (rows []parRow) {
	const z90, z95 = 1.6448536269514722, 1.959963984540054
	put := func(name, value string) { rows = append(rows, parFigure("figure", name, value)) }
	put("Cost", m.Cost.String())
	put("RTP", decimal(m.RTP))
	put("Hit rate", decimal(m.HitRate))
	put("Chance of more than the cost", decimal(m.part("", m.tallyIn(span{m.Cost + 1, math.MaxUint64})).Chance))
	put("Maximum win", m.MaxWin().Payout.String())
	put("Chance of the maximum win", decimal(m.MaxWin().Chance))
	put("Standard deviation over cost", decimal(m.Std))
	put("Volatility index at 90%", decimal(z90*m.Std))
	for _, rounds := range []int{1e5, 1e6, 1e7, 1e8} {
		put("Margin of the RTP at 95% after "+report.Count(rounds, "round"), decimal(z95*m.Std/math.Sqrt(float64(rounds))))
	}
	put("Rounds with no weight", strconv.Itoa(m.neverDrawn()))
	return rows
}

func (m Mode) parParts() []parRow {
	total := m.part("Rounds that can be drawn", m.tallyIn(allPayouts))
	rows := []parRow{{table: "total", Part: total, variance: decimal(m.Std * m.Std)}}
	for _, r := range rangesUpTo(m.MaxWin().Payout) {
		if r.most == allPayouts.most {
			r.most = m.MaxWin().Payout
		}
		rows = append(rows, parRow{table: "range", Part: m.part("", m.tallyIn(r.span)), payouts: &r.span})
	}
	if m.Kinds != nil {
		rows = append(rows, parRow{table: "kind", Part: m.part("No win", m.byPayout[0])})
	}
	for _, kind := range m.Kinds {
		rows = append(rows, parRow{table: "kind", Part: kind})
	}
	for _, band := range m.Bands {
		row := parRow{table: "band", Part: band.Part, designed: decimal(band.Designed)}
		if band.Name != inNoBand {
			row.Name, row.payouts = "", &band.span
		}
		rows = append(rows, row)
	}
	for _, group := range m.Groups {
		rows = append(rows, parRow{table: "group", Part: group.Part})
	}
	for _, outcome := range m.Outcomes {
		away := float64(outcome.Payout)/float64(m.Cost) - m.RTP
		rows = append(rows, parRow{
			table: "payout", Part: m.part("", m.byPayout[outcome.Payout]),
			payouts: &span{outcome.Payout, outcome.Payout}, variance: decimal(outcome.Chance * away * away),
		})
	}
	return rows
}

// decimal gives the 15 digits that a spreadsheet keeps, with no exponent.
func decimal(value float64) string { return strconv.FormatFloat(report.Round(value, 15), 'f', -1, 64) }

var (
	// A spreadsheet may take for a formula, a number, a date or a truth value whatever does not start
	// with a letter, and in some language any one word before figures: Mar-1, Okt 5, R100.
	looksLikeValue = regexp.MustCompile(`(?i)^(\PL|\pL+[\s./,-]*\d[\d\s./,:-]*([ap]m)?$|(true|false)\s*$)`)
	// Where cells are parted by semicolons, a new one starts after each.
	formulaInside = regexp.MustCompile(`;([\s"]*[=+@-])`)
)

// asText puts an apostrophe before a name that a spreadsheet would not leave as it is.
func asText(name string) string {
	name = formulaInside.ReplaceAllString(strings.Map(report.Harmless, name), ";'$1")
	if looksLikeValue.MatchString(name) {
		return "'" + name
	}
	return name
}
