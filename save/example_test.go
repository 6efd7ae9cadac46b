package save_test

import (
	"bytes"
	"fmt"
	"log"

	"example.com/downbeat/fix"
	"example.com/downbeat/save"
	"example.com/downbeat/sim"
)

// A save of a game's first version is loaded by its second.
func Example() {
	type Setup struct{ Gravity int32 }
	type OldHero struct{ HP, Centimetres, Mana int32 }

	var file bytes.Buffer
	first := sim.Game[Setup, OldHero, bool, bool]{
		Name: "quest",
		Init: func(hero *OldHero, _ *sim.Tick[Setup, bool, bool]) {
			*hero = OldHero{HP: 80, Centimetres: 250, Mana: 3}
		},
	}
	world, _ := first.Start(Setup{Gravity: 9}, 7, 1)
	if err := save.Write(&file, world); err != nil {
		log.Fatal(err)
	}

	type Hero struct {
		Health, Armour int32
		Metres         fix.Num
	}
	second := sim.Game[Setup, Hero, bool, bool]{
		Name: "quest", Version: 1,
		Changes: []sim.Change{
			sim.Renamed[Hero](1, "HP", "Health"),
			sim.Renamed[Hero](1, "Centimetres", "Metres"),
			sim.Converted[Hero](1, "Metres", func(old int32) fix.Num { return fix.Ratio(int(old), 100) }),
		},
	}
	saved, err := save.Read(&file)
	if err != nil {
		log.Fatal(err)
	}
	loaded, losses, err := save.Load(second, Setup{Gravity: 10}, saved)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%+v\n%v\n", *loaded.State(), losses)
	// Output:
	// {Health:80 Armour:0 Metres:2.5}
	// [State.Mana: the field is gone]
}
