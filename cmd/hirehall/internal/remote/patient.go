package remote

import (
	"net/http"
	"strconv"
	"time"
)

const (
	maxTries = 8
	// longestWait leaves a longer one, as for a daily limit, for the user to hear of.
	longestWait = 10 * time.Second
)

// A patientClient asks again after a 429 that names a short wait. Nothing was done for a request so refused.
type patientClient struct{ *http.Client }

func (c patientClient) Do(request *http.Request) (*http.Response, error) {
	for tries := 1; ; tries++ {
		response, err := c.Client.Do(request)
		if err != nil || response.StatusCode != http.StatusTooManyRequests || tries == maxTries {
			return response, err
		}
		seconds, unnamed := strconv.ParseUint(response.Header.Get("Retry-After"), 10, 16)
		wait := time.Duration(seconds) * time.Second
		if unnamed != nil || wait > longestWait {
			return response, err
		}
		response.Body.Close()
		select {
		case <-time.After(wait):
		case <-request.Context().Done():
			return nil, request.Context().Err()
		}
		if request.GetBody != nil {
			if request.Body, err = request.GetBody(); err != nil {
				return nil, err
			}
		}
	}
}
