package tops

import (
	"strings"

	"example.com/downbeat/app"
	"example.com/downbeat/internal/games/tops/math/script"
)

// themeSlots are what a theme may change beside the shell's. The page reads them through web/src/games/tops/theme.ts.
func themeSlots() []app.ThemeSlot {
	slots := []app.ThemeSlot{
		{Key: "colours.player", About: "The player's top, if not the accent", Fallback: "colours.accent"},
		{Key: "colours.rival1", About: "The first rival"},
		{Key: "colours.rival2", About: "The second"},
		{Key: "colours.rival3", About: "The third"},
		{Key: "colours.floor", About: "The floor, if it has no picture", Fallback: "images.floor"},
		{Key: "colours.sparks", About: "The sparks of a hit or a scrape"},
		{Key: "colours.mainLight", About: "The stadium's lamps and markings, which otherwise change with each fight"},
		{Key: "colours.accentLight", About: "Their second colour", Fallback: "colours.mainLight"},

		{Key: "images.floor", About: "The bowl and the deck around it, from above. It is square, and the bowl is the middle 55%"},

		{Key: "sounds.count", About: "Each number of the countdown, on which the launchers wind up a notch"},
		{Key: "sounds.launch", About: "The start of a fight"},
		{Key: "sounds.hum", About: "A top at full power. It is looped for each top, and slowed as power falls"},
		{Key: "sounds.scrape", About: "A top grinds against the wall, or topples. It is looped for as long as that lasts"},
		{Key: "sounds.charge", About: "A top rushes at another"},
		{Key: "sounds.miss", About: "A strike that misses"},
		{Key: "sounds.hit", About: "A strike that lands"},
		{Key: "sounds.critical", About: "A critical strike"},
		{Key: "sounds.spin", About: "A top runs out of power"},
		{Key: "sounds.over", About: "A top is thrown out"},
		{Key: "sounds.burst", About: "A top is shattered"},
		{Key: "sounds.land", About: "A thrown or shattered top comes down"},
		{Key: "sounds.bigWin", About: "A win of 10 times the cost or more", Fallback: "sounds.win"},
		{Key: "sounds.returned", About: "The end of a round that returns no more than it cost. It must not sound like a win"},
		{Key: "sounds.loss", About: "The end of a round that returns nothing"},

		{Key: "models.bowl", About: "The bowl, whose outer edge is its rim", Round: true},
		{Key: "models.launcher", About: `What holds each top before the fight. Materials named "rotor" turn, and those named "cord" are pulled back`},
		{Key: "models.blade", About: `Every top's upper part. A material named "seat" takes the top's colour`, Round: true},
		{Key: "models.ratchet", About: "Every top's middle part", Round: true},
		{Key: "models.bit", About: "Every top's tip", Round: true},
	}
	for each := range script.Archetypes {
		archetype := each.String()
		name := strings.ToLower(archetype)
		slots = append(slots,
			app.ThemeSlot{Key: "images." + name + "Emblem", About: archetype + "'s sign. Only its outline is used"},
			app.ThemeSlot{Key: "models." + name + "Blade", About: archetype + "'s own blade", Fallback: "models.blade", Round: true},
			app.ThemeSlot{Key: "models." + name + "Ratchet", About: archetype + "'s own ratchet", Fallback: "models.ratchet", Round: true},
			app.ThemeSlot{Key: "models." + name + "Bit", About: archetype + "'s own bit", Fallback: "models.bit", Round: true},
		)
	}
	return slots
}
