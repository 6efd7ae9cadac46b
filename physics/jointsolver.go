package physics

import "example.com/downbeat/fix"

// jointImpulses are those of one substep, in the unit of [mobility].
type jointImpulses struct {
	locked                      [2]fix.Num
	spring, motor, lower, upper fix.Num
}

func (i *jointImpulses) free() fix.Num { return i.spring.Add(i.motor).Add(i.lower).Sub(i.upper) }

// jointSolver solves a joint of any kind as up to two locked rows, and a free one that has its limits, motor and spring.
// The rows are made orthogonal, so that pushing along one leaves the others alone, and one pass solves a lone joint exactly.
type jointSolver struct {
	*joint
	mobility
	moverA, moverB   *mover
	motionA, motionB *motion
	hubToA, hubToB   fix.Vec2 // from each body's hub to its anchor

	sofar jointImpulses

	locked []freedom // a part of rows
	rows   [2]freedom
	free   freedom
	armB   fix.Vec2 // from b's hub to where it is pushed
	// skew is how much of the first locked row was taken from the second. Between ticks it is in the impulses.
	skew fix.Num

	stiffness  softness // of its locks and limits
	spring     softness
	stretch    fix.Num // of the spring, as the substep began
	motorLimit fix.Num
}

func (s *Scratch) prepareJoints() {
	s.joints = s.joints[:0]
	for _, j := range s.world.joints.All() {
		a, b := moverOf(j.a), moverOf(j.b)
		ma, mb := &s.movers[a], &s.movers[b]
		if ma.awake || mb.awake {
			s.joints = append(s.joints, jointSolver{
				joint: j, sofar: j.impulses, moverA: ma, moverB: mb, motionA: &s.motions[a], motionB: &s.motions[b],
			})
		}
	}
	stiffness := soft(fix.Int(substepsPerSecond/4), fix.Int(2)) // any stiffer, and chains would shake
	for i := range s.joints {
		j := &s.joints[i]
		j.mobility, j.stiffness = mobilityOf(j.moverA, j.moverB), stiffness
		j.hubToA, j.hubToB = j.moverA.fromHub(j.localA), j.moverB.fromHub(j.localB)
		if j.SpringHertz.Sign() > 0 {
			j.spring = soft(j.SpringHertz.Min(fix.Int(substepsPerSecond)), j.SpringDamping.Clamp(fix.Num{}, fix.Int(1_000)))
		}
		if j.MotorForce.Sign() > 0 {
			j.motorLimit = cappedQuotient(j.MotorForce.DivInt(substepsPerSecond), j.mass, 1e6)
		}
		j.measure()
	}
}

func (m *mover) fromHub(local fix.Vec2) fix.Vec2 {
	if m.body == nil {
		return local
	}
	return snapped(local.Sub(m.body.hub()))
}

// turned returns a vector of a body's as it points in the world at an angle.
func turned(local fix.Vec2, angle fix.Num) fix.Vec2 {
	if angle.Sign() == 0 || isZero(local) { // as for the scenery, or a wheel's axle
		return local
	}
	return local.Rotate(angle)
}

// measure sets the rows for where the bodies now are.
func (j *jointSolver) measure() {
	angleA, angleB := j.moverA.angle.Add(j.motionA.turn), j.moverB.angle.Add(j.motionB.turn)
	fromA, fromB := turned(j.hubToA, angleA), turned(j.hubToB, angleB)
	j.AnchorA, j.AnchorB = j.moverA.centre.Add(j.motionA.shift).Add(fromA), j.moverB.centre.Add(j.motionB.shift).Add(fromB)
	apart := j.AnchorB.Sub(j.AnchorA)

	slide := func(along, fromA fix.Vec2) freedom {
		return freedom{row: row{along, fromA.Cross(along), fromB.Cross(along)}, position: along.Dot(apart)}
	}
	turn := freedom{row: row{armA: fix.Int(1), armB: fix.Int(1)}, position: angleB.Sub(angleA).Sub(j.angle)}
	j.locked = j.rows[:]
	switch j.kind {
	case distance:
		j.locked, j.free = nil, slide(unit(apart), fromA)
	case revolute:
		// Under load the anchors part a little. Both are pushed at one point, or the pair would lose angular momentum.
		if !isZero(j.hubToA) && j.shareA.Sign() > 0 || !isZero(j.hubToB) && j.shareB.Sign() > 0 {
			stretch := apart.Limit(fix.Milli(50))
			fromA, fromB = fromA.Add(stretch.Mul(j.shareA)), fromB.Sub(stretch.Mul(j.shareB))
		}
		j.rows[0], j.rows[1], j.free = slide(fix.Vec2{X: fix.Int(1)}, fromA), slide(fix.Vec2{Y: fix.Int(1)}, fromA), turn
	case prismatic:
		axis, toB := turned(j.axis, angleA), fromA.Add(apart)
		j.rows[0], j.rows[1], j.free = slide(axis.Perp(), toB), turn, slide(axis, toB)
	}
	j.Position, j.armB = j.free.position, fromB
	j.orthogonalise()
}

// orthogonalise is the Gram-Schmidt process, with coupling as the inner product.
func (j *jointSolver) orthogonalise() {
	for i := range j.locked {
		f := &j.locked[i]
		own := j.coupling(&f.row, &f.row)
		f.weigh(own)
		if f.mass.Sign() == 0 {
			continue
		}
		j.takeOut(&j.free.row, &f.row, own)
		if i == 0 {
			second := &j.locked[1]
			skew := j.takeOut(&second.row, &f.row, own)
			second.position = second.position.Sub(f.position.Mul(skew))
			j.setSkew(skew)
		}
	}
	j.free.weigh(j.coupling(&j.free.row, &j.free.row))
}

