package course

// New returns the course. Each stretch is measured from its own top, so one can be changed without
// the rest, but for the times at which the pack is due in the cups. A part that a motor turns clears
// all around it by more than a marble's width, since nothing can stop it.
func New() Course {
	b := builder{Course: Course{Width: width, MarbleRadius: 300}}
	b.start()
	b.pegField(3)
	b.gatherer(+35, 3900)
	b.seesaws()
	b.bumpers()
	b.spinners()
	b.gatherer(-31, 12600)
	b.homeStraight()
	b.walls()
	return b.Course
}

// start has a peg straight under each lane, so that a hair's breadth decides which way its marble goes.
// They are at two heights, or two marbles could wedge between a pair.
func (b *builder) start() {
	const pitch = 1000
	for lane := range b.Lanes {
		x := int32(lane+1) * pitch
		b.Lanes[lane] = Point{x, b.top + 1000}
		b.add(Peg, 70, Point{x, 2600 + int32(lane%2)*900})
	}
	for x := int32(pitch / 2); x < width; x += pitch {
		b.add(Lane, 40, Point{x, 400}, Point{x, 1300})
	}
	b.add(Gate, 60, Point{pitch / 2, 1360}, Point{width - pitch/2, 1360})
	b.top += 4900
}

// pegField staggers its rows. The half pegs on the walls keep a marble from falling straight down the side.
func (b *builder) pegField(rows int32) {
	const pitch, rowPitch = 1800, 1200
	for row := range rows {
		for x := row % 2 * pitch / 2; x <= width; x += pitch {
			if x == 0 || x == width {
				b.add(Peg, 260, Point{x, 0})
			} else {
				b.add(Peg, 150, Point{x, 0})
			}
		}
		b.top += rowPitch
	}
}

// gatherer is a funnel over a turning cup, which is upright when the pack is due. It holds the leaders
// until it pours, and a marble that comes after that rolls straight off it and catches up.
func (b *builder) gatherer(degreesPerSecond, dueMilliseconds int32) {
	b.funnel(850, 2300)
	bowl := []Point{{-1900, -1314}, {-1000, 686}, {1000, 686}, {1900, -1314}}
	b.part(Cup, Point{middle, 3300}, degreesPerSecond, 100, turned(bowl, -degreesPerSecond*dueMilliseconds/1000))
	b.top += 5800
}

// seesaws send the pack to either side, or split it, by where its weight lands.
func (b *builder) seesaws() {
	plank := func(reach int32) []Point { return []Point{{-reach, 0}, {reach, 0}} }
	b.add(Ramp, 110, Point{width, -900}, Point{5800, 450})
	b.add(Ramp, 110, Point{0, -900}, Point{3000, 400})
	b.part(Seesaw, Point{middle, 2100}, 0, 110, plank(1500))
	b.part(Seesaw, Point{2850, 4400}, 0, 110, plank(1100))
	b.part(Seesaw, Point{6150, 4400}, 0, 110, plank(1100))
	b.top += 6100
	b.add(Ramp, 110, Point{width, 0}, Point{6700, 1300})
	b.add(Ramp, 110, Point{0, 0}, Point{2300, 1300})
	b.top += 1300
}

func (b *builder) bumpers() {
	for _, centre := range []Point{{middle, 1500}, {2300, 2500}, {6700, 2500}} {
		b.add(Bumper, 500, centre)
	}
	b.top += 3600
}

// spinners turn inward. The peg under them keeps a marble from falling into the next cup so fast that it bounces out.
func (b *builder) spinners() {
	b.spinner(Point{2700, 1300}, +110)
	b.spinner(Point{6300, 1300}, -110)
	b.add(Peg, 450, Point{middle, 3000})
	b.top += 2500
}

// homeStraight splits the pack once more, by ways of equal length, and then sends it down a chute and over the line.
// The tray beyond it keeps those that are home from blocking the rest.
func (b *builder) homeStraight() {
	b.add(Ramp, 110, Point{0, -1300}, Point{3100, 500})
	b.add(Ramp, 110, Point{width, -1300}, Point{5900, 500})
	b.top += 2200
	for _, centre := range []Point{{middle, 0}, {3400, 1200}, {5600, 1200}} {
		b.add(Peg, 200, centre)
	}
	b.top += 900
	b.add(Funnel, 110, Point{0, 0}, Point{3600, 2500})
	b.add(Funnel, 110, Point{width, 0}, Point{5650, 2400})
	b.top += 2500
	b.add(Ramp, 110, Point{3600, 0}, Point{3700, 800}, Point{4200, 1600}, Point{5200, 2200}, Point{7600, 2900})
	b.Finish.From, b.Finish.To = Point{7000, b.top + 2700}, Point{7000, b.top - 1000}
	b.add(Ramp, 110, Point{width, 3700}, Point{7600, 4400}, Point{0, 5300})
	b.top += 5700
}

func (b *builder) walls() {
	b.Height, b.top = b.top, 0
	const radius = 100
	b.add(Wall, radius, Point{-radius, 0}, Point{-radius, b.Height})
	b.add(Wall, radius, Point{width + radius, 0}, Point{width + radius, b.Height})
}
