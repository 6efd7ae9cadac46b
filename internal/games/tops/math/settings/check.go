package settings

import (
	"fmt"
	"regexp"
	"strconv"

	"example.com/downbeat/book"
	"example.com/downbeat/internal/games/tops/math/rules"
	"example.com/downbeat/internal/games/tops/math/script"
)

// checker converts the values of one table, and keeps the first fault of the whole file.
type checker struct {
	table string
	fault *error
}

func (c checker) in(table string) checker { return checker{c.table + table + ".", c.fault} }

var formatName = regexp.MustCompile(`^[\w-]{1,40}$`)

// format checks a format's name, and returns the checker of its keys.
func (c checker) format(name string) checker {
	if !formatName.MatchString(name) {
		c.refuse("a format's name", fmt.Sprintf("%.50q", name), "1 to 40 letters, digits, hyphens and underscores")
	}
	return checker{fmt.Sprintf("format %.40s: ", name), c.fault}
}

func (c checker) inBand(i int) checker {
	return checker{fmt.Sprintf("%sband %d: ", c.table, i+1), c.fault}
}

func (c checker) report(err error) {
	if err != nil && *c.fault == nil {
		*c.fault = fmt.Errorf("%s%w", c.table, err)
	}
}

func (c checker) refuse(key string, value any, format string, args ...any) {
	c.report(fmt.Errorf("%s is %v, and must be %s", key, value, fmt.Sprintf(format, args...)))
}

func (c checker) whole(key string, value, least, most int32) {
	if value < least || value > most {
		c.refuse(key, value, "from %d to %d", least, most)
	}
}

// figure returns the decimal as it was typed, and not the float nearest to it.
func (c checker) figure(key string, value *float64, least, most float64) book.Figure {
	if value == nil {
		return ""
	}
	if *value >= least && *value <= most {
		return book.Figure(decimal(*value))
	}
	c.refuse(key, *value, "from %v to %v; 50%% is written 0.5", least, most)
	return ""
}

func (c checker) multiple(key string, value float64, step, least, most script.Hundredths) script.Hundredths {
	parsed, err := book.ParseMultiple(strconv.FormatFloat(value, 'g', -1, 64))
	if hundredths := script.Hundredths(parsed); err == nil && hundredths >= least && hundredths <= most && hundredths%step == 0 {
		return hundredths
	}
	c.refuse(key, value, "from %v to %v, in steps of %v", least, most, step)
	return least
}

func (c checker) byFinisher(figures rules.ByFinisher, least, most int32) {
	c.whole("spin", figures.Spin, least, most)
	c.whole("over", figures.Over, least, most)
	c.whole("burst", figures.Burst, least, most)
}

// rules holds each figure to a range in which the fight's arithmetic cannot overflow.
func (s Settings) rules(file checker) *rules.Rules {
	a := s.Archetypes
	r := &rules.Rules{
		Builds: [...]rules.Build{a.Attack, a.Balance, a.Stamina, a.Defense}, Combat: s.Fight.Combat, Paytable: s.Paytable,
		StepsEvery: s.Multiplier.StepsEvery, ShortestSeconds: s.Fight.ShortestSeconds, LongestSeconds: s.Fight.LongestSeconds,
	}
	file.in("paytable").byFinisher(s.Paytable, 1, 10_000)

	const highest = 10_000 * 100
	c := file.in("multiplier")
	r.Step = c.multiple("step", s.Multiplier.Step, 1, 1, 100*100)
	r.MaxMultiplier = c.multiple("most", s.Multiplier.Most, r.Step, r.Step, highest)
	r.Bounty = c.multiple("bounty", s.Multiplier.Bounty, r.Step, 0, highest)
	r.MostInALoss = c.multiple("mostInALoss", s.Multiplier.MostInALoss, r.Step, 0, highest)
	c.whole("stepsEvery", r.StepsEvery, 1, 100)

	c = file.in("fight")
	c.whole("longestSeconds", r.LongestSeconds, 2, 60)
	c.whole("shortestSeconds", r.ShortestSeconds, 0, r.LongestSeconds-1)
	c.whole("frictionRPM", r.FrictionRPM, 0, 5000)
	c.whole("criticalPercent", r.CriticalPercent, 100, 400)
	c.whole("surgePercent", r.SurgePercent, 100, 400)
	c.whole("comboPercent", r.ComboPercent, 0, 10)
	c.whole("crowdPercent", r.CrowdPercent, 25, 400)
	c.whole("fullEnergy", r.FullEnergy, 1, 1000)
	c.whole("falterPercent", r.FalterPercent, 0, 100)
	c.whole("finishPercent", r.FinishPercent, 0, 100)
	c.whole("overPercent", r.OverPercent, 0, 100)

	for archetype, build := range r.Builds {
		c = file.in("archetypes." + playerName(script.Archetype(archetype)))
		c.whole("powerRPM", build.PowerRPM, 100, 100_000)
		c.whole("drainRPM", build.DrainRPM, 0, 5000)
		c.whole("strikeRPM", build.StrikeRPM, 1, 5000)
		c.whole("counterPercent", build.CounterPercent, 0, 200)
		c.whole("guardPercent", build.GuardPercent, 0, 90)
		c.whole("energy", build.Energy, 0, 1000)
		c.whole("aggression", build.Aggression, 1, 100)
		c.whole("odds.miss", build.Odds.Miss, 0, 90)
		c.whole("odds.critical", build.Odds.Critical, 0, 100-build.Odds.Miss)
		c.in("finishes").byFinisher(build.Finishes, 0, 1000)
		if build.Finishes == (rules.ByFinisher{}) {
			c.refuse("finishes", "all 0", "above 0 for some finisher")
		}
	}
	return r
}
