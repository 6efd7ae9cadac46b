package inspect

import (
	"cmp"
	"io"
	"reflect"

	"github.com/go-faster/jx"

	"example.com/downbeat/fix"
	"example.com/downbeat/internal/engine/anygame"
	"example.com/downbeat/internal/engine/dynamic"
	"example.com/downbeat/internal/engine/recording"
	"example.com/downbeat/sim"
)

// JSON is [Text] for a program.
func JSON(to io.Writer, f *recording.File, options Options) error {
	l, err := list(f, options)
	return cmp.Or(err, writeObject(to, func(e encoder) {
		e.header(f)
		switch {
		case err != nil:
			e.text("unread", err.Error())
		case l == nil:
			e.text("unread", undescribed)
		default:
			e.contents(l)
		}
	}))
}

// DivergenceJSON writes the result of a comparison, which is nil if it found no difference.
func DivergenceJSON(to io.Writer, d *sim.Divergence) error {
	return writeObject(to, func(e encoder) {
		e.flag("same", d == nil)
		if d == nil {
			return
		}
		e.number("tick", d.Tick)
		e.number("seenAt", max(d.SeenAt, d.Tick))
		e.text("step", d.Step)
		e.FieldStart("differences")
		e.ArrStart()
		for _, difference := range d.Differences {
			e.ObjStart()
			e.text("path", difference.Path)
			e.text("a", difference.A)
			e.text("b", difference.B)
			e.ObjEnd()
		}
		e.ArrEnd()
	})
}

const indent = 2

type encoder struct{ *jx.Encoder }

func writeObject(to io.Writer, fill func(encoder)) error {
	e := encoder{jx.NewStreamingEncoder(to, -1)}
	e.SetIdent(indent)
	e.ObjStart()
	fill(e)
	e.ObjEnd()
	if err := e.Close(); err != nil {
		return err
	}
	_, err := io.WriteString(to, "\n")
	return err
}

func (e encoder) text(key, value string) {
	e.FieldStart(key)
	e.RawStr(quote(value))
}

func (e encoder) number(key string, value int) {
	e.FieldStart(key)
	e.Int(value)
}

func (e encoder) flag(key string, value bool) {
	e.FieldStart(key)
	e.Bool(value)
}

func (e encoder) header(f *recording.File) {
	e.text("kind", f.Kind.Noun)
	e.text("game", f.Label.Game)
	if f.IsDescribed() {
		e.number("gameVersion", int(f.GameVersion))
	}
	e.number("version", f.Version)
	e.number("seats", int(f.Seats))
	e.FieldStart("seed")
	e.UInt64(f.Seed)
	e.number("firstTick", int(f.First))
	e.number("lastTick", f.Last)
	e.flag("complete", f.Complete)
	if f.Complete {
		e.text("fingerprint", f.Fingerprint.String())
	}
	if f.Panic != nil {
		e.FieldStart("panic")
		e.ObjStart()
		e.text("step", f.Panic.Step)
		e.text("value", f.Panic.Value)
		e.text("stack", f.Panic.Stack)
		e.ObjEnd()
	}
}

func (e encoder) contents(l *listing) {
	e.FieldStart("types")
	e.ObjStart()
	for i, name := range anygame.TypeNames {
		e.text(name, l.Types[i])
	}
	e.ObjEnd()
	e.value("setup", l.setup)
	e.FieldStart("inputs")
	e.ArrStart()
	for c := range l.changes() {
		e.ObjStart()
		e.number("tick", c.tick)
		e.number("seat", c.seat)
		e.flag("present", c.present)
		e.FieldStart("input")
		e.SetIdent(0) // on one line, since there may be millions
		e.bare(c.input)
		e.SetIdent(indent)
		e.ObjEnd()
	}
	e.ArrEnd()
	e.number("stateTick", l.stateTick)
	e.value("state", l.state)
}

func (e encoder) value(key string, v dynamic.Value) {
	e.FieldStart(key)
	e.bare(v)
}

// bare writes a value as package statejson would.
func (e encoder) bare(v dynamic.Value) {
	switch t := v.Type; {
	case t.Fix:
		decimal, _ := fix.FromRaw(v.Int()).MarshalJSON()
		e.Raw(decimal)
	case t.Kind == reflect.String:
		e.RawStr(quote(v.Text()))
	case t.IsScalar():
		e.RawStr(v.String())
	case t.IsList():
		e.ArrStart()
		for _, element := range v.Elements() {
			e.bare(element)
		}
		e.ArrEnd()
	default:
		e.ObjStart()
		for name, part := range parts(v) {
			e.value(name, part)
		}
		e.ObjEnd()
	}
}
