package book

import (
	"bytes"
	"fmt"
	"maps"
	"slices"

	"example.com/downbeat/internal/support/textfile"
	"example.com/downbeat/internal/support/tomlfile"
)

const targetsVersion = 1

// ReadTargets reads a file of targets, and returns them by the names of their modes as they were typed.
//
//	version = 1
//
//	[modes.base]
//	rtp = 0.965
//	std = { min = 8, max = 12 }
//
//	[[modes.base.groups]]
//	name = "free games"
//	key = { criteria = "freegame" }
//	chance = "1/200"
func ReadTargets(path string) (map[string]Targets, error) {
	text, err := textfile.Read(path, tomlfile.MaxBytes)
	if err != nil {
		return nil, err
	}
	file := struct {
		Version int
		Modes   map[string]Targets
	}{Version: targetsVersion}
	if keys := tomlfile.TopKeys(text); slices.Contains(keys, "rtp") && !slices.Contains(keys, "modes") {
		return nil, fmt.Errorf("%s is not a file of targets, which go under a mode's name, such as [modes.base]", path)
	}
	if err := tomlfile.Decode(text, &file, targetsVersion); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	if file.Version != targetsVersion {
		return nil, fmt.Errorf("%s: the version is %d, and must be %d", path, file.Version, targetsVersion)
	}
	if len(file.Modes) == 0 {
		return nil, fmt.Errorf("%s has no targets: they go under a mode's name, such as [modes.base]", path)
	}
	taken := map[string]string{}
	for _, name := range slices.Sorted(maps.Keys(file.Modes)) {
		if other, twice := taken[fold(name)]; twice {
			return nil, fmt.Errorf("%s: %.64q and %.64q are one mode, as letter case does not count", path, other, name)
		}
		taken[fold(name)] = name
		if len(file.Modes[name].TOML("")) == 0 {
			return nil, fmt.Errorf("%s: mode %.64q has no targets; leave it out to have it copied", path, name)
		}
		if err := file.Modes[name].Check(); err != nil {
			return nil, fmt.Errorf("%s: mode %.64q: %w", path, name, err)
		}
	}
	return file.Modes, nil
}

// TOML returns the targets as the keys of a table, for a game that writes out its settings.
// The groups come last, as tables inside the one that is named, such as "modes.base".
// Functions have no text, and are left out.
func (t Targets) TOML(table string) []byte {
	var text bytes.Buffer
	put := func(key, value string) {
		if value != "" {
			fmt.Fprintf(&text, "%s = %s\n", key, value)
		}
	}
	put("rtp", t.RTP.toml())
	put("hitRate", t.HitRate.toml())
	put("maxWinChance", t.MaxWinChance.toml())
	put("std", t.Std.toml())
	put("roundChanceLimit", t.RoundChanceLimit.toml())
	if t.RiskStars != 0 {
		put("riskStars", tomlfile.Value(t.RiskStars))
	}
	for _, group := range t.Groups {
		fmt.Fprintf(&text, "\n[[%s.groups]]\n", table)
		put("name", tomlfile.Value(group.Name))
		if len(group.Key) > 0 {
			put("key", tomlfile.Value(group.Key))
		}
		if group.Event != "" {
			put("event", tomlfile.Value(group.Event))
		}
		if group.Kind != "" {
			put("kind", tomlfile.Value(group.Kind))
		}
		put("payout", group.Payout.toml())
		put("chance", group.Chance.toml())
		put("rtp", group.RTP.toml())
	}
	return text.Bytes()
}

func (r Range) toml() string {
	switch {
	case r.Min == r.Max:
		return r.Min.toml()
	case r.Max == "":
		return "{ min = " + r.Min.toml() + " }"
	case r.Min == "":
		return "{ max = " + r.Max.toml() + " }"
	default:
		return "{ min = " + r.Min.toml() + ", max = " + r.Max.toml() + " }"
	}
}

func (f Figure) toml() string {
	if f == "" || tomlfile.IsNumber(string(f)) {
		return string(f)
	}
	return tomlfile.Value(string(f))
}
