package cast

import (
	"encoding/base64"
	"fmt"
	"maps"
	"net/http"
	"strings"
	"time"

	"github.com/hirehall/hirehall/contracts/devnet"
	"github.com/hirehall/hirehall/marketplace/backfill"
)

// A paywall tells how a ware answers an unpaid request at a time, and whether its seller had opened by then.
type paywall func(at time.Time) (backfill.Answer, bool)

// Past returns how the sellers would have answered, by the rule that [Hosts] answers by now.
func Past(d *devnet.Devnet) backfill.Past {
	paywalls := assemble(d.Market.ID(), d.Contracts).paywalls
	return func(url string, at time.Time) (backfill.Answer, bool) {
		if answer := paywalls[url]; answer != nil {
			return answer(at)
		}
		return backfill.Answer{}, false
	}
}

// sell serves a ware, and returns its URL. It takes no payment.
func (t *troupe) sell(s seller, w ware) string {
	t.paywalls[s.url(w)] = func(at time.Time) (backfill.Answer, bool) {
		return t.answer(s, w, at), s.age == 0 || time.Since(at) < s.age
	}
	name, _, _ := strings.Cut(s.host, ":") // a pattern has no port
	t.hosts.HandleFunc(w.method+" "+name+w.path, func(out http.ResponseWriter, r *http.Request) {
		a := t.answer(s, w, time.Now())
		select {
		case <-time.After(a.Latency):
		case <-r.Context().Done():
			return
		}
		maps.Copy(out.Header(), a.Header)
		out.WriteHeader(a.Status)
		_, _ = out.Write(a.Body) // a client may hang up
	})
	return s.url(w)
}

func (t *troupe) answer(s seller, w ware, at time.Time) backfill.Answer {
	m := s.moodAt(at, w)
	a := backfill.Answer{Status: m.status, Header: http.Header{"Content-Type": {mediaJSON}}, Latency: m.latency}
	body := map[string]any{"error": noWork}
	switch accepts := []any{t.offer(s, w, m.price)}; {
	case m.status != http.StatusPaymentRequired:
	case s.version == 1:
		body["x402Version"], body["accepts"] = 1, accepts
	default:
		a.Header.Set("Payment-Required", base64.StdEncoding.EncodeToString(encode(map[string]any{
			"x402Version": 2, "error": noWork, "accepts": accepts, "extensions": w.extensions(),
			"resource": map[string]string{"url": s.url(w), "description": w.description()},
		})))
	}
	a.Body = encode(body)
	return a
}

func (t *troupe) network() string { return fmt.Sprint("eip155:", t.chainID) }

// offer is an entry of accepts, in the seller's version, for a price in cents.
func (t *troupe) offer(s seller, w ware, price int64) map[string]any {
	entry := map[string]any{
		"scheme": "exact", "network": t.network(), "asset": t.at.Stablecoin.Hex(), "payTo": s.payee.Hex(), "maxTimeoutSeconds": 60,
		"extra": map[string]string{"assetTransferMethod": transferMethod},
	}
	if s.version == 2 {
		entry["amount"] = cents(price).String()
		return entry
	}
	entry["maxAmountRequired"], entry["resource"], entry["description"] = cents(price).String(), s.url(w), w.description()
	entry["outputSchema"] = map[string]any{"input": map[string]string{"type": "http", "method": w.method}}
	return entry
}

func (w ware) description() string { return w.about + " " + noWork }

// extensions declare a ware's input, in version 2.
func (w ware) extensions() map[string]any {
	input := map[string]any{"type": "http", "method": w.method}
	if w.method == http.MethodPost {
		input["bodyType"], input["body"] = "json", map[string]string{"text": "Good morning"}
	}
	return map[string]any{"bazaar": map[string]any{"info": map[string]any{"input": input}}}
}
