package fix_test

import (
	"encoding/json"
	"flag"
	"fmt"
	"math/big"
	"math/rand/v2"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"github.com/pelletier/go-toml/v2"

	"example.com/downbeat/fix"
)

type settings struct {
	Speed  fix.Num
	Start  fix.Vec2
	Levels map[fix.Num]fix.Num
}

func TestEveryNumberComesBackExactly(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for name, format := range map[string]struct {
		write func(any) ([]byte, error)
		read  func([]byte, any) error
	}{"JSON": {json.Marshal, json.Unmarshal}, "TOML": {toml.Marshal, toml.Unmarshal}} {
		for range 2000 {
			want := settings{anyNum(random), anyVec(random), map[fix.Num]fix.Num{anyNum(random): lowest, {}: highest}}
			var got settings
			text, err := format.write(want)
			if err == nil {
				err = format.read(text, &got)
			}
			if err != nil || !reflect.DeepEqual(got, want) {
				t.Fatalf("%v is %s in %s, and comes back as %v: %v", want, text, name, got, err)
			}
		}
	}
}

func TestWhatWasTypedIsWrittenAgain(t *testing.T) {
	const typed = `{"Speed":0.1,"Start":{"X":-1.26,"Y":2000000000.000000001},"Levels":{"-0.5":3}}`
	var read settings
	if err := json.Unmarshal([]byte(typed), &read); err != nil {
		t.Fatal(err)
	}
	if written, _ := json.Marshal(read); string(written) != typed {
		t.Errorf("got %s", written)
	}
}

func TestItReadsWhatPeopleType(t *testing.T) {
	for want, texts := range map[fix.Num][]string{
		fix.Milli(1500): {"1.5", "+1.5", " 1.50\r\n", "01.5", "15e-1", "0.015E+2", ".15e1", "1.5e0"},
		fix.Milli(-500): {"-.5", "−0.5", "-5e-01"},
		fix.Int(1000):   {"1000.", "1e3", "1_000", "1_000.0_0", "0x3E8", "0o1750", "0b1111101000", "01000"},
		{}:              {"0", "-0", "0e99999999999999999999", "1e-99999999999999999999", "1e-10"},
		fix.FromRaw(1):  {"0.000000000116415321826934814453125", "2.3283064365386963e-10"},
		lowest:          {"-2147483648", "-0x80000000", "-2147483648.0000000001"},
		highest:         {"2147483647.9999999998"},
	} {
		for _, text := range texts {
			if got, err := fix.Parse(text); err != nil || got != want {
				t.Errorf("%q is %v, want %v: %v", text, got, want, err)
			}
		}
	}
}

func TestBadTextIsRefusedWithItsCause(t *testing.T) {
	for cause, texts := range map[string][]string{
		"is not a number": {
			"", "-", ".", "e5", "1e", "1e+", "1.2.3", "--1", "+-1", "1 2", "NaN", "inf", "1/2", "5%", "1.5f", "_1", "1_", "1__0",
			"1e1.5", "0x", "0x1.8p0", "0b2", "١",
		},
		"has a comma":  {"1,5", "1,000.5"},
		"out of range": {"2147483648", "2147483647.9999999999", "-2147483648.0000000002", "1e10", "1e99999999999", "0x100000000"},
		"too long":     {"0." + strings.Repeat("1", 1<<20)},
	} {
		for _, text := range texts {
			number := fix.Int(7)
			err := number.UnmarshalText([]byte(text))
			if err == nil || !strings.Contains(err.Error(), cause) || len(err.Error()) > 120 || number != fix.Int(7) {
				t.Errorf("%.30q gives %v and %.200v, want %q", text, number, err, cause)
			}
		}
	}
	for _, bad := range []string{`"a"`, `""`, "true", "[1]", `{"raw":1}`, "2147483648", "-1e300", strings.Repeat("1", 1<<16)} {
		if err := json.Unmarshal([]byte(bad), new(fix.Num)); err == nil {
			t.Errorf("%.30s was read", bad)
		}
	}
}

func TestWhatTheFirstReleaseWroteStillReads(t *testing.T) {
	read := settings{Speed: fix.Int(3), Start: vec(1, 2)}
	err := json.Unmarshal([]byte(`{"Speed":null,"Start":{"X":{},"Y":{ }}}`), &read)
	if err != nil || read.Speed != fix.Int(3) || read.Start != vec(1, 2) {
		t.Errorf("got %v: %v", read, err)
	}
}

