package physics

import (
	"errors"
	"fmt"
	"iter"

	"example.com/downbeat/fix"
	"example.com/downbeat/sim"
)

// Joint leaves two bodies one way to move against each other, and says how freely.
//
// Its Position is how far they have moved that way: a revolute joint's angle in radians and a prismatic
// one's slide in metres, both from where they were joined, or a distance joint's length. Its limits, motor and
// spring are in the same unit. A game may write them between steps, and that wakes the bodies.
type Joint struct {
	// Limited holds Position from Lower to Upper. If those are equal, the joint is rigid.
	Limited      bool
	Lower, Upper fix.Num
	// A motor drives Position at MotorSpeed a second, with up to MotorForce, in N or N·m. At no speed it is a brake.
	MotorSpeed, MotorForce fix.Num
	// A spring of SpringHertz draws Position to SpringRest. SpringDamping is 0 for one that rings, and 1 for one that just does not.
	SpringHertz, SpringDamping, SpringRest fix.Num
	// Collide lets the two bodies collide with each other.
	Collide bool

	// Each step sets the rest.

	Position fix.Num
	// AnchorA and AnchorB are where it holds each body, in the world.
	AnchorA, AnchorB fix.Vec2
	// Force and Torque are its load, in N and N·m. A game can remove a joint that bears too much.
	Force, Torque fix.Num
}

type jointKind uint8

const (
	distance jointKind = iota
	revolute
	prismatic
)

// joint is a Joint with all that the world knows of it.
type joint struct {
	Joint
	left Joint // as the last step left it, so that the game's writes show

	kind           jointKind
	a, b           sim.Handle
	localA, localB fix.Vec2 // its anchors, from each body's origin
	axis           fix.Vec2 // in a
	angle          fix.Num  // of b to a, when they were joined
	impulses       jointImpulses
}

// AddRevolute pins two bodies together at a point of the world, about which they can turn: a hinge, a wheel, a see-saw.
//
// For any joint, the zero handle stands for the scenery. If either body is gone there
// is no joint, and the zero handle is returned. A joint that makes no sense is a panic that says why.
func (w *World) AddRevolute(a, b sim.Handle, pivot fix.Vec2, settings Joint) sim.Handle {
	settings.AnchorA, settings.AnchorB, settings.Position = pivot, pivot, fix.Num{}
	return w.join(joint{Joint: settings, kind: revolute, a: a, b: b})
}

// AddPrismatic lets b slide along an axis that is fixed in a, and not turn: a piston, a lift. The anchor and the axis are the world's.
func (w *World) AddPrismatic(a, b sim.Handle, anchor, axis fix.Vec2, settings Joint) sim.Handle {
	if isZero(axis) {
		panic(errors.New("physics: a prismatic joint has no axis"))
	}
	settings.AnchorA, settings.AnchorB, settings.Position = anchor, anchor, fix.Num{}
	return w.join(joint{Joint: settings, kind: prismatic, a: a, b: b, axis: unit(axis)})
}

// AddDistance joins a point of a to a point of b, both given in the world. With no limit, motor or spring it is
// a rod of their present distance. With an Upper limit it is a rope. A SpringRest of zero stands for that distance too.
func (w *World) AddDistance(a, b sim.Handle, anchorA, anchorB fix.Vec2, settings Joint) sim.Handle {
	length := anchorB.Sub(anchorA).Len()
	settings.AnchorA, settings.AnchorB, settings.Position = anchorA, anchorB, length
	if !settings.Limited && settings.MotorForce.Sign() == 0 && settings.SpringHertz.Sign() == 0 {
		settings.Limited, settings.Lower, settings.Upper = true, length, length
	}
	if settings.SpringRest.Sign() == 0 {
		settings.SpringRest = length
	}
	return w.join(joint{Joint: settings, kind: distance, a: a, b: b})
}

func (w *World) join(j joint) sim.Handle {
	if !w.has(j.a) || !w.has(j.b) {
		return sim.Handle{}
	}
	if err := w.checkJoint(&j); err != nil {
		panic(fmt.Errorf("physics: a %s joint %w", [...]string{"distance", "revolute", "prismatic"}[j.kind], err))
	}
	var angleA, angleB fix.Num
	j.localA, angleA = w.inBody(j.a, j.AnchorA)
	j.localB, angleB = w.inBody(j.b, j.AnchorB)
	j.axis, j.angle, j.Force, j.Torque = j.axis.Rotate(angleA.Neg()), angleB.Sub(angleA), fix.Num{}, fix.Num{}
	w.wake(j.a)
	w.wake(j.b)
	return w.joints.Add(j)
}

func (w *World) checkJoint(j *joint) error {
	tooFar := func(handle sim.Handle, anchor fix.Vec2) bool {
		b := w.bodies.Get(handle)
		return b != nil && !anchor.Sub(b.Position).Within(fix.Int(bodyRange))
	}
	switch {
	case j.a == j.b:
		return errors.New("needs two different bodies")
	case tooFar(j.a, j.AnchorA) || tooFar(j.b, j.AnchorB):
		return fmt.Errorf("has an anchor over %d m from its body", bodyRange)
	case j.Lower.Greater(j.Upper):
		return fmt.Errorf("has a Lower limit of %v, which is above its Upper of %v", j.Lower, j.Upper)
	case !j.Limited && j.Lower != j.Upper:
		return errors.New("has limits, and is not Limited")
	case j.MotorForce.Sign() < 0 || j.SpringHertz.Sign() < 0 || j.SpringDamping.Sign() < 0:
		return errors.New("has a negative MotorForce, SpringHertz or SpringDamping")
	}
	return nil
}

// has reports whether a handle is the scenery's or a living body's.
func (w *World) has(handle sim.Handle) bool {
	return handle == sim.Handle{} || w.bodies.Get(handle) != nil
}

// inBody returns a point of the world as a body sees it, and that body's angle.
func (w *World) inBody(handle sim.Handle, point fix.Vec2) (fix.Vec2, fix.Num) {
	b := w.bodies.Get(handle)
	if b == nil {
		return point, fix.Num{}
	}
	return point.Sub(b.Position).Rotate(b.Angle.Neg()), b.Angle
}

// RemoveJoint takes a joint away, if it is still there.
func (w *World) RemoveJoint(handle sim.Handle) {
	if j := w.joints.Get(handle); j != nil {
		w.wake(j.a)
		w.wake(j.b)
		w.joints.Remove(handle)
	}
}

// Joint returns a joint to read or change, or nil if it is gone. The pointer is good until the tick ends.
func (w *World) Joint(handle sim.Handle) *Joint {
	if j := w.joints.Get(handle); j != nil {
		return &j.Joint
	}
	return nil
}

// Joints yields every joint. The loop may add and remove them, as one over [sim.Pool.All] may.
func (w *World) Joints() iter.Seq2[sim.Handle, *Joint] {
	return func(yield func(sim.Handle, *Joint) bool) {
		for handle, j := range w.joints.All() {
			if !yield(handle, &j.Joint) {
				return
			}
		}
	}
}

// wakeByJoints wakes the bodies of each joint that the game has changed, or whose motor runs.
func (w *World) wakeByJoints() {
	for _, j := range w.joints.All() {
		if j.Joint != j.left || j.MotorSpeed.Sign() != 0 && j.MotorForce.Sign() > 0 {
			w.wake(j.a)
			w.wake(j.b)
		}
	}
}
