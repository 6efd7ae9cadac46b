package entropy

import "math"

// hopeless reports whether the multipliers prove that no masses meet the conditions.
//
// This is Farkas's lemma. Masses that met them would give the exponent a mean of
// at least the bounds times the multipliers, negated. When there are no such
// masses the multipliers run away, and that soon passes the most that any masses give.
func (d *dual) hopeless() bool {
	// Mass that no cell is forced to take is at best worth the highest exponent of one with room to spare.
	spare := -math.MaxFloat64
	d.eachCell(func(cell *Cell, exponent float64) {
		if exponent > spare {
			if _, full := cell.share(exponent); !full {
				spare = exponent
			}
		}
	})
	spare = max(spare, -widest)
	most := spare
	d.eachCell(func(cell *Cell, exponent float64) {
		if exponent > spare {
			most += Product(cell.Most, exponent-spare)
		} else {
			most += Product(cell.Least, exponent-spare)
		}
	})
	for _, c := range d.conditions {
		most += Product(c.multiplier, c.bound)
	}
	return most < -1 // and not 0, to be clear of the rounding
}

func (d *dual) eachCell(visit func(cell *Cell, exponent float64)) {
	for _, block := range d.blocks {
		for i, exponent := range block.exponents {
			visit(&block.Cells[i], exponent)
		}
	}
}
