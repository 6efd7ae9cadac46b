package arena

// Finish is what a solid is made of.
type Finish uint8

// The finishes.
const (
	Ground Finish = iota
	Wall
	Deck
	Trim
	Tile
	Finishes
)

func (f Finish) String() string { return [...]string{"Ground", "Wall", "Deck", "Trim", "Tile"}[f] }

// Species is a kind of fighter.
type Species uint8

// The species.
const (
	Ranger Species = iota // a player
	Gunner
	Brute
	AllSpecies
)

func (s Species) String() string { return [...]string{"Ranger", "Gunner", "Brute"}[s] }

// Weapon is a player's, or what an enemy fires.
type Weapon uint8

// The weapons.
const (
	Pistol Weapon = iota
	Shotgun
	Launcher
	Bolt
	Fireball
	Weapons
)

// PlayerWeapons is how many of those a player can hold.
const PlayerWeapons = Bolt

func (w Weapon) String() string {
	return [...]string{"Pistol", "Shotgun", "Launcher", "Bolt", "Fireball"}[w]
}

// ItemKind is something to pick up.
type ItemKind uint8

// The items.
const (
	HealthItem ItemKind = iota
	ArmourItem
	ShellsItem
	RocketsItem
	HasteItem
	ItemKinds
)

func (k ItemKind) String() string {
	return [...]string{"Health", "Armour", "Shells", "Rockets", "Haste"}[k]
}
