// Tools that the checks run. They are a module of their own, so that no
// program that uses Downbeat inherits their requirements.
module example.com/downbeat/tools

go 1.26.8

tool golang.org/x/exp/cmd/apidiff

require (
	github.com/gobwas/glob v1.1.0
	go.yaml.in/yaml/v3 v3.0.6
)

require (
	golang.org/x/exp v0.0.0-20261211212107-2c960c75c82f // indirect
	golang.org/x/mod v0.44.0 // indirect
	golang.org/x/sync v0.25.0 // indirect
	golang.org/x/tools v0.54.0 // indirect
)
