//go:build js

package main

import (
	"fmt"
	"syscall/js"

	"example.com/downbeat/examples/volley/internal/game"
	"example.com/downbeat/fix"
	"example.com/downbeat/host"
)

var (
	canvas = element("court").Call("getContext", "2d")
	glow   [2]float64 // of each paddle; it is only for show, so it is not in the State
)

func draw(frame host.Frame[game.State, game.Pulse], caption string) {
	for _, pulse := range frame.Pulses {
		glow[pulse.Seat] = 1
	}
	for _, pulse := range frame.Cancelled {
		glow[pulse.Seat] = 0
	}
	prev, next := frame.Prev, frame.Next
	if next.ServeIn > prev.ServeIn {
		prev = next // the ball has jumped to the middle, and must not be seen on its way
	}
	blend := func(from, to fix.Num) float64 { return from.Float() + (to.Float()-from.Float())*frame.Blend }

	box("#123", 0, 0, 2, 2)
	box("#345", 0, 0, 0.004, 2)
	for seat := range next.Paddles {
		glow[seat] = max(glow[seat]-3*frame.Granted.Seconds(), 0)
		colour := fmt.Sprintf("hsl(%d 90%% %.0f%%)", 40+160*seat, 55+45*glow[seat])
		box(colour, 2.08*float64(seat)-1.04, blend(prev.Paddles[seat], next.Paddles[seat]), 0.02, game.Usual.PaddleReach.Float())
	}
	box("white", blend(prev.Ball.X, next.Ball.X), blend(prev.Ball.Y, next.Ball.Y), 0.02, 0.03)
	element("score").Set("textContent", fmt.Sprintf("%d : %d", next.Scores[0], next.Scores[1]))
	element("caption").Set("textContent", caption)
}

// box fills a rectangle of the court, given by its middle and its half-sizes.
func box(colour string, x, y, across, tall float64) {
	canvas.Set("fillStyle", colour)
	canvas.Call("fillRect", 330+300*(x-across), 210-200*(y+tall), 600*across, 400*tall)
}

func element(id string) js.Value { return js.Global().Get("document").Call("getElementById", id) }

func callback(handle func(js.Value)) js.Func {
	return js.FuncOf(func(_ js.Value, args []js.Value) any {
		handle(args[0])
		return nil
	})
}
