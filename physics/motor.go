package physics

import (
	"example.com/downbeat/fix"
	"example.com/downbeat/sim"
)

// motorSpeed stops at a limit. That is only a stiff spring, and a strong motor would drive through it.
func (j *jointSolver) motorSpeed() fix.Num { return j.withinLimits(j.MotorSpeed, substepsPerSecond) }

// withinLimits holds a speed to what would just reach a limit in some fraction of a second.
func (j *jointSolver) withinLimits(speed fix.Num, perSecond int) fix.Num {
	if j.Limited {
		speed = speed.Clamp(excess(j.Lower, j.Position).MulInt(perSecond), excess(j.Upper, j.Position).MulInt(perSecond))
	}
	return speed.Clamp(fix.Int(-topWheelSpin), fix.Int(topWheelSpin))
}

// foreseeDrives adds to the bodies' drift what motors and springs will do in this tick.
// Otherwise a flipper that starts from rest would be through its ball before the two had a contact.
func (s *Scratch) foreseeDrives() {
	for i := range s.joints {
		j := &s.joints[i]
		if j.motorLimit.Sign() == 0 && j.SpringHertz.Sign() <= 0 || j.free.mass.Sign() == 0 {
			continue
		}
		before := j.speed(&j.free.row)
		after := before
		if j.SpringHertz.Sign() > 0 {
			for range substeps {
				after = after.Add(j.spring.impulse(fix.Num{}, fix.Int(1), after, excess(j.Position, j.SpringRest)))
			}
		}
		most := cappedQuotient(j.motorLimit.MulInt(substeps), j.free.mass, strain)
		after = j.withinLimits(j.MotorSpeed.Clamp(after.Sub(most), after.Add(most)), sim.TicksPerSecond)
		push := j.free.mass.Mul(after.Sub(before)).DivInt(sim.TicksPerSecond)
		j.moverA.foresee(j.free.along.Mul(push.Mul(j.shareA)).Neg(), j.turnA.Mul(j.free.armA).Mul(push).Neg())
		j.moverB.foresee(j.free.along.Mul(push.Mul(j.shareB)), j.turnB.Mul(j.free.armB).Mul(push))
	}
}
