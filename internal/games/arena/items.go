package arena

import "example.com/downbeat/sim"

// Item is something lying about, to be picked up.
type Item struct {
	Body
	Kind ItemKind
	// GoneOn is the tick on which a dropped item goes, or 0 for one of the level's.
	GoneOn int32
}

// Stock is the state of one of the level's supplies.
type Stock struct {
	Item   sim.Handle
	BackIn int32
}

func newItem(place Vec, kind ItemKind) Item {
	return Item{Body: Body{Place: place, Radius: 250, Height: 500}, Kind: kind}
}

func (s *State) drop(t *tick, from Vec, kind ItemKind) {
	const lastsTicks = 25 * second
	item := newItem(from, kind)
	item.Velocity, item.GoneOn = Vec{between(t, 25), 60, between(t, 25)}, now(t)+lastsTicks
	s.Items.Add(item)
}

func (s *State) runItems(t *tick) {
	const restockTicks, grasp = 20 * second, 1100
	for i, supply := range t.Setup.Supplies {
		if stock := &s.Stocks[i]; s.Items.Get(stock.Item) == nil {
			stock.BackIn--
			if stock.BackIn < 0 {
				*stock = Stock{s.Items.Add(newItem(supply.Place, supply.Kind)), restockTicks}
			}
		}
	}
	for handle, item := range s.Items.All() {
		if item.GoneOn > 0 {
			s.tumble(t, &item.Body)
		}
		gone := item.GoneOn == now(t)
		for seat := range s.Players {
			p := &s.Players[seat]
			f := s.Fighters.Get(p.Fighter)
			if !gone && f != nil && f.Place.Sub(item.Place).Within(grasp) && take(p, f, item.Kind) {
				emit(t, Pulse{Kind: PickedUp, Seat: f.Seat, Item: item.Kind, Place: item.Place})
				gone = true
			}
		}
		if gone {
			s.Items.Remove(handle)
		}
	}
}

// take reports whether the player had any use for an item.
func take(p *Player, f *Fighter, kind ItemKind) bool {
	topUp := func(amount *int32, by, most int32) bool {
		before := *amount
		*amount = min(before+by, most)
		return *amount > before
	}
	switch kind {
	case HealthItem:
		return topUp(&f.Health, 35, Breeds[Ranger].Health)
	case ArmourItem:
		return topUp(&f.Armour, 50, 100)
	case ShellsItem:
		return topUp(&p.Ammunition[Shotgun], 10, 40)
	case RocketsItem:
		return topUp(&p.Ammunition[Launcher], 5, 15)
	default:
		return topUp(&f.HastedFor, 15*second, 15*second)
	}
}
