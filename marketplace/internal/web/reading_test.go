package web

import (
	"context"
	"html"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"testing/synctest"

	"github.com/ethereum/go-ethereum/accounts/abi/bind/v2"
	"github.com/getkin/kin-openapi/openapi3"
	"github.com/labstack/echo/v4"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/internal/bindings"
	"github.com/hirehall/hirehall/marketplace/api"
)

// A reader asks for the pages that need no database.
type reader struct {
	description string
	stack       func(context.Context) (api.Stack, error)
}

func (r reader) read(t *testing.T, path string) string {
	t.Helper()
	mount, err := New(Config{
		Stack: r.stack, PublicURL: "https://hall.example/", Log: slog.New(slog.DiscardHandler),
		Network: api.Network{Escrow: api.Escrow{DisputeWindow: 604800}, Registries: []api.Registry{{ChainID: 56}}},
	})
	require.NoError(t, err)
	router, response := echo.New(), httptest.NewRecorder()
	mount(router, r.load(t))
	router.ServeHTTP(response, httptest.NewRequestWithContext(t.Context(), http.MethodGet, path, nil))
	require.Equal(t, http.StatusOK, response.Code, response.Body.String())
	return response.Body.String()
}

func (r reader) load(t *testing.T) *openapi3.T {
	t.Helper()
	description, err := openapi3.NewLoader().LoadFromData([]byte(r.description))
	require.NoError(t, err)
	return description
}

var ourReader = reader{api.Description, func(context.Context) (api.Stack, error) { return api.Stack{}, nil }}

// captures returns the first group of each match, of which there must be some.
func captures(t *testing.T, pattern, text string) (found []string) {
	t.Helper()
	for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(text, -1) {
		found = append(found, match[1])
	}
	require.NotEmpty(t, found, pattern)
	return found
}

// entryText returns the words of one operation or schema in the reference.
func entryText(t *testing.T, page, id string) string {
	t.Helper()
	entry := captures(t, `(?s)<article class="entry" id="`+regexp.QuoteMeta(id)+`">(.*?)</article>`, page)[0]
	entry = strings.NewReplacer("</dt>", " ", "</p>", " ").Replace(entry)
	return strings.Join(strings.Fields(html.UnescapeString(regexp.MustCompile(`<[^>]*>`).ReplaceAllString(entry, ""))), " ")
}

func TestEveryLinkWithinAReadingPageHasOneTarget(t *testing.T) {
	t.Parallel()
	for _, path := range []string{"/how-it-works", "/reference"} {
		page, targets := ourReader.read(t, path), map[string]int{}
		for _, id := range captures(t, ` id="([^"]*)"`, page) {
			targets[id]++
		}
		for _, link := range captures(t, `href="#([^"]*)"`, page) {
			require.Equal(t, 1, targets[link], "%s#%s", path, link)
		}
	}
}

func TestHowItWorksKeepsItsSectionsAndTellsThisServersWindow(t *testing.T) {
	t.Parallel()
	page := ourReader.read(t, "/how-it-works")
	require.Subset(t, captures(t, `<section[^>]* id="([^"]*)"`, page), []string{"hire", "census", "contracts", "trust", "hash", "limits"})
	require.Contains(t, page, ">7 days<")
	require.Contains(t, page, "This server names no contracts")
	require.Contains(t, page, "This server suggests no node")
}

func TestEveryFileAndFunctionThatAClaimNamesExists(t *testing.T) {
	t.Parallel()
	page := ourReader.read(t, "/how-it-works")
	for _, file := range captures(t, `<code class="file">([^<]*)`, page) {
		_, err := os.Stat(filepath.Join("..", "..", "..", file))
		require.NoError(t, err)
	}
	contracts := map[string]*bind.MetaData{
		"commerce": &bindings.CommerceMetaData, "router": &bindings.RouterMetaData,
		"policy": &bindings.PolicyMetaData, "account": &bindings.AccountMetaData,
	}
	for _, call := range captures(t, `<code class="call">([^<]*)`, page) {
		contract, function, _ := strings.Cut(call, ".")
		require.Contains(t, contracts, contract)
		abi, err := contracts[contract].ParseABI()
		require.NoError(t, err)
		require.Equal(t, function, abi.Methods[function].Name, call)
	}
}

