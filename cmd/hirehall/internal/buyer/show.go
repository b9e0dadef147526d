package buyer

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/hirehall/hirehall/cmd/hirehall/internal/verify"
	"github.com/hirehall/hirehall/internal/human"
	"github.com/hirehall/hirehall/marketplace/api"
)

// A view is the JSON document of a job: the API's, and what this program found out.
type view struct {
	ID uint64 `json:"id"` // known even when the server could not give the rest
	*api.Job
	Verification *verify.Report `json:"verification,omitempty"`
	// Result is the manifest's content, and is there only if the manifest matches the chain.
	Result json.RawMessage `json:"result,omitempty"`
	// Actions are the words that `hirehall job ID` takes from the buyer now.
	Actions []string `json:"actions,omitzero"`
	Error   string   `json:"error,omitempty"`
}

// Show prints a job: its timeline, its result, and what its buyer can do.
func (b *Buyer) Show(ctx context.Context, id uint64) error {
	job, err := b.server.Job(ctx, id)
	if err != nil {
		return err
	}
	v := view{ID: id, Job: &job}

	b.con.Printf("Job %d on chain %d: %s", id, job.ChainID, stateOf(&job))
	if job.Agent != nil {
		b.con.Printf("  agent     %s", *job.Agent)
	}
	b.con.Printf("  task      %s", taskIn(job.Description))
	b.con.Printf("  budget    %s", b.budget(&job))
	b.con.Printf("  buyer     %s", job.Buyer)
	b.con.Printf("  provider  %s", job.Provider)
	b.con.Printf("\nTimeline")
	for _, step := range job.Timeline {
		b.con.Printf("  %s", strings.TrimSpace(fmt.Sprintf("%s  %-9s  %s", moment(&step.At), step.Stage, textOf(step.Tx))))
	}
	if job.SubmittedAt == nil {
		b.con.Printf("")
	} else if report, err := b.verify(ctx, id); err != nil {
		b.showResult(&v, verify.CouldNotTell(err))
	} else {
		b.showResult(&v, report)
	}
	b.con.Printf("%s", b.outlook(&job))
	b.showActions(ctx, &v)
	return b.con.Document(v)
}

// showActions needs the server to reach the chain. A job is worth showing without them.
func (b *Buyer) showActions(ctx context.Context, v *view) {
	actions, err := b.server.Actions(ctx, v.ID, v.Buyer)
	if err != nil {
		b.con.Progressf("What can be done now is unknown: %v", err)
		return
	}
	if actions.Reason != nil {
		b.con.Printf("It should not be funded: %s.", sentence(*actions.Reason))
	}
	if v.Actions = actionWords(actions, v.Sponsored); len(v.Actions) > 0 {
		b.con.Printf("\nIts buyer can now run")
	}
	for _, word := range v.Actions {
		b.con.Printf("  %s", b.command(v.ID, word))
	}
}

// actionWords leaves out, of a sponsored job, what only the sponsor could send.
func actionWords(actions api.Actions, sponsored bool) []string {
	words := []string{}
	if len(actions.Transactions) > 0 && !sponsored {
		words = append(words, "resume")
	}
	for _, tx := range actions.Optional {
		switch tx.Name {
		case "cancel", "dispute":
			if !sponsored {
				words = append(words, tx.Name)
			}
		case "settle":
			words = append(words, tx.Name)
		case "claimRefund":
			words = append(words, "refund")
		}
	}
	return words
}

// stateOf is a job's stage, and why it is there.
func stateOf(job *api.Job) string {
	switch {
	case job.Reason != nil:
		return fmt.Sprintf("%s (%s)", job.Stage, sentence(*job.Reason))
	case job.Disputed && job.Status == api.StatusSubmitted:
		return fmt.Sprintf("%s and disputed (votes for a refund: %d)", job.Stage, job.Votes)
	}
	return job.Stage
}

// outlook says where a job's money is, and what happens to it next.
func (b *Buyer) outlook(job *api.Job) string {
	budget := b.budget(job)
	switch submitted := job.Status == api.StatusSubmitted; {
	case job.Status == api.StatusOpen:
		return fmt.Sprintf("Job %d is not funded, and holds no money.", job.ID)
	case job.Status == api.StatusFunded && job.Stage == stageRefused:
		return fmt.Sprintf("The %s can be refunded from %s, with: %s", budget, moment(&job.ExpiredAt), b.command(job.ID, "refund"))
	case job.Status == api.StatusFunded:
		return fmt.Sprintf("The escrow holds %s, which can be refunded from %s if nothing is delivered.", budget, moment(&job.ExpiredAt))
	case submitted && (job.ReleaseAt == nil || job.SecondsLeft == nil):
		return fmt.Sprintf("Job %d is delivered, and its evaluator decides who gets the %s.", job.ID, budget)
	case submitted && *job.SecondsLeft <= 0:
		return fmt.Sprintf("The window of job %d closed at %s, and anyone can settle it.", job.ID, moment(job.ReleaseAt))
	case submitted && job.Disputed:
		return fmt.Sprintf("Job %d is disputed. The %s is refunded only if the voters reach a quorum by %s (%s left); if not, the provider is paid.",
			job.ID, budget, moment(job.ReleaseAt), human.Span(*job.SecondsLeft))
	case submitted:
		return fmt.Sprintf("Job %d is delivered, with %s left to dispute. The %s goes to the provider at %s.", job.ID, human.Span(*job.SecondsLeft), budget, moment(job.ReleaseAt))
	case job.Status == api.StatusCompleted:
		return fmt.Sprintf("Job %d is completed: the escrow released %s to the provider.", job.ID, budget)
	case job.Status == api.StatusExpired:
		return fmt.Sprintf("Job %d expired, and %s went back to the buyer.", job.ID, budget)
	case job.Disputed:
		return fmt.Sprintf("The dispute of job %d was upheld, and %s went back to the buyer.", job.ID, budget)
	}
	return fmt.Sprintf("Job %d was cancelled or rejected, and the provider was paid nothing.", job.ID)
}

func (b *Buyer) budget(job *api.Job) string {
	if !strings.EqualFold(job.Token, b.network.Escrow.Token) {
		return fmt.Sprintf("%s smallest units of token %s", job.Budget, job.Token)
	}
	return b.tokens(job.Budget)
}
