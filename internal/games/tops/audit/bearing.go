package audit

import (
	"math"

	"example.com/downbeat/internal/games/tops/math/script"
)

// Bearing sums up whether tops move as real ones do: round the bowl one way,
// each kind at its own height and pace, and slower as they tire.
type Bearing struct {
	OwnWay, Laps    mean
	Distance, Speed [script.Archetypes]mean // of each top's median
	Fading          Histogram
}

func newBearing() Bearing { return Bearing{Fading: Histogram{Step: 0.002}} }

func (b *Bearing) merge(other *Bearing) {
	b.OwnWay.merge(other.OwnWay)
	b.Laps.merge(other.Laps)
	for archetype := range script.Archetypes {
		b.Distance[archetype].merge(other.Distance[archetype])
		b.Speed[archetype].merge(other.Speed[archetype])
	}
	b.Fading.merge(&other.Fading)
}

func (b *Bearing) stance() float64 {
	return b.Distance[script.Attack].value() - b.Distance[script.Stamina].value()
}

func (b *Bearing) pace() float64 {
	return b.Speed[script.Attack].value() / b.Speed[script.Defense].value()
}

// bearing measures one top's time in the bowl, up to the last beat.
func (e *examination) bearing(top int) {
	const (
		lapSeconds, quarters    = 10, 4
		distanceStep, speedStep = 0.001, 0.003 // m, and m/s
	)
	lastBeat := 0
	for _, firing := range e.firings {
		lastBeat = max(lastBeat, firing.Tick)
	}
	distances, speeds := make([]float64, 0, lastBeat), make([]float64, 0, lastBeat)
	var anticlockwise, radians float64
	for tick := 1; tick <= lastBeat; tick++ {
		if !e.live(tick-1, top) || !e.live(tick, top) {
			continue
		}
		from, to := e.Ticks[tick-1][top], e.Ticks[tick][top]
		turn := math.Atan2(from.X*to.Y-from.Y*to.X, from.X*to.X+from.Y*to.Y)
		if radians += turn; turn > 0 {
			anticlockwise++
		}
		distances, speeds = append(distances, to.Radius()), append(speeds, e.speed(tick, top))
	}
	if len(speeds) < quarters {
		return
	}

	b, archetype := &e.tally.Melees, e.round.Tops[top].Archetype
	if e.TopCount == 2 {
		b = &e.tally.Duels
	}
	ticks, quarter := float64(len(speeds)), len(speeds)/quarters
	b.OwnWay.add(max(anticlockwise, ticks-anticlockwise) / ticks)
	b.Laps.add(math.Abs(radians) / (2 * math.Pi) * lapSeconds / (ticks * tickSeconds))
	if first := median(speeds[:quarter], speedStep); first > 0 {
		b.Fading.add(median(speeds[len(speeds)-quarter:], speedStep) / first)
	}
	b.Distance[archetype].add(median(distances, distanceStep))
	b.Speed[archetype].add(median(speeds, speedStep))
}

// median is to the nearest step. Counting is several times quicker than sorting.
func median(values []float64, step float64) float64 {
	counts := Histogram{Step: step}
	for _, value := range values {
		counts.add(value)
	}
	return counts.quantile(0.5)
}
