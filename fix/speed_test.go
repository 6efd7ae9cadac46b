package fix_test

import (
	"testing"

	"example.com/downbeat/fix"
)

func BenchmarkFunctions(b *testing.B) {
	x, v := fix.Milli(700), fix.Vec2{X: fix.Milli(300), Y: fix.Milli(1700)}
	for _, function := range []struct {
		name string
		run  func() fix.Num
	}{
		{"Arithmetic", func() fix.Num { return x.Mul(v.X).Add(v.Y).Sub(x.MulInt(3)).Div(v.Y) }},
		{"Dot", func() fix.Num { return v.Dot(v.Perp()) }},
		{"Len", v.Len},
		{"Unit", func() fix.Num { return v.Unit().X }},
		{"Limit", func() fix.Num { return v.Limit(x).X }},
		{"Sin", x.Sin},
		{"Exp", x.Exp},
		{"Tan", x.Tan},
		{"Asin", x.Asin},
		{"Log", x.Log},
		{"Pow", func() fix.Num { return x.Pow(v.Y) }},
	} {
		b.Run(function.name, func(b *testing.B) {
			for b.Loop() {
				function.run()
			}
		})
	}
}
