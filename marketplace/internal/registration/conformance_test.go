//go:build conformance

package registration

import (
	"context"
	"encoding/json"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/internal/fetch"
	"github.com/hirehall/hirehall/internal/testenv"
	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/marketplace/internal/capability"
	"github.com/hirehall/hirehall/marketplace/internal/probe"
)

// A standIn notes what is asked for, and asks a loopback server in its place.
type standIn struct {
	url   string
	asked []string
}

func (s *standIn) Open(ctx context.Context, r fetch.Request) (*fetch.Stream, error) {
	s.asked, r.URL = append(s.asked, r.URL), s.url
	return loopback.Open(ctx, r)
}

func loadSample(t *testing.T, name string, into any) {
	t.Helper()
	text, err := os.ReadFile(testenv.Conformance(t, "registrations", name))
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(text, into))
}

func TestRealRegistrationsReadAsLabelled(t *testing.T) {
	t.Parallel()
	var expected struct {
		Cases map[string]struct {
			Kind, Request, Media string
			Bucket               api.Bucket // empty if only the request is known
			Usable, Schema       bool
			Services             []api.Service
			DeclaredCategories   []string
		}
	}
	loadSample(t, "expected.json", &expected)
	gateways := Gateways{IPFS: []string{"https://ipfs.test"}, Arweave: []string{"https://ar.test"}}
	inRequest := strings.NewReplacer("<ipfs gateway>", gateways.IPFS[0], "<arweave gateway>", gateways.Arweave[0])

	ran := 0
	for name, want := range expected.Cases {
		if !slices.Contains([]string{"uri", "file", "a2a"}, want.Kind) {
			continue
		}
		ran++
		t.Run(name, func(t *testing.T) {
			var sample struct {
				ChainID, AgentID uint64
				URI              string
				Response         struct {
					Status int
					Body   string
				}
			}
			sample.URI, sample.Response.Status = "https://unrecorded.test", 404
			loadSample(t, name, &sample)

			at := Locate([]byte(sample.URI), gateways)
			bucket := at.Bucket
			file, _ := Parse(at.Body)
			client := &standIn{url: serve(t, answer(sample.Response.Status, sample.Response.Body))}
			if at.URL != "" {
				result := Fetch(t.Context(), client, at.URL, gateways, time.Minute)
				if bucket = BucketOf(result.Outcome); result.Outcome == probe.OK {
					file = result.Finding.(File)
				}
			}
			if want.Request != "" {
				require.Equal(t, []string{inRequest.Replace(want.Request)}, client.asked)
			}
			if want.Bucket == "" {
				return
			}

			r := file.For(Agent{sample.ChainID, sample.AgentID, common.HexToAddress("0x8004A169FB4a3325136EB29fA0ceB6D2e539a432")})
			require.Equal(t, []any{want.Bucket, want.Usable, want.Schema}, []any{bucket, r.Usable, r.Schema})
			require.Len(t, r.Services, len(want.Services))
			for i, service := range want.Services {
				service.Declared = append([]string{}, service.Declared...)
				require.Equal(t, service, r.Services[i])
			}
			if want.DeclaredCategories != nil {
				require.ElementsMatch(t, want.DeclaredCategories, capability.Categories(r.Labels))
			}
			require.Equal(t, want.Media == "3d", r.Has3DModel && r.Animation != "")
		})
	}
	require.Equal(t, 46, ran)
}
