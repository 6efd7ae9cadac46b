// Buildwasm builds a Go program for the browser, with no need of a shell:
//
//	//go:generate go run example.com/downbeat/cmd/buildwasm ./wasm site/game.wasm
//
// Beside the WebAssembly it writes wasm_exec.js, the loader of the same version
// of Go, and NAME.licences.txt, which holds the licences of the code in both.
package main

import (
	"bytes"
	"errors"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 3 {
		log.Print("usage: buildwasm PACKAGE FILE.wasm")
		os.Exit(2)
	}
	if err := build(os.Args[1], os.Args[2]); err != nil {
		log.Fatal("buildwasm: ", err)
	}
}

func build(program, out string) error {
	if _, err := goTool("build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w -buildid=", "-o", out, program); err != nil {
		return err
	}
	goroot, err := goTool("env", "GOROOT")
	if err != nil {
		return err
	}
	loader, err := os.ReadFile(filepath.Join(goroot, "lib", "wasm", "wasm_exec.js"))
	if err != nil {
		return err
	}
	notices, err := licences(program, goroot)
	if err != nil {
		return err
	}
	return errors.Join(
		os.WriteFile(filepath.Join(filepath.Dir(out), "wasm_exec.js"), loader, 0o644),
		os.WriteFile(strings.TrimSuffix(out, ".wasm")+".licences.txt", notices, 0o644),
	)
}

// licences returns those of Go and of each module that the program links.
func licences(program, goroot string) ([]byte, error) {
	list, err := goTool("list", "-deps", "-f", "{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}", program)
	if err != nil {
		return nil, err
	}
	var text bytes.Buffer
	for _, module := range slices.Compact(slices.Sorted(strings.SplitSeq("Go "+goroot+"\n"+list, "\n"))) {
		name, dir, _ := strings.Cut(module, " ")
		licence, err := os.ReadFile(filepath.Join(dir, "LICENSE"))
		if err != nil {
			log.Printf("buildwasm: add the licence of %s to the site yourself: %v", name, err)
			continue
		}
		fmt.Fprintf(&text, "==== %s ====\n\n%s\n", name, licence)
	}
	return text.Bytes(), nil
}

// goTool runs the go command for the browser, and returns its output.
func goTool(args ...string) (string, error) {
	command := exec.Command("go", args...)
	command.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	command.Stderr = os.Stderr
	output, err := command.Output()
	return strings.TrimSpace(string(output)), err
}
