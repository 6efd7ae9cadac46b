package entropy

import (
	"math"
	"slices"
)

// root is an upper triangular matrix R that stands for RᵀR. A jackpot's part of a Hessian can be 10²⁰ times
// that of the other rounds, which would be lost in the sum. In the root it is only 10¹⁰ times.
// Gonum is no use here: it has assembly, which rounds differently from one processor to the next.
type root [][]float64

func newRoot(size int) root { return slices.Collect(slices.Chunk(make([]float64, size*size), size)) }

// add adds a row's product with itself, by Givens rotations. It spoils the row.
func (r root) add(row []float64) {
	for i, own := range r {
		length := math.Sqrt(Product(own[i], own[i]) + Product(row[i], row[i]))
		if row[i] == 0 || length == 0 {
			continue
		}
		cos, sin := own[i]/length, row[i]/length
		own[i] = length
		for j := i + 1; j < len(own); j++ {
			own[j], row[j] = Product(cos, own[j])+Product(sin, row[j]), Product(cos, row[j])-Product(sin, own[j])
		}
	}
}

// level returns the move of the free variables that brings their slopes to 0.
// It factors their columns by the modified Gram-Schmidt method, and solves the two triangles.
func (r root) level(free []bool, slopes []float64) []float64 {
	// A condition may repeat others, as a group's chance can repeat the hit rate. If it agrees with them it is left alone.
	// If not, it gets a long move, which either frees one of them or proves that they conflict.
	const repeated, agrees, stiffness = 1e-13, 1e-11, 3e-7
	var at []int
	var axes, lower [][]float64
	var halfway []float64
	for variable := range free {
		if !free[variable] {
			continue
		}
		column := make([]float64, variable+1)
		for i := range column {
			column[i] = r[i][variable]
		}
		whole, parts := math.Sqrt(dot(column, column)), make([]float64, len(axes))
		for i, axis := range axes {
			parts[i] = dot(axis, column)
			addTimes(column, -parts[i], axis)
		}
		own, slope := math.Sqrt(dot(column, column)), slopes[variable]+dot(parts, halfway)
		if own <= whole*repeated {
			own, column = Product(whole, stiffness)+1e-30, nil
			if math.Abs(slope) < agrees {
				slope = 0
			}
		}
		for i := range column {
			column[i] /= own
		}
		at, axes, lower, halfway = append(at, variable), append(axes, column), append(lower, append(parts, own)), append(halfway, -slope/own)
	}
	move := make([]float64, len(free))
	for i, variable := range slices.Backward(at) {
		move[variable] = halfway[i] / lower[i][i]
		addTimes(halfway, -move[variable], lower[i][:i])
	}
	return move
}

// dot and addTimes go by the length of a.
func dot(a, b []float64) (sum float64) {
	for i := range a {
		sum += Product(a[i], b[i])
	}
	return sum
}

func addTimes(sum []float64, times float64, a []float64) {
	for i := range a {
		sum[i] += Product(times, a[i])
	}
}
