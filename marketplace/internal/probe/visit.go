package probe

import (
	"bufio"
	"context"
	"crypto/sha256"
	"hash"
	"io"
	"net/http"
	"time"

	"github.com/hirehall/hirehall/internal/fetch"
)

const (
	// patience is for all of a probe's questions, the repeated one too.
	patience = 2*Timeout + 5*time.Second
	// farewell is for ending a session afterwards.
	farewell = 5 * time.Second
)

// A visit is the requests of one probe.
type visit struct {
	client   Client
	deadline time.Time
	// waited is how long the client has held requests back, for a host's turn or its robots.txt.
	waited time.Duration
	// late means that a request timed out, and retried that the one retry is spent.
	late, retried bool
	// refusal is the first answer that left the endpoint unknown, and halted means that one was a 429.
	refusal *Result
	halted  bool
	// reached and paywall are what a GET of the endpoint itself showed.
	reached, paywall bool
}

// conduct bounds a probe in time. If it fails after being turned away anywhere, it ends
// with that refusal, since what it was looking for may have been behind that door.
func conduct(ctx context.Context, c Client, probe func(context.Context, *visit) Result) Result {
	ctx, cancel := context.WithTimeout(ctx, patience+farewell) // a client may wait before a request's own clock starts
	defer cancel()
	v := &visit{client: c, deadline: time.Now().Add(patience)}
	result := probe(ctx, v)
	if result.Outcome != OK && v.refusal != nil {
		result = *v.refusal
	}
	found, _ := result.Finding.(Endpoint)
	found.Reached, found.Paywall = v.reached || result.Outcome == OK, v.paywall
	result.Finding = found
	return result
}

// persist takes a step again if it met the probe's first timeout. A second try that fails does not undo a first that passed.
func (v *visit) persist(step func() Result) Result {
	v.late = false
	first := step()
	if !v.late || v.retried {
		return first
	}
	v.retried = true
	if second := step(); second.Outcome == OK || first.Outcome != OK {
		return second
	}
	return first
}

// An answer is a head, and a body that is read only as far as it is needed.
type answer struct {
	fetch.Head
	body *bufio.Reader
}

func (a answer) succeeded() bool { return a.Status/100 == 2 }

// A reader says how an answer came out. Its error is that of reading the body.
type reader func(answer) (Outcome, error)

// byStatus reads nothing.
func byStatus(a answer) (Outcome, error) {
	if a.succeeded() {
		return OK, nil
	}
	return OutcomeOfStatus(a.Status), nil
}

// ask makes a request within what is left of the probe's time. After a 429 it makes no more.
func (v *visit) ask(ctx context.Context, r fetch.Request, read reader) Result {
	if v.halted {
		return *v.refusal
	}
	left, result := time.Until(v.deadline), Result{Outcome: TimedOut}
	hurried := left < Timeout && left+v.waited >= Timeout
	if r.Timeout = min(Timeout, left); left > 0 {
		result = v.exchange(ctx, r, read)
	}
	if result.Outcome == TimedOut && hurried { // but for our own waiting, it would have had its full time
		result.Outcome = Blocked
	}
	v.late = v.late || result.Outcome == TimedOut
	v.halted = v.halted || result.Status == http.StatusTooManyRequests
	if v.refusal == nil && !Conclusive(result.Outcome, result.Status) {
		v.refusal = new(result)
	}
	return result
}

func (v *visit) exchange(ctx context.Context, r fetch.Request, read reader) Result {
	var waited time.Duration
	r.MaxBytes, r.Waited = MaxBytes, &waited
	started := time.Now()
	stream, err := v.client.Open(ctx, r)
	v.waited, started = v.waited+waited, started.Add(waited)
	if err != nil {
		return Result{Outcome: OutcomeOf(err), Latency: time.Since(started)}
	}
	defer stream.Close()
	body := &digest{from: stream}
	outcome, err := read(answer{stream.Head, bufio.NewReader(body)})
	if err != nil {
		outcome = OutcomeOf(err)
	}
	return Result{Outcome: outcome, Status: stream.Status, Latency: time.Since(started), BodyHash: body.sum()}
}

// A digest hashes what is read through it.
type digest struct {
	from io.Reader
	hash hash.Hash
}

func (d *digest) Read(p []byte) (int, error) {
	if d.hash == nil {
		d.hash = sha256.New()
	}
	return io.TeeReader(d.from, d.hash).Read(p)
}

// sum is nil if the body was left alone.
func (d *digest) sum() []byte {
	if d.hash == nil {
		return nil
	}
	return d.hash.Sum(nil)
}