// setSkew restates the locked impulses for rows of another skew.
func (j *jointSolver) setSkew(skew fix.Num) {
	j.sofar.locked[0] = j.sofar.locked[0].Add(j.sofar.locked[1].Mul(skew.Sub(j.skew)))
	j.skew = skew
}

func (j *jointSolver) speed(r *row) fix.Num {
	a, b := j.motionA, j.motionB
	speed := r.along.Dot(b.velocity.Sub(a.velocity)).Add(r.armB.Mul(b.spin)).Sub(r.armA.Mul(a.spin))
	return speed.Clamp(fix.Int(-strain), fix.Int(strain))
}

func (j *jointSolver) push(r *row, impulse fix.Num) {
	if impulse.Sign() == 0 {
		return
	}
	linear := r.along.Mul(impulse)
	if a := j.motionA; j.shareA.Sign() > 0 {
		a.velocity, a.spin = a.velocity.Sub(linear.Mul(j.shareA)), a.spin.Sub(j.turnA.Mul(r.armA).Mul(impulse))
	}
	if b := j.motionB; j.shareB.Sign() > 0 {
		b.velocity, b.spin = b.velocity.Add(linear.Mul(j.shareB)), b.spin.Add(j.turnB.Mul(r.armB).Mul(impulse))
	}
}

func (j *jointSolver) warmStart() {
	sofar := &j.sofar
	if j.SpringHertz.Sign() <= 0 {
		sofar.spring = fix.Num{}
	}
	if !j.Limited {
		sofar.lower, sofar.upper = fix.Num{}, fix.Num{}
	}
	sofar.motor = sofar.motor.Clamp(j.motorLimit.Neg(), j.motorLimit)
	j.stretch = excess(j.Position, j.SpringRest)

	for _, impulse := range [...]*fix.Num{&sofar.spring, &sofar.motor, &sofar.lower, &sofar.upper} {
		*impulse = j.free.borne(*impulse)
	}
	j.push(&j.free.row, sofar.free())
	for i := range j.locked {
		sofar.locked[i] = j.locked[i].borne(sofar.locked[i])
		j.push(&j.locked[i].row, sofar.locked[i])
	}
}

// excess returns a-b, held to what no joint could make up in a tick, so that any setting is safe to multiply.
func excess(a, b fix.Num) fix.Num {
	return a.DivInt(2).Sub(b.DivInt(2)).Clamp(fix.Int(-500), fix.Int(500)).MulInt(2)
}

func (j *jointSolver) solve(pass pass) {
	firmness := softness{massScale: fix.Int(1)}
	if pass == pushing {
		firmness = j.stiffness
	}
	free, sofar := &j.free, &j.sofar
	if j.SpringHertz.Sign() > 0 {
		j.apply(free, &sofar.spring, j.spring.impulse(sofar.spring, free.mass, j.speed(&free.row), j.stretch))
	}
	if j.motorLimit.Sign() > 0 {
		short := j.motorSpeed().Sub(j.speed(&free.row))
		j.apply(free, &sofar.motor, sofar.motor.Add(free.mass.Mul(short)).Clamp(j.motorLimit.Neg(), j.motorLimit))
	}
	if j.Limited {
		j.solveLimit(&sofar.lower, 1, excess(j.Position, j.Lower.Min(j.Upper)), firmness)
		j.solveLimit(&sofar.upper, -1, excess(j.Upper, j.Position), firmness)
	}
	for i := range j.locked {
		f := &j.locked[i]
		j.apply(f, &sofar.locked[i], firmness.impulse(sofar.locked[i], f.mass, j.speed(&f.row), f.position))
	}
}

// solveLimit is a contact with one end of the joint's travel. It pushes Position up if the side is 1, and down if it is -1.
func (j *jointSolver) solveLimit(sofar *fix.Num, side int, gap fix.Num, firmness softness) {
	if gap.Sign() > 0 {
		firmness = softness{biasRate: fix.Int(substepsPerSecond), massScale: fix.Int(1)}
	}
	total := firmness.impulse(*sofar, j.free.mass, j.speed(&j.free.row).MulInt(side), gap).Max(fix.Num{})
	j.push(&j.free.row, total.Sub(*sofar).MulInt(side))
	*sofar = total
}

// apply makes an impulse up to a total.
func (j *jointSolver) apply(f *freedom, sofar *fix.Num, total fix.Num) {
	j.push(&f.row, total.Sub(*sofar))
	*sofar = total
}

// load returns the sizes of the force, and of the torque about its anchor, that the joint puts on b.
func (j *jointSolver) load() (force, torque fix.Num) {
	var linear fix.Vec2
	var angular fix.Num
	add := func(r *row, impulse fix.Num) {
		linear, angular = linear.Add(r.along.Mul(impulse)), angular.Add(r.armB.Sub(j.armB.Cross(r.along)).Mul(impulse))
	}
	add(&j.free.row, j.sofar.free())
	for i := range j.locked {
		add(&j.locked[i].row, j.sofar.locked[i])
	}
	inNewtons := func(impulse fix.Num) fix.Num {
		return cappedProduct(cappedProduct(impulse, fix.Int(substepsPerSecond)), j.mass)
	}
	return inNewtons(linear.Len()), inNewtons(angular.Abs())
}

func (s *Scratch) storeJoints() {
	for i := range s.joints {
		j := &s.joints[i]
		j.Force, j.Torque = j.load()
		j.setSkew(fix.Num{})
		j.impulses = j.sofar
	}
	for _, j := range s.world.joints.All() {
		j.left = j.Joint
	}
}
