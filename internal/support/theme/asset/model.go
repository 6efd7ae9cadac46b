package asset

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"slices"
	"strings"
)

// The limits of a model, which keep a phone at its frame rate. Each mesh's material is a draw call.
const (
	MaxTriangles = 50_000
	MaxPieces    = 64
	maxNodes     = 1000
	// maxTexturePixels take 64 MiB once they are decoded.
	maxTexturePixels = MaxPixels * MaxPixels
)

// loadable are the extensions that three.js reads with no further decoder, beside those of materials.
var loadable = []string{"KHR_texture_transform", "KHR_mesh_quantization", "KHR_lights_punctual", "EXT_texture_webp"}

// gltf is as much of a model as is checked.
type gltf struct {
	Asset                              struct{ Version string }
	ExtensionsUsed, ExtensionsRequired []string

	Scene  uint
	Scenes []struct{ Nodes []uint }
	Nodes  []struct {
		placement
		Children []uint
		Mesh     *uint
	}
	Meshes    []struct{ Primitives []primitive }
	Accessors []struct {
		bounds
		BufferView        *uint
		ByteOffset, Count uint32
	}
	BufferViews []struct{ Buffer, ByteOffset, ByteLength uint32 }
	Images      []struct{ BufferView *uint }
}

type primitive struct {
	Attributes    map[string]uint
	Indices, Mode *uint
}

func (g gltf) checkExtensions() error {
	const draco, oldMaterials = "KHR_draco_mesh_compression", "KHR_materials_pbrSpecularGlossiness"
	for _, name := range slices.Concat(g.ExtensionsRequired, g.ExtensionsUsed) {
		// The loader would act on these two even where they are optional.
		needed := slices.Contains(g.ExtensionsRequired, name) || name == draco || name == "EXT_mesh_gpu_instancing"
		known := slices.Contains(loadable, name) || strings.HasPrefix(name, "KHR_materials_") && name != oldMaterials
		if needed && !known {
			return fmt.Errorf("it needs the extension %.60s, which the game does not load; export it without", name)
		}
	}
	return nil
}

// check is given the content of each buffer, and of each image that has a uri.
func (g gltf) check(buffers, images [][]byte) error {
	views := make([][]byte, len(g.BufferViews))
	for i, view := range g.BufferViews {
		end := int64(view.ByteOffset) + int64(view.ByteLength)
		if int64(view.Buffer) >= int64(len(buffers)) || end > int64(len(buffers[view.Buffer])) {
			return fmt.Errorf("its buffer view %d runs past the data", i)
		}
		views[i] = buffers[view.Buffer][view.ByteOffset:end]
	}
	for i, accessor := range g.Accessors {
		if accessor.Count > 3*MaxTriangles {
			return errTooManyTriangles
		}
		view := accessor.BufferView
		if view != nil && (*view >= uint(len(views)) || int64(accessor.ByteOffset)+int64(accessor.Count) > int64(len(views[*view]))) {
			return fmt.Errorf("its accessor %d runs past the data", i)
		}
	}
	if err := g.checkImages(views, images); err != nil {
		return err
	}
	return g.checkScene()
}

func (g gltf) checkImages(views, images [][]byte) error {
	const maxImages = 16
	if len(images) > maxImages {
		return fmt.Errorf("it has %d textures, and the limit is %d", len(images), maxImages)
	}
	pixels := 0
	for i, content := range images[:min(len(images), len(g.Images))] {
		if view := g.Images[i].BufferView; view != nil && *view < uint(len(views)) {
			content = views[*view]
		}
		size, format, err := image.DecodeConfig(bytes.NewReader(content))
		if err != nil {
			return fmt.Errorf("its texture %d: it is not a PNG, JPEG or WebP picture", i)
		}
		pixels += size.Width * size.Height
		if pixels > maxTexturePixels {
			return fmt.Errorf("its textures have more pixels in all than the limit, which is four of %[1]d by %[1]d", MaxPixels/2)
		}
		if err := raster(format)(content); err != nil {
			return fmt.Errorf("its texture %d: %w", i, err)
		}
	}
	return nil
}

var errTooManyTriangles = fmt.Errorf("it has more than the limit of %d triangles", MaxTriangles)

// checkScene counts a mesh as often as it is shown.
func (g gltf) checkScene() error {
	if g.Scene >= uint(len(g.Scenes)) {
		return errors.New("it has no scene")
	}
	if len(g.Nodes) > maxNodes {
		return fmt.Errorf("it has %d nodes, and the limit is %d", len(g.Nodes), maxNodes)
	}
	var pieces, triangles int
	seen := make([]bool, len(g.Nodes))
	for queue := slices.Clone(g.Scenes[g.Scene].Nodes); len(queue) > 0; queue = queue[1:] {
		index := queue[0]
		if index >= uint(len(g.Nodes)) || seen[index] {
			return fmt.Errorf("its node %d is missing, or has two parents", index)
		}
		seen[index] = true
		node := g.Nodes[index]
		queue = append(queue, node.Children...)
		if node.Mesh == nil {
			continue
		}
		if *node.Mesh >= uint(len(g.Meshes)) {
			return fmt.Errorf("its mesh %d is missing", *node.Mesh)
		}
		for _, piece := range g.Meshes[*node.Mesh].Primitives {
			pieces++
			triangles += g.trianglesOf(piece)
		}
		if pieces > MaxPieces {
			return fmt.Errorf("it has more than the limit of %d meshes; join those that share a material", MaxPieces)
		}
	}
	switch {
	case triangles == 0:
		return errors.New("its scene has no triangles")
	case triangles > MaxTriangles:
		return errTooManyTriangles
	}
	return nil
}

func (g gltf) trianglesOf(piece primitive) int {
	const listMode = 4 // below it are points and lines, and above it strips and fans
	corners, placed := piece.Attributes["POSITION"]
	if piece.Indices != nil {
		corners = *piece.Indices
	}
	switch {
	case !placed || corners >= uint(len(g.Accessors)) || piece.Mode != nil && *piece.Mode < listMode:
		return 0
	case piece.Mode != nil && *piece.Mode > listMode:
		return int(g.Accessors[corners].Count)
	}
	return int(g.Accessors[corners].Count) / 3
}
