package office

import (
	"cmp"
	"strconv"
	"time"
)

// day is always this long, as every time here is in UTC.
const day = 24 * time.Hour

// longestPeriodDays is the most that a report covers: two years, with a leap day.
const longestPeriodDays = 731

func today() time.Time { return time.Now().UTC().Truncate(day) }

// ParseDate returns the start of a day in UTC, if the text is a date from 1970 on.
func ParseDate(text string) (start time.Time, valid bool) {
	start, err := time.Parse(time.DateOnly, text)
	return start, err == nil && start.Unix() >= 0
}

// date reads a field that holds one.
func (v *visit) date(name string, usual time.Time) (time.Time, error) {
	text := v.field(name)
	if text == "" {
		return usual, nil
	}
	start, valid := ParseDate(text)
	if !valid {
		return start, invalid("%.40q is not a date such as 2027-01-31.", text)
	}
	return start, nil
}

// period is some whole days. Both the first and the last are in it.
type period struct{ From, To time.Time }

func (p period) until() time.Time { return p.To.Add(day) }

func (p period) String() string { return date(p.From) + "_" + date(p.To) }

// period reads the fields from and to. It is the last 30 days if they are empty.
func (v *visit) period() (period, error) {
	to, badTo := v.date("to", today())
	from, badFrom := v.date("from", to.Add(-29*day))
	p := period{from, to}
	switch {
	case badFrom != nil || badTo != nil:
		return p, cmp.Or(badFrom, badTo)
	case to.Before(from):
		return p, invalid("The period ends before it begins.")
	case p.until().Sub(from) > longestPeriodDays*day:
		return p, invalid("A period is at most %d days.", longestPeriodDays)
	}
	return p, nil
}

// cursor reads the field that says where a page of a list begins. It is 0 for the first.
func (v *visit) cursor(name string) (int64, error) {
	id, err := strconv.ParseInt(cmp.Or(v.field(name), "0"), 10, 64)
	if err != nil || id < 0 {
		return 0, invalid("In this address, %s must be a whole number.", name)
	}
	return id, nil
}

// onePage takes rows that were asked for with one to spare. If that came, it returns a link to the next page too.
func onePage[Row any](v *visit, rows []Row, cursor string, idOf func(Row) int64) (page []Row, next string) {
	if len(rows) <= pageRows {
		return rows, ""
	}
	return rows[:pageRows], v.with(cursor, strconv.FormatInt(idOf(rows[pageRows-1]), 10))
}
