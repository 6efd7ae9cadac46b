package arena

// The indexes of [State.Blocks].
const (
	liftBlock = iota
	doorBlock
	firstCrate
)

// Lift goes up when someone stands on it or calls it, and comes down by itself.
type Lift struct {
	Height, Speed int32
	Wait          int32 // ticks before it may leave a stop
}

func (s *State) runLift(t *tick) {
	const speed, waitTicks = 25, 2 * second
	lift, platform := &s.Lift, &s.Blocks[liftBlock]
	deck := Box{Vec{platform.Min.X, platform.Max.Y - 1, platform.Min.Z}, platform.Max.Up(1)}
	inset := Vec{900, 0, 900} // so that it does not leave with a foot on its edge
	wanted := s.pressed(t, LiftScreen) || s.anyoneIn(Box{deck.Min.Add(inset), deck.Max.Sub(inset)})
	switch {
	case lift.Speed != 0:
	case lift.Wait > 0:
		lift.Wait--
	case lift.Height > 0:
		lift.Speed = -speed
	case wanted:
		lift.Speed = speed
	}
	if lift.Speed == 0 {
		return
	}
	rise := min(max(lift.Height+lift.Speed, 0), t.Setup.LiftRise) - lift.Height
	for b := range s.bodies {
		if footing := b.Box(); b.Grounded && b.Place.Y == platform.Max.Y && footing.overlaps(&deck) {
			b.Place.Y += rise
		}
	}
	lift.Height, platform.Min.Y, platform.Max.Y = lift.Height+rise, platform.Min.Y+rise, platform.Max.Y+rise
	if lift.Height == 0 || lift.Height == t.Setup.LiftRise {
		lift.Speed, lift.Wait = 0, waitTicks
		emit(t, Pulse{Kind: LiftArrived, Place: deck.centre()})
	}
}

// bodies yields everything that can stand on a floor.
func (s *State) bodies(yield func(*Body) bool) {
	for _, f := range s.Fighters.All() {
		if !yield(&f.Body) {
			return
		}
	}
	for _, r := range s.Remains.All() {
		if !yield(&r.Body) {
			return
		}
	}
	for _, item := range s.Items.All() {
		if !yield(&item.Body) {
			return
		}
	}
}

// Reach is how near a player's eyes must be to a screen to press its button.
const Reach = 3000

// pressed reports whether a player at a screen has just pressed its button.
func (s *State) pressed(t *tick, screen int) (pressed bool) {
	for seat := range t.Inputs {
		player, down := &s.Players[seat], t.Inputs[seat].Buttons[screen]
		if f := s.Fighters.Get(player.Fighter); f != nil && down && !player.Holding[screen] {
			pressed = pressed || f.Eye().Sub(t.Setup.Screens[screen].Place).Within(Reach)
		}
		player.Holding[screen] = down
	}
	return pressed
}

// runStasis freezes the enemies and bodies in the field. Players, and what they fire, pass through it.
func (s *State) runStasis(t *tick) {
	const lastsTicks = 12 * second
	wasOn := s.FrozenFor > 0
	s.FrozenFor = max(s.FrozenFor-1, 0)
	if s.pressed(t, StasisScreen) {
		if wasOn {
			s.FrozenFor = 0
		} else {
			s.FrozenFor = lastsTicks
		}
	}
	on, field := s.FrozenFor > 0, &t.Setup.Stasis
	if on != wasOn {
		emit(t, Pulse{Kind: Switched, Place: field.centre(), Amount: min(s.FrozenFor, 1)})
	}
	for _, f := range s.Fighters.All() {
		f.Frozen = on && f.Seat == Nobody && field.holds(f.Place)
	}
	for _, r := range s.Remains.All() {
		r.Frozen = on && field.holds(r.Place)
	}
}

// Crate breaks, and comes back.
type Crate struct {
	Harm   int32
	BackIn int32 // ticks, while it is broken
}

func (s *State) runProps(t *tick) {
	s.runDoor(t)
	for i := range s.Crates {
		crate, whole := &s.Crates[i], t.Setup.Crates[i]
		if crate.BackIn > 1 {
			crate.BackIn--
		} else if crate.BackIn == 1 && !s.anyoneIn(whole) {
			*crate, s.Blocks[firstCrate+i] = Crate{}, whole
		}
	}
}

// runDoor slides the door up for anyone who is near, so it never shuts on them.
func (s *State) runDoor(t *tick) {
	const speed, notices = 80, 2500
	door, shut := &s.Blocks[doorBlock], t.Setup.Door
	height, open := door.Min.Y-shut.Min.Y, shut.Max.Y-shut.Min.Y-200
	next := max(height-speed, 0)
	if s.anyoneIn(shut.grown(notices)) {
		next = min(height+speed, open)
	}
	if next != height && (height == 0 || height == open) {
		emit(t, Pulse{Kind: DoorMoved, Place: shut.centre()})
	}
	*door = Box{shut.Min.Up(next), shut.Max.Up(next)}
}

func (s *State) anyoneIn(space Box) bool {
	for _, f := range s.Fighters.All() {
		if body := f.Box(); body.overlaps(&space) {
			return true
		}
	}
	return false
}

// harmBlock does nothing to a block that is not a crate.
func (s *State) harmBlock(t *tick, block int, amount int32) {
	const strength, backTicks = 45, 20 * second
	if block < firstCrate || s.Crates[block-firstCrate].BackIn > 0 {
		return
	}
	crate, whole := &s.Crates[block-firstCrate], s.Blocks[block]
	crate.Harm += amount
	if crate.Harm >= strength {
		crate.BackIn, s.Blocks[block] = backTicks, Box{}
		emit(t, Pulse{Kind: CrateBroke, Place: whole.centre(), Size: whole.Max.Y - whole.Min.Y})
		s.drop(t, whole.centre(), ItemKind(t.Rand.IntN(int(HasteItem))))
	}
}
