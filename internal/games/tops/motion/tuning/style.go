package tuning

import (
	"example.com/downbeat/fix"
	"example.com/downbeat/internal/games/tops/math/script"
)

// Style is what makes a planned fight look like one of real tops.
type Style struct {
	Stances [script.Archetypes]Stance
	// Spent is the share of its speed that a top keeps at no power, and SpentStrike the same for its hits.
	Spent, SpentStrike fix.Num
	// Carry is the share of its motion along the contact that a top keeps through a clash.
	// Without it, each hit would end an orbit.
	Carry fix.Num
	// A top would like FirstTicks before its first clash, and ApartTicks between two. Tighter ones are moved a little.
	FirstTicks, ApartTicks int32
	// MeleeCandidates stands in for the planner's Candidates among more than two tops, where there are more meetings to find.
	MeleeCandidates int32
	Tastes          Tastes
}

// Stance is where and how an archetype likes to move.
type Stance struct {
	// Lane is its usual distance from the centre, and Loop how far it swings to either side of that.
	Lane, Loop fix.Num
	Speed      fix.Num // at full power
	Strike     fix.Num // into a plain clash, at full power; a slow top has to lunge
	// Mass shares out a knock: against a top three times as heavy, one is thrown three times as fast.
	Mass fix.Num

	// These are weights, as in [Tastes].
	OffLane   int32 // squared distance from the lane, past the loop
	ShortLoop int32 // squared distance by which a whole route misses each end of the loop
	OffSpeed  int32 // squared error in speed
	Radial    int32 // motion toward or away from the centre, times the radius
	Centre    int32 // squared radius short of 0.18 m
}

// Tastes are the weights in the planner's cost, where 1 is a blemish that one
// might notice. Those of a path count once for each sample of it.
type Tastes struct {
	// Good is a cost at which the search for a meeting stops. Above Trouble, a roaming top looks for other lanes.
	Good, Trouble int32

	// Of a path.
	Backward int32 // angular momentum against the spin
	Wall     int32 // squared radius past the soft wall
	Haste    int32 // squared speed over the band
	Dawdle   int32 // squared speed under it
	Crowd    int32 // squared distance short of the clearance
	Collide  int32 // squared distance short of nearly touching

	// Of a meeting.
	Lateness    int32 // squared ticks off the beat
	Closing     int32 // closing speed short of the least
	Strike      int32 // squared error in the speed of a plain strike
	ShortCharge int32 // a quarter of the squared ticks by which a charge is cut short
	ShortBlow   int32 // the same for a killing blow, which must be the hardest hit
	WindUp      int32 // squared distance from the usual wind-up spot
	LowWindUp   int32 // squared radius that it lacks
	NearWindUp  int32 // squared distance by which the pair is under 0.62 m apart as a charge starts
	HighLanding int32 // squared radius at which a charge ends; one that stays high reads as a mere orbit
}

func defaultStyle() Style {
	milli := fix.Milli
	return Style{
		Stances: [...]Stance{
			script.Attack: {
				Lane: milli(320), Loop: milli(170), Speed: milli(1650), Strike: milli(1350), Mass: milli(1000),
				OffLane: 30, ShortLoop: 300, OffSpeed: 8,
			},
			script.Balance: {
				Lane: milli(340), Speed: milli(1300), Strike: milli(1450), Mass: milli(1200),
				OffLane: 80, OffSpeed: 8, Radial: 3,
			},
			script.Stamina: {
				Lane: milli(120), Speed: milli(900), Strike: milli(1500), Mass: milli(1400),
				OffLane: 90, OffSpeed: 10, Radial: 6,
			},
			script.Defense: {
				Lane: milli(240), Speed: milli(800), Strike: milli(1500), Mass: milli(3000),
				OffLane: 120, OffSpeed: 12, Radial: 6,
			},
		},
		Spent: milli(500), SpentStrike: milli(850), Carry: milli(950),
		FirstTicks: 18, ApartTicks: 24, MeleeCandidates: 64,
		Tastes: Tastes{
			Good: 40, Trouble: 20,
			Backward: 36, Wall: 80, Haste: 6, Dawdle: 16, Crowd: 250, Collide: 6000,
			Lateness: 2, Closing: 30, Strike: 40, ShortCharge: 3, ShortBlow: 24, WindUp: 30, LowWindUp: 150, NearWindUp: 400, HighLanding: 90,
		},
	}
}
