package a2a

import (
	"encoding/json"
	"errors"
	"maps"
	"net/http"
	"strconv"

	"github.com/hirehall/hirehall/marketplace/internal/inprocess"
)

// An errand is one message to one agent.
type errand struct {
	api       http.Handler
	visitor   *http.Request
	agent     agent
	messageID string
	args      inprocess.Arguments
}

// ask has the API answer a request. A POST's body is the arguments and the agent.
func ask[T any](e errand, method, path string) (answer T, err error) {
	var body []byte
	if method == http.MethodPost {
		fields := maps.Clone(e.args)
		fields["agent"] = json.RawMessage(strconv.Quote(e.agent.Ref()))
		if body, err = json.Marshal(fields); err != nil {
			return answer, err
		}
	}
	request, err := inprocess.NewRequest(e.visitor, method, "/api/v1"+path, body)
	if err != nil {
		return answer, err
	}
	if method == http.MethodPost {
		request.Header.Set("Idempotency-Key", "a2a "+e.agent.Slug+" "+e.messageID)
	}
	reply, err := inprocess.Do(e.api, request)
	if problem, ok := errors.AsType[*inprocess.Refusal](err); ok {
		return answer, refusal(problem)
	} else if err != nil {
		return answer, err
	}
	err = json.Unmarshal(reply, &answer)
	return answer, err
}
