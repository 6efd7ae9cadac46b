package main

import (
	"bytes"
	"fmt"

	"example.com/downbeat/fix"
)

// picture is an SVG of the board, with the discarded tries in grey.
func (d *drop) picture() []byte {
	var svg bytes.Buffer
	line := func(points []fix.Vec2, style string) {
		fmt.Fprintf(&svg, `<polyline fill="none" %s points="`, style)
		for _, point := range points {
			fmt.Fprintf(&svg, "%.3f,%.3f ", point.X.Float(), point.Y.Float())
		}
		fmt.Fprintln(&svg, `"/>`)
	}
	disc := func(centre fix.Vec2, radius int, colour string) {
		fmt.Fprintf(&svg, `<circle cx="%v" cy="%v" r="%v" fill="%s"/>`+"\n", centre.X, centre.Y, fix.Milli(radius), colour)
	}

	fmt.Fprintf(&svg, `<svg xmlns="http://www.w3.org/2000/svg" width="600" viewBox="%d -1.5 %d %d">`+"\n", -rows/2-1, rows+2, floor+2)
	fmt.Fprintln(&svg, `<rect x="-50%" y="-1.5" width="100%" height="100%" fill="white"/>`)
	for slot := range slots {
		colour := "#eceff3"
		if slot == d.slot {
			colour = "#ffe2b8"
		}
		fmt.Fprintf(&svg, `<rect x="%.2f" y="%d" width="0.96" height="1.3" fill="%s"/>`+"\n", float64(slot-rows/2)-0.48, rows-1, colour)
	}
	for _, try := range d.tries {
		line(try, `stroke="#9aa3b2" stroke-width="0.02"`)
	}
	for row := range rows {
		for index := range row + 3 {
			disc(peg(row, index), pegRadius, "#1c2330")
		}
	}
	line(d.path, `stroke="#d55e00" stroke-width="0.06"`)
	disc(d.path[len(d.path)-1], ballRadius, "#d55e00")
	fmt.Fprintln(&svg, "</svg>")
	return svg.Bytes()
}
