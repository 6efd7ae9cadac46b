package arena

// Level is all that the hall is made of. The adapter draws it from these same numbers.
type Level struct {
	Bounds Box
	Solids []Solid
	// Lift is at its lower stop, and rises by LiftRise. Door is shut.
	Lift, Door Box
	LiftRise   int32
	Crates     []Box
	// Pool reaches up to the water's surface.
	Pool, Stasis Box
	Screens      [Screens]Spot

	Starts, Gates []Spot
	Supplies      []Supply
	Paths         Paths
}

// Solid is a part of the level that never moves.
type Solid struct {
	Box
	Finish Finish
}

// Spot is a place, and the way that something there faces.
type Spot struct{ Place, Facing Vec }

// Supply is an item that comes back.
type Supply struct {
	Place Vec
	Kind  ItemKind
}

// The screens, each of which has one button.
const (
	StasisScreen = iota
	LiftScreen
	Screens
)

// The level is laid out in centimetres. North is -Z.
func at(x, y, z int32) Vec { return Vec{10 * x, 10 * y, 10 * z} }

func box(west, east, bottom, top, north, south int32) Box {
	return Box{at(west, bottom, north), at(east, top, south)}
}

// hall has a gallery along its north wall, with stairs at one end and a lift at
// the other. To the south lie the pool, the door of the vault, and the stasis field.
func hall() Level {
	north, south := Vec{Z: -Unit}, Vec{Z: Unit}
	level := Level{
		Bounds: box(-1800, 1800, -200, 1200, -1400, 2200),
		Solids: hallSolids(),
		Lift:   box(1300, 1600, -320, 10, -900, -600), LiftRise: 2900,
		Door: box(-150, 150, 0, 300, 1410, 1440),
		Pool: box(-1500, -800, -170, -25, 500, 1100), Stasis: box(700, 1600, -10, 400, 300, 1200),
		Screens: [Screens]Spot{{at(560, 150, 188), north}, {at(1180, 150, -898), south}},
		Starts:  []Spot{{at(-100, 0, 600), north}, {at(100, 0, 600), north}, {at(-250, 0, 900), north}, {at(250, 0, 900), north}},
		Gates: []Spot{
			{at(0, 0, -800), south},
			{at(1650, 0, 1280), north},
			{at(-900, 300, -1250), south},
			{at(-1650, 0, 250), north},
			{at(900, 300, -1250), south},
			{at(1650, 0, 0), south},
		},
		Supplies: []Supply{
			{at(0, 30, 0), ShellsItem},
			{at(0, 0, 1850), RocketsItem},
			{at(0, 300, -1150), ArmourItem},
			{at(-1250, -160, 800), HasteItem},
			{at(-1100, 0, -100), HealthItem},
			{at(1450, 300, -1100), HealthItem},
		},
		Paths: hallPaths(),
	}
	for _, c := range []Vec{
		{-450, 0, -700},
		{-570, 0, -720},
		{900, 0, -700},
		{350, 0, 1200},
		{-700, 0, 250},
		{-400, 0, 2050},
		{400, 0, 2050},
	} {
		level.Crates = append(level.Crates, box(c.X-50, c.X+50, 0, 100, c.Z-50, c.Z+50))
	}
	return level
}

func hallSolids() (solids []Solid) {
	add := func(finish Finish, boxes ...Box) {
		for _, b := range boxes {
			solids = append(solids, Solid{b, finish})
		}
	}
	add(Ground, // around the pool
		box(-1800, 1800, -200, 0, -1400, 500), box(-1800, 1800, -200, 0, 1100, 2200),
		box(-1800, -1500, -200, 0, 500, 1100), box(-800, 1800, -200, 0, 500, 1100))
	add(Tile, box(-1500, -800, -200, -160, 500, 1100))
	for step := range int32(4) {
		add(Tile, box(-1000+50*step, -950+50*step, -160, -128+32*step, 500, 1100))
	}
	add(Wall,
		box(-1850, -1800, 0, 650, -1400, 1400), box(1800, 1850, 0, 650, -1400, 1400), box(-1850, 1850, 0, 650, -1450, -1400),
		box(-1850, -150, 0, 650, 1400, 1450), box(150, 1850, 0, 650, 1400, 1450), box(-150, 150, 300, 650, 1400, 1450),
		box(-650, -600, 0, 650, 1450, 2200), box(600, 650, 0, 650, 1450, 2200), box(-650, 650, 0, 650, 2200, 2250))
	add(Deck, box(-1800, 1800, 0, 300, -1400, -900), box(-250, 250, 0, 30, -250, 250))
	for step := range int32(12) {
		add(Deck, box(-1800, -1400, 0, 25+25*step, -350-50*step, -300-50*step))
	}
	add(Trim,
		box(-1400, -250, 300, 390, -925, -900), box(250, 1300, 300, 390, -925, -900), // parapets
		box(-820, -680, 0, 520, -520, -380), box(580, 720, 0, 520, -520, -380), box(-520, -380, 0, 520, 380, 520),
		box(200, 480, 0, 110, 380, 420), box(490, 630, 0, 200, 190, 220))
	return solids
}

// The waypoints of the hall.
const (
	Dais Waypoint = iota
	underGallery
	west
	stairFoot
	StairHead
	gallery
	liftHead
	east
	liftFront
	liftLow
	LiftTop
	southward
	doorway
	Vault
	StasisField
	poolside
	PoolBed
	southWest
)

func hallPaths() Paths {
	places := []Vec{
		Dais: at(0, 30, 0), underGallery: at(0, 0, -600), west: at(-1100, 0, -100), stairFoot: at(-1600, 0, -200),
		StairHead: at(-1600, 300, -1100), gallery: at(0, 300, -1150), liftHead: at(1450, 300, -1100), east: at(1100, 0, -100),
		liftFront: at(1450, 0, -450), liftLow: at(1450, 10, -750), LiftTop: at(1450, 300, -750), southward: at(0, 0, 800),
		doorway: at(0, 0, 1250), Vault: at(0, 0, 1850), StasisField: at(1150, 0, 750), poolside: at(-600, 0, 850),
		PoolBed: at(-1250, -160, 800), southWest: at(-1200, 0, 250),
	}
	return newPaths(places, [][]Waypoint{
		{underGallery, Dais, west, stairFoot, StairHead, gallery, liftHead},
		{Dais, east, liftFront, liftLow},
		{Dais, southward, doorway, Vault},
		{east, StasisField, southward, poolside, PoolBed},
		{west, southWest},
	}, [][]Waypoint{{liftLow, LiftTop, liftHead}, {gallery, underGallery}})
}
