// Benchmarks against peers. They are a module of their own, so that no peer
// enters the main go.mod.
module example.com/downbeat/benchmarks

go 1.26.8

replace example.com/downbeat => ../

require (
	example.com/downbeat v0.0.0-00010101000000-000000000000
	github.com/ByteArena/box2d v1.0.2
)

require (
	github.com/goccy/go-json v0.12.0 // indirect
	github.com/gofrs/flock v0.13.2 // indirect
	github.com/klauspost/compress v1.20.5 // indirect
	github.com/klauspost/cpuid/v2 v2.2.10 // indirect
	github.com/pmezard/go-difflib v1.0.0 // indirect
	github.com/valyala/fastjson v1.6.10 // indirect
	github.com/zeebo/xxh3 v1.1.0 // indirect
	golang.org/x/sync v0.25.0 // indirect
	golang.org/x/sys v0.50.0 // indirect
	golang.org/x/text v0.44.0 // indirect
)
