package course

// New returns the course. Each stretch is measured from its own top, so one can be changed without the rest.
func New() Course {
	b := builder{Course: Course{Width: width, MarbleRadius: 300}}
	b.start()
	b.pegField(4)
	b.gatherer(+50, 4600)
	b.seesaws()
	b.switchback()
	b.spinners()
	b.gatherer(-50, 13500)
	b.bumpers()
	b.homeStraight()
	b.walls()
	return b.Course
}

// start has a peg straight under each lane, so that a hair's breadth decides which way its marble goes.
func (b *builder) start() {
	const pitch = 1000
	for lane := range b.Lanes {
		x := int32(lane+1) * pitch
		b.Lanes[lane] = Point{x, b.top + 1000}
		b.add(Peg, 110, Point{x, 2700})
	}
	for x := int32(pitch / 2); x < width; x += pitch {
		b.add(Lane, 40, Point{x, 400}, Point{x, 1300})
	}
	b.add(Gate, 60, Point{pitch / 2, 1360}, Point{width - pitch/2, 1360})
	b.top += 3900
}

// pegField staggers its rows. The half pegs on the walls keep a marble from falling straight down the side.
func (b *builder) pegField(rows int32) {
	const pitch, rowPitch = 1500, 1150
	for row := range rows {
		for x := row % 2 * pitch / 2; x <= width; x += pitch {
			if x == 0 || x == width {
				b.add(Peg, 260, Point{x, 0})
			} else {
				b.add(Peg, 90, Point{x, 0})
			}
		}
		b.top += rowPitch
	}
}

// gatherer is a funnel over a turning cup, which is upright when the pack is due. It holds the leaders
// until it pours, and a marble that comes after that rolls off its back and catches up.
func (b *builder) gatherer(degreesPerSecond, dueMilliseconds int32) {
	b.funnel(1000, 1900)
	mouth := -90 - degreesPerSecond*dueMilliseconds/1000
	b.part(Cup, Point{middle, 2400}, degreesPerSecond, 90, arc(1450, mouth+70, mouth+290, 8))
	b.top += 4700
}

func (b *builder) seesaws() {
	plank := []Point{{-1450, 0}, {1450, 0}}
	b.part(Seesaw, Point{2300, 600}, 0, 110, plank)
	b.part(Seesaw, Point{6700, 600}, 0, 110, plank)
	b.part(Seesaw, Point{middle, 2800}, 0, 110, plank)
	b.top += 4000
}

func (b *builder) switchback() {
	b.add(Ramp, 110, Point{0, 0}, Point{6800, 2200})
	b.add(Ramp, 110, Point{width, 3000}, Point{middle, 4500})
	b.top += 5200
}

func (b *builder) spinners() {
	b.spinner(Point{2300, 1300}, +110)
	b.spinner(Point{6700, 1300}, -110)
	b.top += 3400
	b.pegField(2)
}

func (b *builder) bumpers() {
	for _, centre := range []Point{{1700, 300}, {7300, 300}, {3200, 1500}, {5800, 1500}} {
		b.add(Bumper, 420, centre)
	}
	b.top += 2400
}

// homeStraight takes the marbles over the line in single file, so that their order is plain.
func (b *builder) homeStraight() {
	b.add(Funnel, 110, Point{0, 0}, Point{5900, 1900})
	b.add(Funnel, 110, Point{width, 1000}, Point{7600, 1900})
	b.top += 1900
	b.add(Ramp, 110, Point{width, 900}, Point{7000, 1900}, Point{5000, 2400}, Point{0, 3200})
	b.Finish.From, b.Finish.To = Point{5000, b.top + 200}, Point{5000, b.top + 2400}
	b.top += 3600
}

func (b *builder) walls() {
	b.Height, b.top = b.top, 0
	const radius = 100
	b.add(Wall, radius, Point{-radius, 0}, Point{-radius, b.Height})
	b.add(Wall, radius, Point{width + radius, 0}, Point{width + radius, b.Height})
}
