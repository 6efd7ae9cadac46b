// The tutorial is a module of its own, as your game would be.
module example.com/volley

go 1.26.8

replace example.com/downbeat => ../..

require example.com/downbeat v0.0.0

require (
	github.com/coder/websocket v1.8.15 // indirect
	github.com/klauspost/cpuid/v2 v2.2.10 // indirect
	github.com/zeebo/xxh3 v1.1.0 // indirect
	golang.org/x/sys v0.50.0 // indirect
)
