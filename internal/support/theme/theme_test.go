package theme

import (
	"bytes"
	"encoding/json"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/net/html"
	"golang.org/x/text/encoding/unicode"

	"example.com/downbeat/internal/support/theme/colour"
)

const (
	head   = "version = 1\ntitle = 'T'\n"
	circle = `<svg xmlns="http://www.w3.org/2000/svg"><circle r="1"/></svg>`
)

var ownSlots = []Slot{{Key: "models.bowl", About: "The bowl"}, {Key: "colours.ballTrail", About: "The ball's\ntrail"}}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// folderOf takes names and contents in turn, after the settings.
func folderOf(t *testing.T, settings string, files ...string) string {
	t.Helper()
	content := fstest.MapFS{FileName: {Data: []byte(settings)}}
	for i := 0; i < len(files); i += 2 {
		content[files[i]] = &fstest.MapFile{Data: []byte(files[i+1])}
	}
	dir := filepath.Join(t.TempDir(), "my theme")
	check(t, os.CopyFS(dir, content))
	return dir
}

func dressed(t *testing.T, dir string) fstest.MapFS {
	t.Helper()
	theme, err := Load(dir, ownSlots)
	check(t, err)
	site := fstest.MapFS{"index.html": {Data: []byte(`<!doctype html><title>Ours</title><link rel="shortcut icon" href="ours.png">`)}}
	check(t, theme.Dress(site))
	return site
}

func TestTheFirstVersionOfTheFormatIsRead(t *testing.T) {
	theme, err := Load("testdata/version1", nil)
	check(t, err)
	if theme.Legal() != "© Example Ltd.\nAll rights reserved." {
		t.Errorf("the legal notice is %q", theme.Legal())
	}
	site := dressed(t, "testdata/version1")
	for name, wanted := range map[string][]string{
		"index.html": {
			"<title>Café Roulé</title>", `<link rel="icon" href="theme/images-logo.svg"/>`,
			`"images":{"logo":"theme/images-logo.svg"}`,
		},
		"theme/theme.css":       {"--ui-background: #ffffff;", "--ui-text: #141414;", "--ui-on-accent: #ffffff;", "color-scheme: light"},
		"theme/images-logo.svg": {"<circle"},
		"theme/NOTICES.txt":     {"a circle"},
	} {
		for _, text := range wanted {
			if !strings.Contains(string(site[name].Data), text) {
				t.Errorf("%s lacks %s:\n%s", name, text, site[name].Data)
			}
		}
	}
	if page := string(site["index.html"].Data); strings.Contains(page, "Ours") || strings.Contains(page, "ours.png") || len(site) != 4 {
		t.Errorf("the site has %d files, and the page is %s", len(site), page)
	}
}

