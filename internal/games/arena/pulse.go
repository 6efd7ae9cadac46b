package arena

// PulseKind says what a pulse reports.
type PulseKind uint8

// The kinds of pulse.
const (
	ShotFired   PulseKind = iota // by Seat, with Weapon
	Impact                       // a shot of Seat's met a wall or a crate
	Exploded                     // a rocket did, with a blast of Size
	Damage                       // Amount of health was lost, after armour, by Seat
	Blood                        // of Colour, from a body of Size
	Killed                       // by Seat, for Amount points
	Gibbed                       // a blow took a body of Colour and Size apart
	Severed                      // a limb came off one
	Landed                       // a body of Size came down at a speed of Amount
	Splashed                     // in the pool
	LiftArrived                  // at either stop
	DoorMoved                    // it began to open or to shut
	CrateBroke                   // of Size
	Switched                     // the stasis field came on, if Amount is 1, or went off
	PickedUp                     // Seat took Item
	Spawned                      // a fighter of Colour and Size came in
	RoundBegan                   // with every score at 0
	RoundEnded                   // with a best score of Amount
	PulseKinds
)

func (k PulseKind) String() string {
	return [...]string{
		"ShotFired", "Impact", "Exploded", "Damage", "Blood", "Killed", "Gibbed", "Severed",
		"Landed", "Splashed", "LiftArrived", "DoorMoved", "CrateBroke", "Switched", "PickedUp", "Spawned",
		"RoundBegan", "RoundEnded",
	}[k]
}

// Pulse is all that the adapter needs to show one event, since its subject may be gone by then.
type Pulse struct {
	Kind   PulseKind
	Seat   int8 // or Nobody
	Weapon Weapon
	Item   ItemKind
	Place  Vec
	Amount int32
	Size   int32
	Colour uint32
}

// AwaitsConfirmation implements netplay's Confirmable. A kill or a round's end is never announced on a guess.
func (p Pulse) AwaitsConfirmation() bool { return p.Kind == Killed || p.Kind == RoundEnded }

// Nobody is the seat of an enemy.
const Nobody = -1

// emit rounds a pulse's place. A rollback that moves it a little then gives the
// same pulse, and not a second bang. Only a mark on a wall needs to be exact.
func emit(t *tick, pulse Pulse) {
	const grain = 250
	if pulse.Kind != Impact {
		round := func(a int32) int32 { return (a+1000*grain+grain/2)/grain*grain - 1000*grain }
		pulse.Place = Vec{round(pulse.Place.X), round(pulse.Place.Y), round(pulse.Place.Z)}
	}
	t.Emit(pulse)
}
