package office

import (
	"net/http"
	"slices"
	"strconv"
	"time"

	"example.com/downbeat/internal/rgs/ledger"
)

// lossPeriods are those that the form offers.
var lossPeriods = []time.Duration{day, 7 * day, 30 * day, 365 * day}

// longestLossPeriod is the same as for the operator's routes.
const longestLossPeriod = 366 * day

// exclusion is a length that the form offers.
type exclusion struct {
	Name         string
	months, days int
}

var exclusions = []exclusion{
	{"24 hours", 0, 1}, {"7 days", 0, 7}, {"30 days", 0, 30}, {"6 months", 6, 0}, {"1 year", 12, 0}, {"5 years", 60, 0},
}

// afterChange goes back to a player's page, which says what was done or why it was not.
func (o *office) afterChange(v *visit, notice string, err error) error {
	if err == nil {
		return v.goTo(playerURL(v.PathValue("player")) + "?done=" + notice)
	}
	if said, isRefusal := asProblem(err); isRefusal {
		return o.showPlayer(v, said)
	}
	return err
}

func (o *office) setLossLimit(v *visit) error {
	name := v.PathValue("player")
	if v.field("remove") == "yes" {
		_, err := v.books.SetLossLimit(v.ctx, name, nil, day)
		return o.afterChange(v, "no-limit", err)
	}
	loss, over, err := v.lossLimit()
	if err == nil {
		_, err = v.books.SetLossLimit(v.ctx, name, &loss, over)
	}
	return o.afterChange(v, "limit", err)
}

func (v *visit) lossLimit() (ledger.Micros, time.Duration, error) {
	const mostSeconds = int64(longestLossPeriod / time.Second)
	seconds, err := strconv.ParseInt(v.field("seconds"), 10, 64)
	if err != nil || seconds < 1 || seconds > mostSeconds {
		return 0, 0, invalid("The period must be from 1 to %d seconds.", mostSeconds)
	}
	loss, err := parseAmount(v.field("amount"))
	return loss, time.Duration(seconds) * time.Second, err
}

// exclude first shows what would be done. That page sends the exact time back, as the field confirmed.
func (o *office) exclude(v *visit) error {
	name := v.PathValue("player")
	player, err := v.books.Player(v.ctx, name)
	if err != nil {
		return err
	}
	until, err := v.exclusionEnd()
	switch {
	case err != nil:
	case !until.After(time.Now()) || until.UTC().Year() > 9999:
		err = invalid("An exclusion must end in the future, and before the year 10000.")
	case until.Before(player.Limits.ExcludedUntil):
		err = ledger.ErrExclusionCut
	case v.field("confirmed") == "":
		return v.show(http.StatusOK, "exclude", struct {
			Name  string
			Until time.Time
		}{name, until})
	default:
		_, err = v.books.Exclude(v.ctx, name, until)
	}
	return o.afterChange(v, "exclusion", err)
}

func (v *visit) exclusionEnd() (time.Time, error) {
	if confirmed := v.field("confirmed"); confirmed != "" {
		until, err := time.Parse(time.RFC3339, confirmed)
		if err != nil {
			return until, invalid("The end of an exclusion must be a time with its zone, such as 2027-01-31T00:00:00Z.")
		}
		return until, nil
	}
	chosen := slices.IndexFunc(exclusions, func(e exclusion) bool { return e.Name == v.field("length") })
	if hasLength, hasDate := chosen >= 0, v.field("last") != ""; hasLength == hasDate {
		return time.Time{}, invalid("Choose either a length or a last day for the exclusion.")
	}
	if chosen >= 0 {
		return time.Now().UTC().Truncate(time.Second).AddDate(0, exclusions[chosen].months, exclusions[chosen].days), nil
	}
	last, err := v.date("last", time.Time{})
	return last.Add(day), err
}
