package settings

import "math"

// curve shares a hit rate among bands of wins that double in size. Each band's
// chance is the last one's times a slope, and each slope is the last one's times
// a bend. With no bend that is a power law, and with one a log-normal.
//
// It uses only operations that IEEE 754 fixes, and each product that meets a sum is
// converted first so that the two are not fused. So every processor gives the same chances.
type curve struct {
	bands   []Band
	hitRate float64
	// maxWinChance is the last band's, unless it is 0.
	maxWinChance float64
}

// fit returns the chances that give a mean payout and, unless it is 0, a standard deviation.
// It comes as near as it can to figures that are out of reach, and leaves weighing to refuse them.
func (c curve) fit(mean, std float64) []float64 {
	withBend := func(bend float64) []float64 {
		slope := solve(1e-4, 1e4, func(slope float64) bool {
			reached, _ := c.moments(c.chances(slope, bend))
			return reached < mean
		})
		return c.chances(slope, bend)
	}
	if std == 0 {
		return withBend(1)
	}
	return withBend(solve(0.3, 1.5, func(bend float64) bool {
		_, reached := c.moments(withBend(bend))
		return reached < std
	}))
}

func (c curve) chances(slope, bend float64) []float64 {
	chances := make([]float64, len(c.bands))
	free, left := chances, c.hitRate
	if last := len(chances) - 1; last > 0 && c.maxWinChance > 0 && c.maxWinChance < left {
		free, chances[last], left = chances[:last], c.maxWinChance, left-c.maxWinChance
	}
	height, total := 1.0, 0.0
	for i := range free {
		free[i], total = height, total+height
		height, slope = float64(height*slope), slope*bend
	}
	for i := range free {
		free[i] = left * free[i] / total
	}
	return chances
}

func (c curve) moments(chances []float64) (mean, std float64) {
	const meanAcross = 0.46 // where a band's wins pay on average, from its least to its most, under the default rules
	var squares float64
	for i, band := range c.bands {
		payout := band.Min + float64(meanAcross*(band.Max-band.Min))
		mean += float64(chances[i] * payout)
		squares += float64(chances[i] * payout * payout)
	}
	return mean, math.Sqrt(squares - float64(mean*mean))
}

// solve finds by bisection where tooLow stops being true.
func solve(low, high float64, tooLow func(float64) bool) float64 {
	for range 30 {
		between := math.Sqrt(low * high)
		if tooLow(between) {
			low = between
		} else {
			high = between
		}
	}
	return low
}
