package web

import (
	"crypto/sha256"
	"embed"
	"encoding/hex"
	"io/fs"
	"net/http"
	"path"
	"strings"

	"github.com/labstack/echo/v4"
)

//go:embed static templates
var files embed.FS

// mediaTypes is fixed, since the system's table may be missing or wrong.
var mediaTypes = map[string]string{".css": "text/css; charset=utf-8", ".js": "text/javascript; charset=utf-8", ".svg": "image/svg+xml"}

// assets are the static files. Their URLs start with a hash of them all, so a
// browser keeps them for good, and a module's relative imports are of its own version.
type assets struct {
	version string
	content map[string][]byte
}

// loadAssets joins the style sheets, in the order of their names, into site.css.
func loadAssets() (assets, error) {
	a, hash := assets{content: map[string][]byte{}}, sha256.New()
	err := fs.WalkDir(files, "static", func(file string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := files.ReadFile(file)
		name := strings.TrimPrefix(file, "static/")
		if path.Dir(name) == "css" {
			name = "site.css"
		}
		a.content[name] = append(a.content[name], content...)
		hash.Write(append([]byte(name), content...))
		return err
	})
	a.version = hex.EncodeToString(hash.Sum(nil)[:6])
	return a, err
}

func (a assets) url(name string) string { return "/static/" + a.version + "/" + name }

func (a assets) serve(c echo.Context) error {
	content, ok := a.content[c.Param("*")]
	if !ok {
		return echo.ErrNotFound
	}
	// During an upgrade, a page of one server may ask another for its files.
	keep := "no-store"
	if c.Param("version") == a.version {
		keep = "public, max-age=31536000, immutable"
	}
	c.Response().Header().Set(echo.HeaderCacheControl, keep)
	return c.Blob(http.StatusOK, mediaTypes[path.Ext(c.Param("*"))], content)
}
