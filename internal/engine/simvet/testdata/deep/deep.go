// Package deep is two imports away from a game.
package deep

import "time"

func Stamp() int64 { return time.Now().Unix() }

type Mover interface{ Move() int32 }

func Drive(m Mover) int32 { return m.Move() }

func DriveAny[M Mover](m M) int32 { return m.Move() }
