package theatre

import (
	"slices"

	"example.com/downbeat/fix"
	"example.com/downbeat/internal/games/tops/math/rules"
	"example.com/downbeat/internal/games/tops/math/script"
	"example.com/downbeat/internal/games/tops/motion/bowl"
	"example.com/downbeat/internal/games/tops/motion/tuning"
	"example.com/downbeat/sim"
)

// Setup is a round made ready to perform.
type Setup struct {
	Tuning tuning.Table
	// Planned is false to leave the tops to the pacing rules alone.
	Planned bool
	// Run and Blow are the charges before an ordinary clash and a killing one.
	Run, Blow charge

	Seed         uint64
	Tops         []script.Top
	SpawnDegrees [script.MaxTops]int32
	Cues         []Cue
	FirstCues    [script.MaxTops]int32
}

// Cue is a beat, with all that the rest of the script implies about it. A
// killing blow carries its death's Finisher.
type Cue struct {
	script.Beat
	// Tick is the nearest to the beat's time, and Shift how much later the planner aims, to make room.
	Tick, Shift int32
	// Next is each top's following cue, or the number of cues if it has none.
	Next      [2]int32
	RoomTicks int32 // since either top's last beat
	Damage    [2]int32
	Knock     bowl.Knock
	HopTicks  int32 // if the struck top survives an Over or a Burst

	Kills        bool // a killing blow
	Closes       bool // the last death, and its killing blow unless other tops clash after that
	Scores       bool // it changes the multiplier
	DeathsBefore int32
}

// Cosmetic chance is seeded from the round, so it is the same in every take.
// Each use has a label, and so a stream, of its own.
const (
	scatterStream = iota
	bumpStream
	debrisStream
	paletteStream
)

// Palette returns the number from which an adapter picks the round's colours.
func (s *Setup) Palette() uint32 {
	cosmetic := sim.NewRand(s.Seed, paletteStream)
	return uint32(cosmetic.Uint64())
}

// NewSetup prepares a round that package script has accepted, with the
// default tuning and the planner on.
func NewSetup(round *script.Round) Setup { return NewTunedSetup(round, tuning.Default()) }

// NewTunedSetup is [NewSetup] with other figures.
func NewTunedSetup(round *script.Round, tune tuning.Table) Setup {
	opening, _ := rules.Open(round.Seed, len(round.Tops))
	s := Setup{
		Tuning: tune, Planned: true,
		Seed: round.Seed, Tops: round.Tops, SpawnDegrees: opening.SpawnDegrees,
		Cues: make([]Cue, len(round.Beats)),
	}
	s.Run = newCharge(&s.Tuning, s.Tuning.Charge.Speed, s.Tuning.Charge.Ticks)
	s.Blow = newCharge(&s.Tuning, s.Tuning.Charge.BlowSpeed, s.Tuning.Charge.BlowTicks)
	for i, beat := range round.Beats {
		s.Cues[i] = Cue{Beat: beat, Tick: nearestTick(beat.Time)}
	}
	s.spread()
	s.lookBack(round)
	s.lookAhead()
	s.softenKnocks()
	s.seatFirstPair()
	return s
}

// lookBack fills in what follows from the beats before each cue.
func (s *Setup) lookBack(round *script.Round) {
	var lastTick, rpm [script.MaxTops]int32
	for top := range round.Tops {
		rpm[top] = round.Tops[top].RPM
	}
	var multiplier script.Hundredths
	var deaths int32
	for i, beat := range round.Beats {
		cue := &s.Cues[i]
		cue.Scores, cue.DeathsBefore = beat.Multiplier != multiplier, deaths
		multiplier = beat.Multiplier
		if beat.Kind == script.Death {
			deaths++
			cue.Closes = i == len(round.Beats)-1
			if blow, found := round.KillingBlow(i); found {
				isLast := !slices.ContainsFunc(round.Beats[blow+1:], func(b script.Beat) bool { return b.Kind == script.Clash })
				s.Cues[blow].Kills, s.Cues[blow].Closes, s.Cues[blow].Finisher = true, cue.Closes && isLast, beat.Finisher
			}
			continue
		}
		cosmetic := sim.NewRand(round.Seed, scatterStream, uint64(beat.Event))
		cue.Knock = s.knock(beat.Tops, &cosmetic)
		cue.RoomTicks = cue.aim() - max(lastTick[beat.Tops[0]], lastTick[beat.Tops[1]])
		for side, top := range beat.Tops {
			cue.Damage[side] = rpm[top] - beat.RPM[side]
			lastTick[top], rpm[top] = cue.aim(), beat.RPM[side]
		}
	}
}

// knock draws a pair's bounce, of which the lighter top takes the larger share.
func (s *Setup) knock(tops [2]uint8, cosmetic *sim.Rand) bowl.Knock {
	knock := bowl.Scatter(&s.Tuning.Knock, cosmetic)
	mass := func(side int) fix.Num { return s.Tuning.Style.Stances[s.Tops[tops[side]].Archetype].Mass }
	for side := range knock {
		knock[side] = knock[side].Mul(mass(1 - side).MulInt(2).Div(mass(0).Add(mass(1))))
	}
	return knock
}

// lookAhead fills in what follows from the beats after each cue.
func (s *Setup) lookAhead() {
	const shortestHop = 5 // ticks; less is not seen
	none := int32(len(s.Cues))
	next := [script.MaxTops]int32{none, none, none, none}
	for i := none - 1; i >= 0; i-- {
		cue := &s.Cues[i]
		cue.Next = [2]int32{next[cue.Tops[0]], next[cue.Tops[1]]}
		next[cue.Tops[0]], next[cue.Tops[1]] = i, i

		thrown := cue.Kills && cue.Finisher != script.Spin
		if cue.Outcome != script.PlainHit && !thrown {
			cue.HopTicks = s.Tuning.Moves.HopTicks
			if following := cue.Next[script.Struck]; following != none {
				// A top cannot steer in the air, so a hop leaves it most of its time.
				cue.HopTicks = min(cue.HopTicks, max((s.Cues[following].aim()-cue.aim())/3, shortestHop))
			}
		}
	}
	s.FirstCues = next
}

func nearestTick(time script.Micros) int32 {
	return int32((time*sim.TicksPerSecond + script.Second/2) / script.Second)
}
