package cmdline

import (
	"fmt"
	"runtime"
	"runtime/debug"
)

const toolkit = "example.com/downbeat"

// version is what the go command stamped on the program: a tag, or a commit and
// its date. A game's program gives the toolkit's as well as its own.
func version() string {
	build, found := debug.ReadBuildInfo()
	if !found {
		return "unknown, built with " + runtime.Version()
	}
	for _, module := range build.Deps {
		if module.Path == toolkit {
			return fmt.Sprintf("%s, on Downbeat %s, built with %s", versionOf(&build.Main), versionOf(module), runtime.Version())
		}
	}
	return fmt.Sprintf("%s, built with %s", versionOf(&build.Main), runtime.Version())
}

func versionOf(module *debug.Module) string {
	if module.Replace != nil {
		module = module.Replace
	}
	if module.Version == "" || module.Version == "(devel)" {
		return "v0.0.0-devel"
	}
	return module.Version
}
