package promise

import (
	"go/ast"
	"go/constant"
	"go/types"
	"reflect"
	"strings"
)

// Documents describes the JSON that a package reads and writes outside the API: the fields
// of its tagged structs and, in a file that prints a Document, the keys of its maps.
//
// Go's names are left out, since they are free to change. So a field that a package has
// several times is counted instead.
func Documents(files []*ast.File, info *types.Info) []string {
	counts := map[string]int{}
	for _, file := range files {
		prints := mentions(file, "Document")
		for node := range ast.Preorder(file) {
			switch node := node.(type) {
			case *ast.StructType:
				shape := info.TypeOf(node).(*types.Struct)
				for i := range shape.NumFields() {
					if name, _, _ := strings.Cut(reflect.StructTag(shape.Tag(i)).Get("json"), ","); name != "" && name != "-" {
						counts[name+": "+jsonKind(shape.Field(i).Type())]++
					}
				}
			case *ast.KeyValueExpr:
				if key := info.Types[node.Key].Value; prints && key != nil && key.Kind() == constant.String {
					counts[constant.StringVal(key)+": "+jsonKind(info.TypeOf(node.Value))]++
				}
			}
		}
	}
	var f facts
	for field, count := range counts {
		f.add("%s", field)
		for n := 2; n <= count; n++ {
			f.add("%s (%d)", field, n)
		}
	}
	return f
}

func mentions(file *ast.File, method string) bool {
	for node := range ast.Preorder(file) {
		if selector, ok := node.(*ast.SelectorExpr); ok && selector.Sel.Name == method {
			return true
		}
	}
	return false
}

func jsonKind(t types.Type) string {
	has := func(method string) bool {
		object, _, _ := types.LookupFieldOrMethod(t, true, nil, method)
		return object != nil
	}
	if has("MarshalJSON") {
		return "any"
	} else if has("MarshalText") {
		return "string"
	}
	switch shape := t.Underlying().(type) {
	case *types.Pointer:
		return jsonKind(shape.Elem())
	case *types.Slice:
		return "list of " + jsonKind(shape.Elem())
	case *types.Array:
		return "list of " + jsonKind(shape.Elem())
	case *types.Struct, *types.Map:
		return "object"
	case *types.Basic:
		switch info := shape.Info(); {
		case info&types.IsBoolean != 0:
			return "boolean"
		case info&types.IsNumeric != 0:
			return "number"
		case info&types.IsString != 0:
			return "string"
		}
	}
	return "any"
}
