package audit

// mean keeps its sum in whole millionths, so that the order of adding does not matter.
type mean struct {
	millionths int64
	count      int
}

func (m *mean) add(value float64) { m.merge(mean{int64(1e6 * value), 1}) }

func (m *mean) merge(other mean) {
	m.millionths += other.millionths
	m.count += other.count
}

// value is NaN if nothing was added.
func (m *mean) value() float64 { return float64(m.millionths) / 1e6 / float64(m.count) }
