package physics

import "example.com/downbeat/fix"

// softness makes a constraint a damped spring, whatever the masses on it.
type softness struct {
	biasRate     fix.Num // the share of an error to undo each second
	massScale    fix.Num // the share of the rigid impulse to apply
	impulseScale fix.Num // the share of the impulse so far to let go
}

// soft returns the softness of a frequency and a damping ratio, under the implicit Euler method.
func soft(hertz, dampingRatio fix.Num) softness {
	omega := fix.Pi().MulInt(2).Mul(hertz)
	phase := omega.DivInt(substepsPerSecond)
	drag := dampingRatio.MulInt(2).Add(phase)
	impulseScale := inverse(fix.Int(1).Add(phase.Mul(drag)))
	return softness{omega.Mul(inverse(drag)), fix.Int(1).Sub(impulseScale), impulseScale}
}

// impulse returns the total that a constraint should have, from its total so far, its speed and its error.
func (s *softness) impulse(sofar, mass, speed, position fix.Num) fix.Num {
	bias := s.biasRate.Mul(position.Clamp(fix.Int(-1_000), fix.Int(1_000))).Clamp(fix.Int(-topWheelSpin), fix.Int(topWheelSpin))
	return sofar.Sub(mass.Mul(speed.Add(bias))).Mul(s.massScale)
}
