package game

import "mygame/helper"

func Step(n int32) int32 { return helper.Half(n) }
