package settings

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"example.com/downbeat/book"
	"example.com/downbeat/internal/games/tops/math/generate"
	"example.com/downbeat/internal/games/tops/math/rules"
	"example.com/downbeat/internal/games/tops/math/script"
)

const (
	highestPayout   = 1_000_000 * 100
	leastBandChance = 1e-9
	usualHitRate    = 0.25 // for a format that states none
	mostFormats     = 200  // bounds the work of deriving bands; the platform publishes far fewer modes
)

func (f Format) bands(format checker) (bands []book.Band) {
	if len(f.Bands) == 0 {
		format.refuse("bands", "empty", "a list of at least one")
	}
	var next script.Hundredths
	for i, band := range f.Bands {
		c := format.inBand(i)
		least := c.multiple("min", band.Min, 1, next, highestPayout)
		most := c.multiple("max", band.Max, 1, least, highestPayout)
		if least == 0 && most > 0 {
			c.refuse("max", band.Max, "0, as losses are a band of their own")
		}
		c.whole("share", band.Share, 1, math.MaxUint16)
		chance := valueOf(band.Chance)
		c.figure("chance", &chance, leastBandChance, 1)
		bands = append(bands, book.Band{
			Min: book.Multiple(least), Max: book.Multiple(most), Share: uint16(band.Share), Chance: uint32(math.Round(chance * 1e9)),
		})
		next = most + 1
	}
	return bands
}

// deriveBands gives bands to each format that leaves them out.
func (s Settings) deriveBands() (fault error) {
	file := checker{fault: &fault}
	r := s.rules(file)
	if len(s.Formats) > mostFormats {
		file.refuse("formats", len(s.Formats), "at most %d", mostFormats)
	}
	for i := 0; i < len(s.Formats) && fault == nil; i++ {
		f := &s.Formats[i]
		c := file.format(f.Name)
		if f.Bands == nil {
			f.Bands, f.MaxWin = f.derivedBands(c, r, s.targets(c, *f)), nil
		} else if f.MaxWin != nil {
			c.refuse("maxWin", *f.MaxWin, "left out where there are bands, as the last band sets it")
		}
	}
	return fault
}

// derivedBands has the losses, each doubling from 1x that the rules can pay, and
// the maximum win. Their chances come near the targets, so weighing has little to move.
func (f Format) derivedBands(c checker, r *rules.Rules, t book.Targets) []Band {
	maxWin, players := f.maxWin(c, r), f.players(c)
	if *c.fault != nil {
		return nil
	}
	var wins []Band
	for least := script.Hundredths(100); least < maxWin; least *= 2 {
		most := min(2*least, maxWin) - min(r.Step, 10)
		unpayable := func(player script.Archetype) bool {
			return generate.Builder{Rules: r, Player: player}.CanPay(least, most) != nil
		}
		if most >= least && !slices.ContainsFunc(players, unpayable) {
			wins = append(wins, Band{Min: times(least), Max: times(most)})
		}
	}
	wins = append(wins, Band{Min: times(maxWin), Max: times(maxWin)})

	cost := *cmp.Or(f.Cost, new(1.0))
	wanted := curve{bands: wins, hitRate: cmp.Or(middle(t.HitRate), usualHitRate), maxWinChance: middle(t.MaxWinChance)}
	chances := wanted.fit(middle(t.RTP)*cost, middle(t.Std)*cost)

	// Shares go by the square root of the chance, which favours rare bands, so that big wins do not repeat.
	var roots float64
	for _, chance := range chances {
		roots += math.Sqrt(chance)
	}
	for i, chance := range chances {
		wins[i].Share, wins[i].Chance = max(int32(100*math.Sqrt(chance)/roots), 1), rounded(chance)
	}
	lossChance := 1 - wanted.hitRate
	return slices.Insert(wins, 0, Band{Share: max(int32(120*lossChance), 1), Chance: rounded(lossChance)})
}

// maxWin is the most that the paytable allows, unless the format asks for less.
func (f Format) maxWin(c checker, r *rules.Rules) script.Hundredths {
	factors := r.Paytable.List()
	most := r.MaxMultiplier * script.Hundredths(slices.Max(factors[:]))
	if f.MaxWin == nil {
		return min(most, highestPayout)
	}
	maxWin := c.multiple("maxWin", *f.MaxWin, 1, 100, highestPayout)
	if maxWin > most {
		needed := (maxWin + r.MaxMultiplier - 1) / r.MaxMultiplier
		c.refuse("maxWin", maxWin, "at most %v, which is multiplier.most times the paytable's best factor; "+
			"under [paytable], burst = %d would reach it", most, int64(needed))
	}
	return maxWin
}

func times(multiple script.Hundredths) float64 { return float64(multiple) / 100 }

// middle returns the middle of a range, or its one end, or 0 if it has none.
func middle(r book.Range) float64 {
	return (valueOf(cmp.Or(r.Min, r.Max)) + valueOf(cmp.Or(r.Max, r.Min))) / 2
}

// rounded keeps three digits.
func rounded(chance float64) book.Figure {
	short, _ := strconv.ParseFloat(strconv.FormatFloat(max(chance, leastBandChance), 'g', 3, 64), 64)
	return book.Figure(decimal(short))
}