func TestSettingsFlagsAndScanning(t *testing.T) {
	want := settings{Speed: fix.Int(1000), Start: fix.Vec2{X: fix.Milli(1500), Y: fix.Milli(-250)}}
	var fromTOML, fromFlags, scanned settings
	flags := flag.NewFlagSet("game", flag.ContinueOnError)
	flags.TextVar(&fromFlags.Speed, "speed", fix.Int(1), "")
	flags.TextVar(&fromFlags.Start.X, "x", fix.Int(1), "")
	flags.TextVar(&fromFlags.Start.Y, "y", fix.Milli(-250), "")
	_, scanErr := fmt.Sscanf("1e3 (1.5, -.25)", "%v (%f, %g)", &scanned.Speed, &scanned.Start.X, &scanned.Start.Y)
	for got, err := range map[*settings]error{
		&fromTOML:  toml.Unmarshal([]byte("speed = 1_000\nstart = { x = 1.5, y = -2.5e-1 }"), &fromTOML),
		&fromFlags: flags.Parse([]string{"-speed", "1000", "-x=1.5"}),
		&scanned:   scanErr,
	} {
		if err != nil || !reflect.DeepEqual(*got, want) {
			t.Errorf("got %v: %v", *got, err)
		}
	}
}

func TestVerbs(t *testing.T) {
	got := fmt.Sprintf("%v|%6s|%-6.2f|%+.1e|%[1]g|%[1]q|%[1]d|%#[1]v|%+[5]v", fix.Milli(1500), fix.Milli(1260), fix.Pi(), fix.Int(1500), vec(0, one))
	if want := `1.5|  1.26|3.14  |+1.5e+03|1.5|"1.5"|{6442450944}|fix.Num{raw:6442450944}|{X:0 Y:1}`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	random := rand.New(rand.NewPCG(7, 7))
	for range 2000 {
		a := anyNum(random)
		exact := precise().Quo(precise().SetInt64(a.Raw()), big.NewFloat(one))
		for _, format := range []string{"%f", "%.0f", "%+.32f", "%030.10f", "%-30.9f"} {
			if got, want := fmt.Sprintf(format, a), fmt.Sprintf(format, exact); got != want {
				t.Fatalf("%s gives %q, want %q", format, got, want)
			}
		}
		if shown := parsed(a.String()); stepsBetween(shown, precise().SetInt64(a.Raw())) > 1 {
			t.Fatalf("raw %d is shown as %v", a, a)
		}
	}
}

func TestStringTellsNeighboursApart(t *testing.T) {
	for want, number := range map[string]fix.Num{
		"0": {}, "-3": fix.Int(-3), "1.26": fix.Milli(1260), "-0.001": fix.Milli(-1), "0.0000000002": fix.FromRaw(1),
	} {
		if got := number.String(); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
	for _, first := range []int64{5 * one, 1 << 62} {
		for raw := first; raw < first+1000; raw++ {
			if fix.FromRaw(raw).String() == fix.FromRaw(raw+1).String() {
				t.Fatalf("raw %d prints like its neighbour", raw)
			}
		}
	}
}

// FuzzParse holds any plain decimal to big.Rat's reading of it.
func FuzzParse(f *testing.F) {
	random := rand.New(rand.NewPCG(8, 8))
	for range 100 {
		f.Add(fmt.Sprintf("%d.%de%d", random.Int32()-1<<30, random.Uint64(), random.IntN(25)-22))
	}
	plain := regexp.MustCompile(`^[-+]?\d{1,60}(\.\d{0,60})?([eE][-+]?\d{1,3})?$`)
	f.Fuzz(func(t *testing.T, text string) {
		got, err := fix.Parse(text)
		if !plain.MatchString(text) {
			return
		}
		exact, _ := new(big.Rat).SetString(text)
		want, _ := new(big.Int).SetString(exact.Mul(exact, big.NewRat(one, 1)).FloatString(0), 10)
		if (err == nil) != want.IsInt64() || err == nil && got.Raw() != want.Int64() {
			t.Errorf("%q is raw %d, want %d: %v", text, got, want, err)
		}
	})
}
