// Package tuning is the one table of figures for how tops move. Lengths are in
// metres, speeds in m/s, accelerations in m/s², and times in ticks.
package tuning

import (
	"example.com/downbeat/fix"
	"example.com/downbeat/internal/games/tops/math/script"
)

// Table is part of a simulation's setup, so a changed figure changes its fingerprints.
type Table struct {
	Bowl    Bowl
	Gaits   [script.Archetypes]Gait
	Knock   Knock
	Pacing  Pacing
	Charge  Charge
	Moves   Moves
	Planner Planner
	Style   Style
}

// Bowl is the stadium, and what any top can do in it.
type Bowl struct {
	Radius, TopRadius fix.Num
	LaunchRadius      fix.Num
	Pull              fix.Num // toward the centre; stands in for the slope
	SoftWall          fix.Num // the radius from which the wall pushes back
	WallPush          fix.Num // where a top meets the rim; grows with the square on the way
	SpeedCap          fix.Num // a top hit twice in a row would gain from both
	MaxAcceleration   fix.Num // steering and bowl together; more reads as a jerk
	Gravity           fix.Num // stronger than Earth's, so that arcs are brisk
}

// Gait is an archetype's way of moving without a plan. The speeds differ so that two tops
// cannot settle into chasing each other's tail.
type Gait struct {
	Hunt   fix.Num // in pursuit
	Cruise fix.Num // between beats, with no planner
	Strike fix.Num // only replays from before [Style] use it
}

// Knock is the bounce of a clash.
type Knock struct {
	Speed  fix.Num // of the struck top
	Recoil fix.Num // the striker's share of that
	// Each push is swung to one side and scaled, or a mirrored pair would
	// shuttle along one line. Angles are in radians.
	LeastSwing, MostSwing fix.Num
	Spread                fix.Num
	PartedGap             fix.Num // a pair has parted once it is this far apart
	DebounceTicks         int32   // before a lasting contact bounces again
	StaggerTicks          int32   // without steering, so that the bounce is seen
}

// Pacing is how tops keep to the script without a plan.
type Pacing struct {
	LeadTicks     int32   // pursuit aims where its quarry will be
	Gain          fix.Num // per second; 1 closes 63% of a gap in speed in that time
	BackOffTicks  int32
	LooseDistance fix.Num
	ApproachTicks int32
	ClaimTicks    int32 // a touch this near its beat claims it; later, the clock fires it
	CurtainTicks  int32 // from the last beat to the end, while the finisher plays out
}

// Charge is the run up the bowl and back down.
type Charge struct {
	// Chance is the share of ordinary clashes with a run. If only killing
	// blows had one, it would announce them.
	Chance           fix.Num
	RoomTicks        int32   // that an ordinary clash needs for one
	Gain             fix.Num // per second; 8 looks remote-controlled
	Speed, BlowSpeed fix.Num // steered toward, and never reached
	Ticks, BlowTicks int32   // of a full charge, which peaks near 2.1 and 2.8 m/s
	WindUpRadius     fix.Num
	Swing            fix.Num // radians to one side, so that both legs curve
	TurnSpeed        fix.Num // across the top of the wind-up
	UnplannedLate    int32   // a run with no plan aims this long after its beat
}

// Moves is the finishers.
type Moves struct {
	FlightTicks   int32   // of an Over, which then peaks at 0.5 m
	LandingRadius fix.Num // where it comes down
	HopTicks      int32   // of a failed Over, which stays under the rim
	HopOutward    fix.Num // speed toward the wall
	// LeaveChance is for the blade, the ratchet and the bit of a burst top.
	LeaveChance [3]fix.Num
	PartRadius  fix.Num
	Friction    fix.Num // on wreckage
	Restitution fix.Num // of wreckage that lands
}

// Planner is the search for meetings and for the way between them.
type Planner struct {
	LeadTicks, RunLeadTicks int32 // before a beat that the search starts
	Candidates              int32
	RefineTicks             int32
	RefineCandidates        int32
	CruiseTicks             int32   // that a top with no meeting looks ahead
	LaneTicks               int32   // between its choices of lane
	CruiseSteering          fix.Num // its limit
	EasyAcceleration        fix.Num // plans keep below it, leaving the rest for corrections
	Slowest, Fastest        fix.Num // on the way to a plain clash
	WindUpFastest           fix.Num
	LeastClosing            fix.Num
	Clearance               fix.Num // between the centres of tops that are not meeting
}

// Default returns the figures of the game as shipped.
func Default() Table {
	milli := fix.Milli
	return Table{
		Bowl: Bowl{
			Radius: milli(600), TopRadius: milli(60), LaunchRadius: milli(360),
			Pull: fix.Int(1), SoftWall: milli(450), WallPush: fix.Int(30),
			SpeedCap: milli(3500), MaxAcceleration: fix.Int(18), Gravity: fix.Int(16),
		},
		Gaits: [...]Gait{
			script.Attack:  {Hunt: milli(2250), Cruise: milli(1100), Strike: milli(1400)},
			script.Balance: {Hunt: milli(1900), Cruise: milli(950), Strike: milli(1320)},
			script.Stamina: {Hunt: milli(1700), Cruise: milli(850), Strike: milli(1260)},
			script.Defense: {Hunt: milli(1500), Cruise: milli(750), Strike: milli(1200)},
		},
		Knock: Knock{
			Speed: milli(1100), Recoil: milli(700),
			LeastSwing: fix.Degrees(10), MostSwing: fix.Degrees(35), Spread: milli(200),
			PartedGap: milli(10), DebounceTicks: 24, StaggerTicks: 4,
		},
		Pacing: Pacing{
			LeadTicks: 24, Gain: fix.Int(1), BackOffTicks: 12, LooseDistance: milli(300),
			ApproachTicks: 30, ClaimTicks: 21, CurtainTicks: 78,
		},
		Charge: Charge{
			Chance: milli(350), RoomTicks: 24, Gain: milli(4500),
			Speed: milli(2800), BlowSpeed: milli(4000), Ticks: 16, BlowTicks: 15,
			WindUpRadius: milli(440), Swing: fix.Degrees(35), TurnSpeed: milli(800), UnplannedLate: 6,
		},
		Moves: Moves{
			FlightTicks: 30, LandingRadius: milli(820), HopTicks: 14, HopOutward: milli(300),
			LeaveChance: [...]fix.Num{milli(750), milli(500), milli(150)},
			PartRadius:  milli(35), Friction: milli(2500), Restitution: milli(300),
		},
		Planner: Planner{
			LeadTicks: 45, RunLeadTicks: 54, Candidates: 128, RefineTicks: 5, RefineCandidates: 4,
			CruiseTicks: 30, LaneTicks: 6, CruiseSteering: fix.Int(12), EasyAcceleration: fix.Int(15),
			Slowest: milli(400), Fastest: milli(1750), WindUpFastest: milli(1800),
			LeastClosing: milli(850), Clearance: milli(210),
		},
		Style: defaultStyle(),
	}
}