func TestANodeThatHangsCostsHowItWorksOnlyItsContracts(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		page := reader{api.Description, func(ctx context.Context) (api.Stack, error) {
			<-ctx.Done()
			return api.Stack{}, ctx.Err()
		}}.read(t, "/how-it-works")
		require.Contains(t, page, "nodes are not answering")
		require.NotContains(t, page, "names no contracts")
		require.Contains(t, page, `id="limits"`)
	})
}

func TestTheReferenceHasEveryOperationAndSchema(t *testing.T) {
	t.Parallel()
	page, description := ourReader.read(t, "/reference"), ourReader.load(t)
	for path, item := range description.Paths.Map() {
		for method, operation := range item.Operations() {
			text := entryText(t, page, "op-"+operation.OperationID)
			require.Contains(t, text, method+" "+path)
			for _, parameter := range operation.Parameters {
				require.Contains(t, text, parameter.Value.Name+" in "+parameter.Value.In)
			}
		}
	}
	for name, schema := range description.Components.Schemas {
		text := entryText(t, page, "schema-"+name)
		for _, part := range append(openapi3.SchemaRefs{schema}, schema.Value.AllOf...) {
			for field := range part.Value.Properties {
				require.Contains(t, text, " "+field+" ", name)
			}
		}
	}
	require.Contains(t, entryText(t, page, "op-listAgents"), "limit in query integer · optional · at least 1 · at most 200 · default 50")
	require.Contains(t, entryText(t, page, "op-getFanout"), "curl -sS 'https://hall.example/api/v1/registry/56/fanout'")
	require.NotContains(t, entryText(t, page, "op-watchJob"), "curl")
	require.Contains(t, entryText(t, page, "schema-Network"), "market Market, or null")
}

const otherDescription = `
openapi: 3.0.3
info: { title: Other, version: "1" }
tags: [{ name: my keys, description: Declared }]
security: [{ bearer: [] }]
paths:
  /keys/{name}:
    parameters: [{ name: name, in: path, required: true, schema: { type: string } }]
    put:
      operationId: putKey
      tags: [my keys]
      description: "One <script>alert(1)</script>.\n\nTwo ` + "`<b>` and a lone `" + `"
      requestBody: { required: true, content: { application/json: { schema: { $ref: "#/components/schemas/Key" } } } }
      responses: { "204": { description: Stored } }
    delete:
      security: []
      responses: { "204": { description: Gone } }
    post:
      operationId: upload
      requestBody: { content: { text/csv: {} } }
      responses: { "204": { description: Stored } }
components:
  securitySchemes: { bearer: { type: http, scheme: bearer } }
  schemas:
    Key:
      required: [note]
      properties:
        note: { type: string, example: "it's" }
        parent: { $ref: "#/components/schemas/Key" }
        either: { oneOf: [{ type: boolean }, { $ref: "#/components/schemas/Key" }] }
        uses: { type: array, maxItems: 3, items: { properties: { kind: { type: string, enum: [read, write], nullable: true } } } }
`

func TestTheReferenceDrawsADescriptionThatItHasNeverSeen(t *testing.T) {
	t.Parallel()
	page := reader{description: otherDescription}.read(t, "/reference")
	require.Equal(t, []string{"tag-my-keys", "tag-other", "schemas"}, captures(t, `<section[^>]* id="([^"]*)"`, page))
	require.Contains(t, page, "<p>One &lt;script&gt;alert(1)&lt;/script&gt;.</p><p>Two <code>&lt;b&gt;</code> and a lone `</p>")

	put := entryText(t, page, "op-putKey")
	require.Contains(t, put, "Needs a bearer token")
	require.Contains(t, put, "name in path string")
	require.Contains(t, put, `curl -sS -X PUT 'https://hall.example/keys/NAME' \ -H 'Authorization: Bearer TOKEN' \ --json '{"note":"it'\''s"}'`)
	remove := entryText(t, page, "op-DELETE-keys-name-")
	require.Contains(t, remove, "curl -sS -X DELETE")
	require.NotContains(t, strings.ToLower(remove), "bearer")
	require.NotContains(t, entryText(t, page, "op-upload"), "curl")

	require.Equal(t, "Key object note string · for example it's either boolean or Key · optional parent Key · optional "+
		"uses array of object · optional · items at most 3 uses[].kind string, or null · optional · one of read, write", entryText(t, page, "schema-Key"))
}
