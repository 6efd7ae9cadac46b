package inspect

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"strings"
	"time"

	"example.com/downbeat/internal/engine/dynamic"
	"example.com/downbeat/internal/engine/recording"
	"example.com/downbeat/sim"
)

const (
	// lineBytes is the longest that a struct or a list may be, to go on one line.
	lineBytes = 100
	// rowLength is how many of a long list's numbers go on one line.
	rowLength = 16
	// Unless all is asked for, a list has only so many elements or rows, the inputs so many lines, and a string so many bytes.
	mostElements    = 4
	mostChanges     = 20
	mostStringBytes = 200
)

// Text describes a file for a person. If its contents cannot be read, it writes the rest, and says why in the error.
func Text(to io.Writer, f *recording.File, options Options) error {
	p := printer{out: bufio.NewWriter(to), all: options.All}
	p.header(f)
	l, err := list(f, options)
	if l != nil {
		p.contents(l)
	} else if err == nil {
		p.printf("\nThat is all: %s.\n", undescribed)
	}
	return cmp.Or(err, p.out.Flush())
}

type printer struct {
	out  *bufio.Writer // which keeps its first error
	all  bool
	path []string
	// abridged says that something has been left out.
	abridged bool
}

func (p *printer) printf(format string, args ...any) { fmt.Fprintf(p.out, format, args...) }

func (p *printer) header(f *recording.File) {
	p.printf("Game         %q\n", f.Label.Game)
	if f.IsDescribed() {
		p.printf("Game version %d\n", f.GameVersion)
	}
	p.printf("Version      %d of the %s format\nSeats        %d\nSeed         %d\n", f.Version, f.Kind.Noun, f.Seats, f.Seed)
	if f.Kind == recording.Save {
		p.printf("Saved at     tick %d\n", f.Last)
	} else {
		length := time.Duration(f.Last-int(f.First)) * time.Second / sim.TicksPerSecond
		p.printf("Ticks        %d to %d (%v)\n", f.First, f.Last, length.Round(100*time.Millisecond))
	}
	if f.Complete {
		p.printf("Fingerprint  %v\n", f.Fingerprint)
	} else {
		p.printf("Fingerprint  none: the replay is cut short\n")
	}
	if f.Panic != nil {
		p.printf("Panic        on tick %d, in step %q: %q\n", f.Last, f.Panic.Step, f.Panic.Value)
		for line := range strings.Lines(strings.ReplaceAll(f.Panic.Stack, "\t", "    ")) {
			p.printf("  %s\n", Printable(strings.TrimSuffix(line, "\n")))
		}
	}
}

func (p *printer) contents(l *listing) {
	p.printf("\nSetup\n")
	p.root(l.setup)
	if l.Kind == recording.Replay {
		p.printf("\nInputs, as they change from zero\n")
		p.inputs(l)
	}
	p.printf("\nState at tick %d\n", l.stateTick)
	p.root(l.state)
	if p.abridged {
		p.printf("\nSome is left out. For all of it, add --all or --json.\n")
	}
}

// inputs gives each change a line, with only the fields that it changes.
func (p *printer) inputs(l *listing) {
	lines := 0
	for c := range l.changes() {
		if lines++; lines > mostChanges && !p.all {
			p.elide(unknown)
			return
		}
		p.printf("  tick %d, seat %d", c.tick, c.seat)
		separator := ": "
		add := func(text string) {
			p.printf("%s%s", separator, text)
			separator = ", "
		}
		if c.present && !c.wasPresent {
			add("present")
		} else if !c.present {
			add("absent")
		}
		before, _ := l.ReadInput(c.before) // it has been read once
		dynamic.Diff("", before, c.input, func(path, _, now string) bool {
			add(strings.TrimPrefix(strings.TrimPrefix(path, ".")+" ", " ") + p.clip(now))
			return true
		})
		p.printf("\n")
	}
}

// root gives each field of a struct a line, however short.
func (p *printer) root(v dynamic.Value) {
	if v.Type.IsScalar() || v.Type.IsList() || len(v.Bytes) == 0 {
		p.value("", v)
		return
	}
	for name, part := range parts(v) {
		p.value(name, part)
	}
}

// value writes a value on one line if that is short, and otherwise each of its parts.
func (p *printer) value(step string, v dynamic.Value) {
	p.path = append(p.path, step)
	defer func() { p.path = p.path[:len(p.path)-1] }()

	if v.Type.IsScalar() {
		p.line("", p.clip(v.String()))
		return
	}
	if text, fits := appendInline(nil, v); fits {
		p.line("", string(text))
		return
	}
	switch {
	case v.Type.IsList() && v.Type.Elem.IsInteger():
		p.numbers(v)
	case v.Type.IsList():
		for i, element := range v.Elements() {
			if !p.admits(i, v.Len()) {
				break
			}
			p.value(fmt.Sprintf("[%d]", i), element)
		}
	case v.Type.Entity() != nil:
		p.entities(v)
	default:
		for field, value := range v.Fields() {
			p.value("."+field.Name, value)
		}
	}
}

func (p *printer) entities(pool dynamic.Value) {
	count := 0
	for handle, entity := range pool.Entities() {
		if !p.admits(count, unknown) {
			return
		}
		count++
		p.value("["+handle+"]", entity)
	}
}

func (p *printer) numbers(list dynamic.Value) {
	var row []string
	for i, number := range list.Elements() {
		if !p.admits(i/rowLength, list.Len()) {
			return
		}
		row = append(row, number.String())
		if len(row) == rowLength || i == list.Len()-1 {
			p.line(fmt.Sprintf("[%d..%d]", i+1-len(row), i), strings.Join(row, " "))
			row = row[:0]
		}
	}
}

// unknown is the length of a list that has not been counted.
const unknown = 0

// admits reports whether a list may have another element after so many. If not, it writes that there are more.
func (p *printer) admits(shown, length int) bool {
	if p.all || shown < mostElements {
		return true
	}
	p.elide(length)
	return false
}

func (p *printer) elide(length int) {
	p.abridged = true
	if length == unknown {
		p.line("", "... and more")
	} else {
		p.line("", fmt.Sprintf("... %d in all", length))
	}
}

func (p *printer) clip(text string) string {
	if p.all || len(text) <= mostStringBytes {
		return text
	}
	p.abridged = true
	return clip(text, mostStringBytes)
}

func (p *printer) line(lastStep, text string) {
	if path := strings.Join(p.path, "") + lastStep; path != "" {
		text = path + " " + text
	}
	p.printf("  %s\n", text)
}

// appendInline writes a value as Go would, and gives up once that is too long for a line.
func appendInline(text []byte, v dynamic.Value) (_ []byte, fits bool) {
	if v.Type.IsScalar() {
		if len(v.Bytes) > lineBytes {
			return text, false
		}
		text = append(text, v.String()...)
		return text, len(text) <= lineBytes
	}
	separator := ""
	add := func(label string, part dynamic.Value) bool {
		text = append(append(text, separator...), label...)
		separator = ", "
		if fits = len(text) <= lineBytes; fits {
			text, fits = appendInline(text, part)
		}
		return fits
	}
	if v.Type.IsList() {
		text = append(text, '[')
		for _, element := range v.Elements() {
			if !add("", element) {
				return text, false
			}
		}
		return append(text, ']'), true
	}
	text = append(text, '{')
	for name, part := range parts(v) {
		if !add(name+": ", part) {
			return text, false
		}
	}
	return append(text, '}'), true
}
