package web

import "github.com/labstack/echo/v4"

// verify draws only the form. The manifest and the node's address stay in the browser.
func (s *site) verify(c echo.Context) error {
	return s.render(c, page{
		Template: "verify", Title: "Verify a result", Section: "/verify",
		Scripts: []string{"verifier.js"}, AnyRPC: true,
		Data: struct{ Job string }{c.QueryParam("job")},
	})
}
