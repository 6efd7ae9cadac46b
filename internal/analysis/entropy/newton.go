package entropy

import "slices"

// newtonStep returns the step to the lowest point of the function's quadratic
// model, among those in which no multiplier falls by more than its room.
//
// It is the active set method: those that press on their limit are left out, the rest are solved
// for, and one at a time they are stopped at their limit or let in.
func (v view) newtonStep(room []float64) []float64 {
	step, free := make([]float64, len(room)), make([]bool, len(room))
	for i := range room {
		free[i] = room[i] > 0 || v.gradient[i] < 0
	}
	for range 4 * len(room) {
		move := v.curvature.level(free, v.slopesAfter(step))
		part, stopped := 1.0, -1
		for i := range move {
			if left := room[i] + step[i]; move[i] < 0 && left < Product(part, -move[i]) {
				part, stopped = max(left, 0)/-move[i], i
			}
		}
		for i := range move {
			step[i] += Product(part, move[i])
		}
		if stopped >= 0 {
			step[stopped], free[stopped] = -room[stopped], false
			continue
		}
		entrant, steepest := -1, -1e-15
		for i, slope := range v.slopesAfter(step) {
			if !free[i] && slope < steepest {
				entrant, steepest = i, slope
			}
		}
		if entrant < 0 {
			break
		}
		free[entrant] = true
	}
	return step
}

func (v view) slopesAfter(step []float64) []float64 {
	slopes := slices.Clone(v.gradient)
	for _, row := range v.curvature {
		addTimes(slopes, dot(row, step), row)
	}
	return slopes
}
