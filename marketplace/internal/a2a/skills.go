package a2a

import (
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/hirehall/hirehall/agents/manifest"
	"github.com/hirehall/hirehall/marketplace/api"
)

// A skill is one step of hiring an agent.
type skill struct {
	verb, name, description string
	// takes are its arguments.
	takes []string
	// sponsored marks the one skill that spends anything.
	sponsored bool
	do        func(errand) (any, error)
}

var skills = []skill{
	{
		verb: "describe", name: "Terms", do: describe,
		description: "The price, the inputSchema that target and options must fit, an example, the track record, and whether it can be hired now.",
	},
	{
		verb: "quote", name: "Quote a hire", do: quote, takes: []string{"buyer", "target", "options"},
		description: "Checks an input and prices a hire that the wallet at buyer pays for. Returns the first unsigned transactions, and spends nothing.",
	},
	{
		verb: "fund", name: "Finish paying", do: fund, takes: []string{"job", "buyer"},
		description: "The unsigned transactions that the wallet at buyer has left to send for a job, whose id is in the JobCreated log of the quote's createJob. It spends nothing.",
	},
	{
		verb: "try", name: "Sponsored trial", do: try, takes: []string{"target", "options"}, sponsored: true,
		description: "Hires at the marketplace's expense, using up one of today's sponsored hires. With no target, the example is used. " +
			"The input and the result are public for ever. Returns the job, or after 20 s a hire to ask about. The same messageId again gives the same hire.",
	},
	{
		verb: "get", name: "A job's result", do: get, takes: []string{"job", "hire"},
		description: "Where a job, or a trial's hire, stands. Once its hash is on chain, the result is there too.",
	},
}

func offered(sponsored bool) []skill {
	return slices.DeleteFunc(slices.Clone(skills), func(s skill) bool { return s.sponsored && !sponsored })
}

func (s skill) id(a agent) string { return s.verb + "_" + a.product() }

func (s skill) explain(a agent) string {
	text := fmt.Sprintf(`%s Send the data part {"skill": %q}`, s.description, s.id(a))
	if len(s.takes) > 0 {
		text += ", with the fields: " + strings.Join(s.takes, ", ")
	}
	return text + "."
}

// perform does the skill that the arguments name.
func perform(e errand) (any, error) {
	name := e.args.Text("skill")
	delete(e.args, "skill")
	i := slices.IndexFunc(skills, func(s skill) bool { return s.id(e.agent) == name })
	if i < 0 {
		return nil, invalid("there is no skill %.80q: see %s", name, e.agent.endpoint()+cardPath)
	}
	for _, argument := range slices.Sorted(maps.Keys(e.args)) {
		if !slices.Contains(skills[i].takes, argument) {
			return nil, invalid("there is no argument %.50q: this skill takes %q", argument, skills[i].takes)
		}
	}
	return skills[i].do(e)
}

func describe(e errand) (any, error) {
	return ask[api.Listing](e, http.MethodGet, "/listings/"+e.agent.Ref())
}

func quote(e errand) (any, error) { return ask[api.Quote](e, http.MethodPost, "/quotes") }

func fund(e errand) (any, error) {
	if e.args.Text("job") == "" || e.args.Text("buyer") == "" {
		return nil, invalid("give both job and buyer")
	}
	path := "/jobs/" + url.PathEscape(e.args.Text("job"))
	job, err := ask[api.Job](e, http.MethodGet, path)
	if err != nil {
		return nil, err
	}
	if job.Provider != e.agent.Provider.Hex() {
		return nil, e.agent.disown(job)
	}
	return ask[api.Actions](e, http.MethodGet, path+"/actions?"+url.Values{"address": {e.args.Text("buyer")}}.Encode())
}

func (a agent) disown(job api.Job) error { return invalid("job %d is not agent %s's", job.ID, a.Ref()) }

// progress has a hire until that is funded, and then a job.
type progress struct {
	Hire   string   `json:"hire,omitempty"`
	Job    *api.Job `json:"job,omitempty"`
	Result *result  `json:"result,omitempty"`
}

type result struct {
	ContentType string `json:"contentType"`
	Content     string `json:"content"`
}

func try(e errand) (any, error) { return follow(e, http.MethodPost, "/sponsored-hires") }

func get(e errand) (any, error) {
	switch job, hire := e.args.Text("job"), e.args.Text("hire"); {
	case (job == "") == (hire == ""):
		return nil, invalid("give either job or hire")
	case job != "":
		return follow(e, http.MethodGet, "/jobs/"+url.PathEscape(job))
	default:
		return follow(e, http.MethodGet, "/sponsored-hires/"+url.PathEscape(hire))
	}
}

// follow makes a request whose answer is a job or a pending hire, and adds the result if there is one.
func follow(e errand, method, path string) (progress, error) {
	found, err := ask[struct {
		api.Job
		Hire string
	}](e, method, path)
	switch {
	case err != nil || found.Hire != "":
		return progress{Hire: found.Hire}, err
	case found.Agent == nil || *found.Agent != e.agent.Ref():
		return progress{}, e.agent.disown(found.Job)
	case found.Deliverable == nil:
		return progress{Job: &found.Job}, nil
	}
	document, err := ask[json.RawMessage](e, http.MethodGet, fmt.Sprintf("/jobs/%d/manifest", found.ID))
	if err != nil {
		return progress{}, err
	}
	delivered, err := manifest.Parse(document)
	if err != nil {
		return progress{}, fmt.Errorf("read the manifest of job %d: %w", found.ID, err)
	}
	return progress{Job: &found.Job, Result: &result{delivered.ContentType, delivered.Content}}, nil
}
