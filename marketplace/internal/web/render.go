package web

import (
	"bytes"
	"cmp"
	"fmt"
	"html/template"
	"io/fs"
	"net/http"
	"net/url"
	"path"
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/hirehall/hirehall/marketplace/api"
)

// A page is what a handler has to show.
type page struct {
	// Template is the name of a file in templates/pages, without its extension.
	Template string
	Title    string
	// Section is the path of the navigation's entry that the page is under.
	Section string
	// Scripts are modules in static/js.
	Scripts []string
	// AnyRPC lets the page's scripts ask a node that the user names.
	AnyRPC bool
	// Status is 200 if left out.
	Status int
	Data   any
}

// A view is a template's dot.
type view struct {
	page
	Network   api.Network
	DevRoutes bool
	URL       *url.URL
}

// With returns the page's own URL with one parameter changed. Any other change goes back to the first page of a list.
func (v view) With(name string, value any) string {
	query := v.URL.Query()
	query.Del("cursor")
	query.Del(name)
	if text := fmt.Sprint(deref(value)); text != "" {
		query.Set(name, text)
	}
	return (&url.URL{Path: v.URL.Path, RawQuery: query.Encode()}).String()
}

// parseTemplates gives each page its own set, since each defines "main".
func (s *site) parseTemplates() (map[string]*template.Template, error) {
	base, err := template.New("layout.html").Funcs(s.functions()).Funcs(trustFunctions()).Funcs(x402Functions()).
		ParseFS(files, "templates/layout.html", "templates/parts/*.html")
	if err != nil {
		return nil, err
	}
	pages, err := fs.Glob(files, "templates/pages/*.html")
	if err != nil {
		return nil, err
	}
	templates := map[string]*template.Template{}
	for _, file := range pages {
		if templates[strings.TrimSuffix(path.Base(file), ".html")], err = template.Must(base.Clone()).ParseFS(files, file); err != nil {
			return nil, err
		}
	}
	return templates, nil
}

// render writes a page whole or not at all.
func (s *site) render(c echo.Context, p page) error {
	var html bytes.Buffer
	if err := s.templates[p.Template].Execute(&html, view{p, s.Network, s.devRoutes, c.Request().URL}); err != nil {
		return fmt.Errorf("draw page %s: %w", p.Template, err)
	}
	header := c.Response().Header()
	header.Set(echo.HeaderContentSecurityPolicy, s.policy(c.Request(), p.AnyRPC))
	header.Set(echo.HeaderReferrerPolicy, "same-origin")
	header.Set(echo.HeaderCacheControl, "no-cache")
	return c.HTMLBlob(cmp.Or(p.Status, http.StatusOK), bytes.ToValidUTF8(html.Bytes(), []byte("\uFFFD")))
}

// policy lets a page load only our own files, and talk only to us and to the chains' nodes.
// The data: images are wallets' icons.
func (s *site) policy(request *http.Request, anyRPC bool) string {
	connect := []string{"'self'"}
	if !strings.ContainsAny(request.Host, " ;,'*[") {
		connect = append(connect, "ws://"+request.Host, "wss://"+request.Host) // Safari's 'self' leaves websockets out
	}
	for _, chain := range s.Network.Chains {
		if node, err := url.Parse(chain.RPCURL); err == nil && node.Host != "" {
			connect = append(connect, node.Scheme+"://"+node.Host)
		}
	}
	if anyRPC {
		connect = append(connect, "https:", "http://localhost:*", "http://127.0.0.1:*")
	}
	return "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; " +
		"base-uri 'none'; form-action 'self'; frame-ancestors 'none'; connect-src " + strings.Join(connect, " ")
}
