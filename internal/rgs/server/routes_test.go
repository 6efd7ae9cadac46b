package server

import (
	"maps"
	"slices"
	"testing"

	"github.com/getkin/kin-openapi/openapi3"
)

func TestOpenAPIListsExactlyTheRoutes(t *testing.T) {
	document, err := openapi3.NewLoader().LoadFromData(openAPI)
	if err != nil {
		t.Fatal(err)
	}
	var described []string
	for path, item := range document.Paths.Map() {
		for method := range item.Operations() {
			described = append(described, method+" "+path)
		}
	}
	slices.Sort(described)
	s := new(Server)
	routes := s.serverRoutes()
	maps.Copy(routes, s.gameRoutes(nil))
	if served := slices.Sorted(maps.Keys(routes)); !slices.Equal(described, served) {
		t.Errorf("described:\n%q\nserved:\n%q", described, served)
	}
}
