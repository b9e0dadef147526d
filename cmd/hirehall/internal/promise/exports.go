package promise

import (
	"go/types"
	"slices"
	"strings"
)

// Exports describes a package's exported names, fields and methods.
func Exports(pkg *types.Package) []string {
	e := exports{pkg: pkg}
	for _, name := range pkg.Scope().Names() {
		object := pkg.Scope().Lookup(name)
		if !object.Exported() {
			continue
		}
		switch object := object.(type) {
		case *types.TypeName:
			e.typeName(object)
		case *types.Const:
			e.add("%s: const %s", name, e.text(object.Type()))
		case *types.Var:
			e.add("%s: var %s", name, e.text(object.Type()))
		default:
			e.add("%s: %s", name, e.text(object.Type()))
		}
	}
	return e.facts
}

type exports struct {
	facts
	pkg *types.Package
}

func (e *exports) typeName(object *types.TypeName) {
	name, t := object.Name(), types.Unalias(object.Type())
	receiver := types.Type(types.NewPointer(t))
	switch shape := t.Underlying().(type) {
	case *types.Struct:
		e.add("%s: struct", name)
		e.fields(name, shape)
	case *types.Interface:
		receiver = t
		var methods []string
		for method := range shape.Methods() {
			methods = append(methods, method.Name())
		}
		e.add("%s: interface", name)
		e.add("%s needs %v", name, slices.Sorted(slices.Values(methods)))
	default:
		e.add("%s: type %s", name, e.text(shape))
	}
	ofValue := types.NewMethodSet(t)
	for method := range types.NewMethodSet(receiver).Methods() {
		m, kind := method.Obj(), "method"
		if !m.Exported() {
			continue
		}
		if ofValue.Lookup(m.Pkg(), m.Name()) == nil {
			kind = "pointer's method"
		}
		e.add("%s.%s: %s %s", name, m.Name(), kind, e.text(method.Type()))
	}
}

func (e *exports) fields(name string, shape *types.Struct) {
	for field := range shape.Fields() {
		if field.Exported() {
			e.add("%s.%s: %s", name, field.Name(), e.text(field.Type()))
		} else if inner, ok := field.Type().Underlying().(*types.Struct); ok && field.Embedded() {
			e.fields(name, inner)
		}
	}
}

// text leaves out the names of a function's parameters, on which no caller depends.
func (e *exports) text(t types.Type) string {
	signature, ok := t.(*types.Signature)
	if !ok {
		return types.TypeString(t, func(pkg *types.Package) string {
			if pkg == e.pkg {
				return ""
			}
			return pkg.Name()
		})
	}
	list := func(tuple *types.Tuple, variadic bool) string {
		var texts []string
		for v := range tuple.Variables() {
			texts = append(texts, e.text(v.Type()))
		}
		if last := len(texts) - 1; variadic {
			texts[last] = "..." + strings.TrimPrefix(texts[last], "[]")
		}
		return "(" + strings.Join(texts, ", ") + ")"
	}
	parts := []string{"func"}
	for parameter := range signature.TypeParams().TypeParams() {
		parts = append(parts, "["+e.text(parameter)+" "+e.text(parameter.Constraint())+"]")
	}
	return strings.Join(parts, "") + list(signature.Params(), signature.Variadic()) + strings.TrimSuffix(" "+list(signature.Results(), false), " ()")
}
