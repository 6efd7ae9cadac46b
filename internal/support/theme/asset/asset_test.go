package asset

import (
	"bytes"
	"encoding/base64"
	"image"
	"image/png"
	"io/fs"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/image/font/gofont/goregular"
)

func pngOf(picture image.Image) string {
	var file bytes.Buffer
	_ = png.Encode(&file, picture) // a buffer cannot fail
	return file.String()
}

func example(t testing.TB, name string) string {
	t.Helper()
	data, err := os.ReadFile("../../../../examples/themes/bonbon/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

var neighbours = fstest.MapFS{
	"my data.bin": {Data: make([]byte, 36)},
	"large.png":   {Data: []byte(pngOf(image.NewGray(image.Rect(0, 0, 3000, 3000))))},
	"skin.png":    {Data: []byte(pngOf(image.NewGray(image.Rect(0, 0, 2, 2))))},
}

// expect wants a refusal that has some words, or with none wants the file accepted.
func expect(t *testing.T, kind Kind, name, content, want string) string {
	t.Helper()
	got, err := kind.Prepare(name, []byte(content), func(name string) ([]byte, error) { return fs.ReadFile(neighbours, name) })
	if (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
		t.Errorf("%s, %.150q: got %v, want %q", name, content, err, want)
	}
	return string(got)
}

func TestFilesMustBeWhatTheirNamesSay(t *testing.T) {
	small, wav, font := pngOf(image.NewGray(image.Rect(0, 0, 9, 9))), example(t, "sounds/hit.wav"), example(t, "fonts/fredoka.woff2")
	solid, glass := pngOf(image.NewGray(image.Rect(0, 0, 1000, 1000))), pngOf(image.NewNRGBA(image.Rect(0, 0, 1000, 1000)))
	for _, c := range []struct {
		kind                Kind
		name, content, want string
	}{
		{Image, "a.PNG", small, ""},
		{Image, "a.jpg", small, "it is a PNG picture under another name"},
		{Image, "a.webp", "<html>", "not a WEBP picture"},
		{Image, "a.png", small[:len(small)-20], "damaged"},
		{Image, "a.png", pngOf(image.NewGray(image.Rect(0, 0, 4097, 1))), "4097 by 1 pixels, and the limit is 4096"},
		{TileBackground, "a.png", solid, ""},
		{TileBackground, "a.png", glass, "it has transparent pixels"},
		{TileBackground, "a.png", small, "at least 1000"},
		{TileForeground, "a.png", solid, "no transparent pixels"},
		{Font, "a.woff2", font, ""},
		{Font, "a.woff2", font[:len(font)/2], "cut short"},
		{Font, "a.woff", font, "not a font of the format"},
		{Font, "a.ttf", string(goregular.TTF), ""},
		{Font, "a.ttf", font, "not a TrueType"},
		{Sound, "a.wav", wav, ""},
		{Sound, "a.wav", wav[:len(wav)/2], "cut short"},
		{Sound, "a.wav", "RIFF", "not a WAV"},
		{Sound, "a.mp3", "\xff\xfb\x90\x64\x00", ""},
		{Sound, "a.mp3", wav, "not an MP3"},
		{Sound, "a.ogg", wav, "not an Ogg"},
		{Sound, "a.m4a", wav, "not an M4A"},
		{Model, "a.glb", small, "not a binary glTF"},
		{Model, "a.glb", example(t, "models/cone.glb")[:5000], "cut short"},
	} {
		expect(t, c.kind, c.name, c.content, c.want)
	}
}

func TestAnSVGRunsNothingAndFetchesNothing(t *testing.T) {
	const open = `<svg xmlns="http://www.w3.org/2000/svg" xmlns:x="http://www.w3.org/1999/xlink" xmlns:editor="urn:editor">`
	for inside, want := range map[string]string{
		`<use x:href="#a" fill="url( '#b')" editor:file="C:\a.svg"/><image href="data:image/png;base64,AA"/>`: "",

		`<image data-name="logo\final" xml:space="preserve" href="data:image/jpg;base64,AA"/>`: "",

		`<use xlink:href="#a"/>`:                      "xlink:href, and no xmlns:xlink",
		`<g id="a" id="b"/>`:                          "has id twice",
		"</svg>" + open:                               "goes on after",
		"\n<script>1</script>":                        "line 2: it has a <script>",
		`<g onLoad="1"/>`:                             "a script, in onload",
		`<foreignObject/>`:                            "<foreignObject>",
		`<p xmlns="http://www.w3.org/1999/xhtml"/>`:   "<p>",
		`<set attributeName="href" to="a.png"/>`:      "<set>",
		`<a href="java&#115;cript:1"/>`:               `refers to "javascript:1"`,
		`<image x:href="https://a.test/b.png"/>`:      `refers to "https://a.test/b.png"`,
		`<use href="data:image/svg+xml,a"/>`:          "refers to",
		`<g style="fill: URL(//a.test)"/>`:            `refers to "//a.test"`,
		`<style>@im<![CDATA[port]]> "a.css";</style>`: "@import",
		`<style>g { fill: \75rl(a) }</style>`:         "may refer to another file",
		`<?xml-stylesheet href="a.css"?>`:             "xml-stylesheet",
		`<g>`:                                         "not an SVG picture",
	} {
		expect(t, Image, "a.svg", open+inside+"</svg>", want)
	}
	expect(t, Image, "a.svg", "\ufeff"+`<?xml version="1.0" encoding="iso-8859-1"?><!DOCTYPE svg PUBLIC "a" "b">`+open+"</svg>", "")
	expect(t, Image, "a.svg", `<!DOCTYPE svg [<!ENTITY a "b">]>`+open+"</svg>", "entities")
	expect(t, Image, "a.svg", "\n"+`<?xml version="1.0"?>`+open+"</svg>", "not even a blank line")
	expect(t, Image, "a.svg", "<svg/>", "begins with <svg xmlns")
	expect(t, Image, "a.svg", "words", "not an SVG picture")
}

const triangle = `{"asset":{"version":"2.0"},"scenes":[{"nodes":[0]}],"nodes":[{"mesh":0}],
	"meshes":[{"primitives":[{"attributes":{"POSITION":0}}]}],"accessors":[{"bufferView":0,"count":3}],
	"bufferViews":[{"buffer":0,"byteLength":36}],"buffers":[{"uri":"my%20data.bin"}],"images":[{"uri":"skin.png"}]}`

func TestAModelTakesItsOwnFilesWithIt(t *testing.T) {
	got := expect(t, Model, "a.gltf", "\ufeff"+triangle, "")
	if strings.Contains(got, "skin.png") || !strings.Contains(got, base64.StdEncoding.EncodeToString(neighbours["skin.png"].Data)) {
		t.Errorf("got %s", got)
	}
	if again := expect(t, Model, "a.gltf", got, ""); again != got {
		t.Errorf("read again, it is %s", again)
	}
}

func TestAModelThatCouldNotBeShownIsRefused(t *testing.T) {
	const start = `{"asset"`
	for _, c := range [][3]string{
		{start, `{"extensionsRequired":["KHR_materials_unlit"],"extensionsUsed":["MAKER_notes"],"asset"`, ""},
		{start, `{"extensionsRequired":["EXT_meshopt_compression"],"asset"`, "needs the extension EXT_meshopt_compression"},
		{start, `{"extensionsUsed":["KHR_draco_mesh_compression"],"asset"`, "needs the extension KHR_draco"},
		{`"2.0"`, `"1.0"`, "not a glTF 2.0 model"},
		{"skin.png", "https://a.test/skin.png", "no other host"},
		{"skin.png", "//a.test/skin.png", "no other host"},
		{`"uri":"skin.png"`, `"uri":"https://a.test/a","URI":"skin.png"`, "no other host"},
		{`[{"uri":"my%20data.bin"}]`, `{"0":{"uri":"https://a.test/a"}}`, "must be lists"},
		{"skin.png", "lost.png", `it refers to "lost.png"`},
		{"skin.png", "my data.bin", "its texture 0: it is not a PNG"},
		{`{"uri":"skin.png"}`, `{"uri":"large.png"},{"uri":"large.png"}`, "more pixels in all than the limit"},
		{`"byteLength":36`, `"byteLength":37`, "buffer view 0 runs past"},
		{`"count":3`, `"count":300`, "accessor 0 runs past"},
		{`"bufferView":0,"count":3`, `"count":4000000000`, "limit of 50000 triangles"},
		{`{"mesh":0}`, `{"mesh":0,"children":[0]}`, "has two parents"},
		{`{"mesh":0}`, `{"mesh":1}`, "mesh 1 is missing"},
		{`{"mesh":0}`, `{}`, "no triangles"},
		{`"primitives":[`, `"primitives":[` + strings.Repeat("{},", MaxPieces), "limit of 64 meshes"},
	} {
		expect(t, Model, "a.gltf", strings.Replace(triangle, c[0], c[1], 1), c[2])
	}
}

// Whatever is accepted must be accepted again, and nothing may panic.
func FuzzModel(f *testing.F) {
	f.Add([]byte(triangle), ".gltf")
	f.Add([]byte(example(f, "models/paper-case.glb")), ".glb")
	beside := func(name string) ([]byte, error) { return fs.ReadFile(neighbours, name) }
	f.Fuzz(func(t *testing.T, data []byte, name string) {
		prepared, err := Model.Prepare(name, data, beside)
		if err != nil {
			return
		}
		ModelSize(prepared)
		if _, err := Model.Prepare(name, prepared, beside); err != nil {
			t.Error(err)
		}
	})
}
