package probe

import (
	"context"
	"encoding/json"
	"net/http"
	"slices"

	"github.com/hirehall/hirehall/marketplace/internal/capability"
)

const (
	maxPages = 20
	// stateless is the first version of MCP that has no initialize.
	stateless = "2026-07-28"
)

var (
	// stateful are the versions before it, the newest first.
	stateful   = []string{"2025-11-25", "2025-06-18", "2025-03-26", "2024-11-05"}
	clientInfo = map[string]string{"name": "hirehall", "version": "1"}
)

// MCP is ok if the endpoint completes the handshake of any version, even if it then lists
// no tools. If it does not, the outcome is that of initialize. Its finding is an [Endpoint].
func MCP(ctx context.Context, c Client, url string) Result {
	return conduct(ctx, c, func(ctx context.Context, v *visit) Result {
		knocked := false
		result := v.persist(func() Result {
			result, noPOST := v.overHTTP(ctx, url)
			if knocked = noPOST; noPOST {
				if old := v.overStream(ctx, url); old.Outcome == OK || old.Outcome == TimedOut || old.Outcome == TooLarge {
					return old
				}
			}
			return result
		})
		if result.Outcome != OK && !knocked {
			v.knock(ctx, url, "*/*", byStatus)
		}
		return result
	})
}

// overHTTP tries both handshakes of the streamable HTTP transport. It also reports whether the URL takes neither POST.
func (v *visit) overHTTP(ctx context.Context, url string) (result Result, noPOST bool) {
	s := &session{visit: v, url: url}
	result = s.initialize(ctx)
	s.end(ctx)
	// A server of the stateless version alone may answer initialize, and then turn down whatever follows.
	if result.Outcome != WrongProtocol && !s.turnedDown {
		return result, false
	}
	discovered := (&session{visit: v, url: url, version: stateless}).discover(ctx)
	if discovered.Outcome == OK {
		return discovered, false
	}
	return result, misdirected(result.Status) && misdirected(discovered.Status)
}

// misdirected reports whether a status is how a server turns down the requests of another version.
func misdirected(status int) bool {
	return status == http.StatusBadRequest || status == http.StatusNotFound || status == http.StatusMethodNotAllowed
}

// initialize is the handshake up to 2025-11-25, and then the tool list.
func (s *session) initialize(ctx context.Context) Result {
	offer := func(version string) (reply, Result) {
		return s.call(ctx, "initialize", map[string]any{"protocolVersion": version, "capabilities": struct{}{}, "clientInfo": clientInfo})
	}
	r, result := offer(stateful[0])
	if r.Error != nil { // it should have answered with its own version, but may name that in an error
		older := stateful[1:]
		if i := slices.IndexFunc(older, func(v string) bool { return slices.Contains(r.Error.Data.Supported[:], v) }); i >= 0 {
			r, result = offer(older[i])
		}
	}
	if result.Outcome != OK {
		return result
	}
	if !slices.Contains(stateful, r.Result.ProtocolVersion) {
		result.Outcome = WrongProtocol
		return result
	}
	s.version = r.Result.ProtocolVersion
	result.Finding = Endpoint{Version: s.version, ServedUnknown: true}
	// Hand-made servers answer a notification with all kinds of errors, and still list their tools.
	if told := s.notify(ctx, "notifications/initialized"); told.Status != 0 {
		result.Finding = s.listTools(ctx)
	}
	return result
}

// discover is the handshake of the stateless version, and then the tool list.
func (s *session) discover(ctx context.Context) Result {
	r, result := s.call(ctx, "server/discover", map[string]any{})
	switch {
	case result.Outcome != OK:
	case slices.Contains(r.Result.SupportedVersions[:], stateless):
		result.Finding = s.listTools(ctx)
	default:
		result.Outcome = WrongProtocol
	}
	return result
}

// listTools keeps the names that it read, even if it cannot read them all.
func (s *session) listTools(ctx context.Context) Endpoint {
	found := Endpoint{Version: s.version, ServedUnknown: true}
	params := map[string]any{}
	for page := range maxPages {
		r, result := s.call(ctx, "tools/list", params)
		if page == 0 && r.Error != nil && r.Error.Code == methodNotFound {
			return Endpoint{Version: s.version}
		}
		var tools list
		if result.Outcome != OK || json.Unmarshal(r.Result.Tools, &tools) != nil {
			break
		}
		names := slices.Concat(found.Served, tools.names(false))
		if found.Served = capability.Names(names); len(names) > capability.MaxNames {
			break
		}
		if !given(r.Result.NextCursor) {
			found.ServedUnknown = false
			break
		}
		params["cursor"] = r.Result.NextCursor
	}
	return found
}
