package helper

func Half(n int32) int32 { return int32(float64(n) / 2) }

func Twice(n int32) int32 { return 2 * n }
