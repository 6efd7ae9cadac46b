package entropy

import (
	"math"
	"slices"
)

// newtonStep returns the step to the lowest point of the function's quadratic
// model, among those in which no multiplier falls by more than its room.
//
// It is the active set method: those with no room are left out, the rest are solved
// for, and one at a time they are stopped at their limit or let in.
func (v view) newtonStep(room []float64) []float64 {
	step, free := make([]float64, len(room)), make([]bool, len(room))
	for i := range room {
		free[i] = room[i] > 0
	}
	for range 4 * len(room) {
		move := v.solve(free, v.slopesAfter(step))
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
	for i := range slopes {
		slopes[i] += dot(v.hessian[i], step)
	}
	return slopes
}

// solve returns the move of the free multipliers that levels their slopes, by Cholesky's
// method. Gonum's is in assembly, which rounds differently from one processor to the next.
func (v view) solve(free []bool, slopes []float64) []float64 {
	// Conditions may repeat each other, as a group's chance can repeat the hit rate. This keeps them apart.
	const damping = 1e-13
	var at []int
	for i := range free {
		if free[i] {
			at = append(at, i)
		}
	}
	lower, x := square(len(at)), make([]float64, len(at))
	for i := range at {
		for j := range i {
			lower[i][j] = (v.hessian[at[i]][at[j]] - dot(lower[i][:j], lower[j])) / lower[j][j]
		}
		diagonal := v.hessian[at[i]][at[i]]
		lower[i][i] = math.Sqrt(max(diagonal-dot(lower[i][:i], lower[i]), 0) + Product(diagonal, damping) + 1e-60)
		x[i] = (-slopes[at[i]] - dot(lower[i][:i], x)) / lower[i][i]
	}
	move := make([]float64, len(free))
	for i, condition := range slices.Backward(at) {
		move[condition] = x[i] / lower[i][i]
		for j := range i {
			x[j] -= Product(lower[i][j], move[condition])
		}
	}
	return move
}

// dot is over the length of a.
func dot(a, b []float64) (sum float64) {
	for i := range a {
		sum += Product(a[i], b[i])
	}
	return sum
}

func square(size int) [][]float64 {
	return slices.Collect(slices.Chunk(make([]float64, size*size), max(size, 1)))
}
