package scaffold

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"testing/fstest"

	"golang.org/x/mod/modfile"
)

const toolkit = "example.com/downbeat"

// addModule adds go.mod and go.sum. They carry over all that the toolkit
// requires, so that the module builds with no "go mod tidy" first.
func addModule(files fstest.MapFS, path, checkout string, theirs *modfile.File) error {
	sums, err := os.ReadFile(filepath.Join(checkout, "go.sum"))
	if err != nil {
		return err
	}
	ours := new(modfile.File)
	if err := errors.Join(ours.AddModuleStmt(path), ours.AddGoStmt(theirs.Go.Version)); err != nil {
		return err
	}
	ours.AddNewRequire(toolkit, "v0.0.0", false)
	for _, required := range theirs.Require {
		ours.AddNewRequire(required.Mod.Path, required.Mod.Version, true)
	}
	ours.SetRequireSeparateIndirect(ours.Require)
	err = errors.Join(ours.AddReplace(toolkit, "", checkout, ""), ours.AddTool(toolkit+"/cmd/buildwasm"), ours.AddTool(toolkit+"/cmd/simvet"))
	if err != nil {
		return err
	}
	ours.Cleanup()
	text, err := ours.Format()
	files["go.mod"], files["go.sum"] = &fstest.MapFile{Data: text}, &fstest.MapFile{Data: sums}
	return err
}

// readCheckout returns the toolkit's folder and its go.mod. With no source, it is the one that this file was compiled in.
func readCheckout(source string) (dir string, mod *modfile.File, err error) {
	problem := fmt.Sprintf("--source %s is not a checkout of Downbeat", source)
	if source == "" {
		_, file, _, _ := runtime.Caller(0)
		source = filepath.Join(file, "..", "..", "..", "..")
		problem = "the checkout that this program was built from cannot be found; name one with --source"
	}
	if dir, err = filepath.Abs(source); err != nil {
		return "", nil, err
	}
	text, err := os.ReadFile(filepath.Join(dir, "go.mod"))
	if err != nil || modfile.ModulePath(text) != toolkit {
		return "", nil, errors.New(problem)
	}
	if mod, err = modfile.Parse("go.mod", text, nil); err != nil || mod.Go == nil {
		return "", nil, errors.New(problem)
	}
	return dir, mod, nil
}