func TestSettingsAreReadAsEditorsSaveThem(t *testing.T) {
	clean := "version = 1\ntitle = 'Café'\nlegal = '''\na\nb'''\n[images]\nlogo = 'art/Logo.SVG'\n"
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	check(t, err)
	want := dressed(t, folderOf(t, clean, "art/Logo.SVG", circle))
	for name, text := range map[string]string{
		"a byte-order mark": "\ufeff" + clean,
		"CRLF":              strings.ReplaceAll(clean, "\n", "\r\n"),
		"UTF-16":            utf16,
		"a Windows path":    strings.Replace(clean, "art/", `.\art\`, 1),
		"capitals":          strings.NewReplacer("title", "Title", "[images]\nlogo", "[Images]\nLOGO").Replace(clean),
	} {
		if got := dressed(t, folderOf(t, text, "art/Logo.SVG", circle)); !reflect.DeepEqual(got, want) {
			t.Errorf("with %s the page is %s", name, got["index.html"].Data)
		}
	}
}

func TestEachRefusalNamesTheFileAndTheCause(t *testing.T) {
	dir := folderOf(t, head, "a.svg", circle, "text.png", "words", "sub/b.svg", circle, "a.exe", "MZ", "empty.wav", "",
		"big.wav", strings.Repeat("x", 2<<20+1), "lfs.glb", "version https://git-lfs.github.com/spec/v1",
		"far.gltf", `{"asset":{"version":"2.0"},"buffers":[{"uri":"../outside.svg"}]}`)
	outside := filepath.Join(dir, "..", "outside.svg")
	check(t, os.WriteFile(outside, []byte(circle), 0o600))
	check(t, os.Symlink(outside, filepath.Join(dir, "link.svg")))
	check(t, os.Symlink("..", filepath.Join(dir, "up")))

	for settings, want := range map[string]string{
		"title = 'T'":                    "theme.toml: it needs the line: version = 1",
		"version = 2\nnew = 1":           "theme.toml: it has version 2",
		"version = 1\ntitle = ' '":       "theme.toml: it needs a title",
		"version = 1\ntitle = 7":         "the value must be text in quotes",
		"version = 1\ntitle = 'Caf\xe9'": "theme.toml: it is not text in UTF-8",
		"version = 1\ntitle = \"a\\nb\"": "the title must be one line",

		"version = 1\ntitle = '" + strings.Repeat("é", 101) + "'": "limit of 100 characters",
		head + strings.Repeat("#", 1<<20):                         "theme.toml: it has 1048600 bytes, which is over the limit of 1 MiB",

		head + "[colors]":                         `line 3: unknown key "colors"`,
		head + "colours = 3":                      "line 3",
		head + "colours.accent = 3":               "the value must be text in quotes",
		head + "colours.accent = 'red;}'":         `theme.toml: colours.accent: "red;}" is not a colour`,
		head + "models.bowel = 'a.glb'":           `unknown key "models.bowel"; the keys there are bowl`,
		head + "images.logo = ''":                 "images.logo is empty",
		head + "images.logo = 'b.svg'":            "b.svg (images.logo): there is no such file",
		head + "images.logo = 'sub'":              "sub (images.logo): it is not a file",
		head + "images.logo = 'a.exe'":            "a.exe (images.logo): its name must end in one of .jpeg, .jpg, .png",
		head + "images.logo = 'text.png'":         "text.png (images.logo): it is not a PNG picture",
		head + "images.logo = '../outside.svg'":   "outside.svg (images.logo): it is outside the theme's folder",
		head + "images.logo = '" + outside + "'":  "outside.svg (images.logo): it is outside the theme's folder",
		head + "images.logo = 'https://a.test/b'": "(images.logo): it is outside the theme's folder",
		head + "images.logo = 'link.svg'":         "link.svg (images.logo): its path does not lead to a file inside",
		head + "images.logo = 'up/outside.svg'":   "outside.svg (images.logo): its path does not lead to a file inside",
		head + "notices = 'link.svg'":             "link.svg (notices): its path does not lead",
		head + `fonts.text = 'A"; } b {'`:         "(fonts.text): there is no such file",
		head + "sounds.win = 'big.wav'":           "big.wav (sounds.win): it has 2097153 bytes, which is over the limit of 2 MiB",
		head + "sounds.win = 'empty.wav'":         "empty.wav (sounds.win): it is empty",
		head + "models.bowl = 'lfs.glb'":          "lfs.glb (models.bowl): it is a Git LFS pointer",
		head + "models.bowl = 'far.gltf'":         `far.gltf (models.bowl): it refers to "../outside.svg": it is outside`,
	} {
		check(t, os.WriteFile(filepath.Join(dir, FileName), []byte(settings), 0o600))
		if _, err := Load(dir, ownSlots); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.80q: got %v, want %q", settings, err, want)
		}
	}
}

func TestAPathThatIsNearlyRightIsExplained(t *testing.T) {
	for line, want := range map[string]string{
		`images.logo = "art/gland.svg"`: `but there is "Art/gland.SVG"; letter case`,
		`images.logo = "Art/gland.png"`: `but there is "Art/gland.SVG"`,
		`images.logo = "Art/gland"`:     `but there is "Art/gland.SVG"`,
		`images.logo = "twice.svg"`:     `but there is "twice.svg.svg"`,
		`images.logo = "caf\u00e9.svg"`: "letter case and accents must match",
		`fonts.text = "fonts\text.ttf"`: `fonts\text.ttf (fonts.text): between double quotes a backslash`,
		`images.logo = "Art\new\b.svg"`: `Art\new\b.svg (images.logo): between double quotes a backslash`,
	} {
		dir := folderOf(t, head+line, "Art/gland.SVG", circle, "twice.svg.svg", circle, "cafe\u0301.svg", circle)
		if _, err := Load(dir, nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", line, err, want)
		}
	}
	dir := folderOf(t, head)
	check(t, os.Rename(filepath.Join(dir, FileName), filepath.Join(dir, "Theme.toml.txt")))
	if _, err := Load(dir, nil); err == nil || !strings.Contains(err.Error(), `there is "Theme.toml.txt"; rename it`) {
		t.Errorf("got %v", err)
	}
}

func TestAThemesTextStaysText(t *testing.T) {
	const title = `</title></script><script>alert("&amp;")</script><!-- $& \`
	const font = `a'); } body { color: red.woff2`
	woff := "wOF2" + strings.Repeat("\x00", 44)
	site := dressed(t, folderOf(t, "version = 1\ntitle = '"+title+"'\nfonts.text = \""+font+`"`, font, woff))

	document, err := html.Parse(bytes.NewReader(site["index.html"].Data))
	check(t, err)
	texts := map[string][]string{}
	for node := range document.Descendants() {
		if node.Type == html.TextNode {
			texts[node.Parent.Data] = append(texts[node.Parent.Data], node.Data)
		}
	}
	var described struct{ Title string }
	check(t, json.Unmarshal([]byte(texts["script"][0]), &described))
	if len(texts) != 2 || len(texts["script"]) != 1 || texts["title"][0] != title || described.Title != title {
		t.Errorf("the page's texts are %q", texts)
	}
	if style := string(site[stylesheetName].Data); strings.Contains(style, "red") || site["theme/fonts-text.woff2"] == nil {
		t.Errorf("the stylesheet is %s", style)
	}
}

func TestTheStarterWorksAndListsEverySlot(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "new", "theme")
	check(t, Init(dir, ownSlots, nil))
	if page := string(dressed(t, dir)["index.html"].Data); !strings.Contains(page, "<title>My Game</title>") {
		t.Errorf("the page is %s", page)
	}
	if err := Init(dir, nil, nil); err == nil || !strings.Contains(err.Error(), "is not empty") {
		t.Errorf("a second time, got %v", err)
	}

	text, err := os.ReadFile(filepath.Join(dir, FileName))
	check(t, err)
	root, err := os.OpenRoot(folderOf(t, regexp.MustCompile(`(?m)^# (\w+ = )`).ReplaceAllString(string(text), "$1")))
	check(t, err)
	defer root.Close()
	all, err := readSettings(&folder{root: root})
	check(t, err)
	for _, slot := range append(ownSlots, shellSlots...) {
		if all.values()[slot.Key] == "" {
			t.Errorf("the starter lacks %s", slot.Key)
		}
	}
}

func TestAGamesSlotsAreChecked(t *testing.T) {
	check(t, CheckSlots(ownSlots))
	for _, key := range []string{"bowl", "fonts.third", "models.a/b", "images.logo", "colours.balltrail"} {
		if CheckSlots(append([]Slot{{Key: key}}, ownSlots...)) == nil {
			t.Errorf("%s was accepted", key)
		}
	}
	for _, key := range []string{"images.nothing", "images.icon", "images.own"} {
		if CheckSlots([]Slot{{Key: "images.own", Fallback: key}}) == nil {
			t.Errorf("a fallback on %s was accepted", key)
		}
	}
}

func tileArt(t *testing.T, dir string) (background, foreground image.Image) {
	t.Helper()
	theme, err := Load(dir, nil)
	check(t, err)
	export := fstest.MapFS{}
	check(t, theme.AddTileArt(export))
	background, err = png.Decode(bytes.NewReader(export["tile-art/background.png"].Data))
	check(t, err)
	foreground, err = png.Decode(bytes.NewReader(export["tile-art/foreground.png"].Data))
	check(t, err)
	return background, foreground
}

func TestTileArtIsBrightAndInTheThemesColours(t *testing.T) {
	background, foreground := tileArt(t, folderOf(t, head+"[colours]\nbackground = '#000010'\naccent = '#600000'"))
	var samples, subject, red int
	for y := 0; y < 1600; y += 20 {
		for x := 0; x < 1200; x += 20 {
			behind, before := color.RGBAModel.Convert(background.At(x, y)).(color.RGBA), color.RGBAModel.Convert(foreground.At(x, y)).(color.RGBA)
			if behind.A != 255 || colour.Luminance(behind) < 0.35 || (x == 0 || y == 0) && before.A != 0 {
				t.Fatalf("at %d, %d the background is %v and the foreground %v", x, y, behind, before)
			}
			samples++
			subject += int(before.A / 255)
			if before.A == 255 && before.R > before.B {
				red++
			}
		}
	}
	if subject < samples/8 || subject > samples/2 || red < subject*2/3 {
		t.Errorf("of %d samples the subject has %d, and %d are red", samples, subject, red)
	}
}

func TestAThemesOwnTileArtIsUsedAndNeverServed(t *testing.T) {
	var own bytes.Buffer
	check(t, png.Encode(&own, image.NewNRGBA(image.Rect(0, 0, 1001, 1000))))
	dir := folderOf(t, head+"tile.foreground = 'a.png'", "a.png", own.String())
	if background, foreground := tileArt(t, dir); foreground.Bounds().Dx() != 1001 || background.Bounds().Dx() != 1200 {
		t.Errorf("got %v over %v", foreground.Bounds(), background.Bounds())
	}
	if site := dressed(t, dir); len(site) != 2 {
		t.Errorf("the site has %d files", len(site))
	}
}
