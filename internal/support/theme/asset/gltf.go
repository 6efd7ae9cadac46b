package asset

import (
	"encoding/base64"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strings"
)

const maxModelBytes = 8 << 20

// The marks and sizes of a GLB file.
const (
	glbMark, jsonMark, binaryMark    = "glTF", "JSON", "BIN\x00"
	glbHeaderBytes, chunkHeaderBytes = 12, 8
)

func prepareGLB(data []byte, beside Neighbour) ([]byte, error) {
	if !hasAt(data, 0, glbMark) || !hasAt(data, glbHeaderBytes+4, jsonMark) {
		return nil, errors.New("it is not a binary glTF 2.0 model")
	}
	text, rest, err := cutChunk(data[glbHeaderBytes:])
	if err != nil {
		return nil, err
	}
	var body []byte
	if hasAt(rest, 4, binaryMark) {
		if body, _, err = cutChunk(rest); err != nil {
			return nil, err
		}
	}
	if text, err = prepareDocument(text, body, beside); err != nil {
		return nil, err
	}
	chunks := appendChunk(nil, jsonMark, text, ' ')
	if body != nil {
		chunks = appendChunk(chunks, binaryMark, body, 0)
	}
	header := binary.LittleEndian.AppendUint32([]byte(glbMark), 2)
	return append(binary.LittleEndian.AppendUint32(header, uint32(glbHeaderBytes+len(chunks))), chunks...), nil
}

func prepareGLTF(data []byte, beside Neighbour) ([]byte, error) {
	text, err := ToUTF8(data)
	if err != nil {
		return nil, err
	}
	return prepareDocument(text, nil, beside)
}

func cutChunk(data []byte) (chunk, rest []byte, err error) {
	end := chunkHeaderBytes + int64(binary.LittleEndian.Uint32(data))
	if end > int64(len(data)) {
		return nil, nil, errCutShort
	}
	return data[chunkHeaderBytes:end], data[end:], nil
}

func appendChunk(to []byte, mark string, content []byte, padding byte) []byte {
	pad := slices.Repeat([]byte{padding}, -len(content)&3)
	to = binary.LittleEndian.AppendUint32(to, uint32(len(content)+len(pad)))
	return slices.Concat(to, []byte(mark), content, pad)
}

// prepareDocument checks a model's JSON, and returns it with the files that it refers to inside it.
func prepareDocument(text, body []byte, beside Neighbour) ([]byte, error) {
	var model gltf
	var whole map[string]any // which keeps what gltf leaves out, and matches keys exactly, as a browser does
	if err := json.Unmarshal(text, &model); err != nil {
		return nil, fmt.Errorf("it is not a glTF model: %w", err)
	}
	if json.Unmarshal(text, &whole) != nil || !strings.HasPrefix(model.Asset.Version, "2.") {
		return nil, errors.New("it is not a glTF 2.0 model")
	}
	if err := model.checkExtensions(); err != nil {
		return nil, err
	}
	room := maxModelBytes - len(body)
	buffers, err := embed(whole["buffers"], beside, &room)
	if err != nil {
		return nil, err
	}
	if len(buffers) > 0 && buffers[0] == nil {
		buffers[0] = body
	}
	images, err := embed(whole["images"], beside, &room)
	if err != nil {
		return nil, err
	}
	if err := model.check(buffers, images); err != nil {
		return nil, err
	}
	return json.Marshal(whole)
}

// embed turns each uri of a list into a data URI, and returns their contents. Those use up room, in bytes.
func embed(list any, beside Neighbour, room *int) ([][]byte, error) {
	entries, isList := list.([]any)
	if !isList && list != nil {
		return nil, errors.New("its buffers and its images must be lists")
	}
	contents := make([][]byte, len(entries))
	for i, entry := range entries {
		fields, _ := entry.(map[string]any)
		if fields["uri"] == nil {
			continue
		}
		uri := fmt.Sprint(fields["uri"])
		content, err := fetch(uri, beside)
		if err != nil {
			return nil, fmt.Errorf("it refers to %.80q: %w", uri, err)
		}
		*room -= len(content)
		if *room < 0 {
			return nil, fmt.Errorf("with the files that it refers to, it is larger than the limit of %d MiB", maxModelBytes>>20)
		}
		contents[i] = content
		fields["uri"] = "data:application/octet-stream;base64," + base64.StdEncoding.EncodeToString(content)
	}
	return contents, nil
}

func fetch(uri string, beside Neighbour) ([]byte, error) {
	if strings.HasPrefix(uri, "data:") {
		_, encoded, _ := strings.Cut(uri, ";base64,")
		return base64.StdEncoding.DecodeString(encoded)
	}
	address, err := url.Parse(uri)
	if err != nil || address.Scheme != "" || address.Host != "" || strings.HasPrefix(address.Path, "/") {
		return nil, errors.New("a model may use only files of the theme's folder, and no other host")
	}
	return beside(address.Path)
}
