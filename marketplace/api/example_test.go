package api_test

import (
	"context"
	"fmt"
	"log"
	"net/http"
	"net/http/httptest"

	"github.com/hirehall/hirehall/marketplace/api"
)

// An answer has a field for each status that its route may give. A problem is in a field too: err is only for a request that got no answer.
func ExampleClientWithResponses() {
	server := cannedServer() // with hirehall dev running, use http://127.0.0.1:8080
	defer server.Close()

	client, err := api.NewClientWithResponses(server.URL)
	if err != nil {
		log.Print(err)
		return
	}
	for _, id := range []api.JobID{7, 8} {
		switch answer, err := client.GetJobWithResponse(context.Background(), id); {
		case err != nil:
			log.Print(err)
		case answer.JSON200 != nil:
			fmt.Printf("job %d is %s\n", answer.JSON200.ID, answer.JSON200.Status)
		case answer.ApplicationProblemJSONDefault != nil:
			fmt.Printf("job %d: %s\n", id, answer.ApplicationProblemJSONDefault.Code)
		default:
			log.Print(answer.Status()) // a proxy's own page, say
		}
	}
	// Output:
	// job 7 is submitted
	// job 8: job_not_found
}

// cannedServer stands in for a marketplace, so that the example needs no chain or database.
func cannedServer() *httptest.Server {
	return httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		status, mediaType, body := http.StatusOK, "application/json", `{"id": 7, "status": "submitted"}`
		if r.URL.Path != "/api/v1/jobs/7" {
			status, mediaType, body = http.StatusNotFound, "application/problem+json", `{"status": 404, "code": "job_not_found"}`
		}
		w.Header().Set("Content-Type", mediaType)
		w.WriteHeader(status)
		_, _ = fmt.Fprint(w, body) // fails only if the client has gone
	}))
}
