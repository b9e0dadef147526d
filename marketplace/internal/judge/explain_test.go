package judge

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/marketplace/internal/probe"
)

func findings(changes ...change) (found []string) {
	for _, f := range report(evidence(changes...)).Explanation.Findings {
		found = append(found, f.Code+" "+f.Evidence)
	}
	return found
}

func TestFindingsComeInOrderAndNameTheirEvidence(t *testing.T) {
	t.Parallel()
	skills := []string{"stake", "quote", "swap"}
	require.Equal(t, []string{
		"bap578_attributed bap578", "endpoint_a2a probe:100", "subject_id probe:100", "served_categories probe:100",
		"capability_integrity probe:100", "registry_feedback feedback", "wallet_activity wallet:" + wallet.Hex(),
	}, findings(service(probe.KindA2A, skills, serving(ownCard, skills...)), claims("7", new(true), new(true)), reviewed(address(9), 1), sent(9, 1)))
	require.Equal(t, []string{"endpoint_none registration", "registry_feedback feedback", "sole_proof feedback"}, findings(reviewed(address(9), 1)))
	require.Equal(t, []string{"endpoint_unproven probe:100"}, findings(service(probe.KindMCP, three, answer(probe.TimedOut, 0))))
	require.Equal(t, []string{"endpoint_unprobeable registration"}, findings(unprobeable("mcp")))
}

func TestAnUnknownGivesNoFinding(t *testing.T) {
	t.Parallel()
	require.Equal(t, []string{"endpoint_a2a probe:100", "sole_proof probe:100"},
		findings(service(probe.KindA2A, nil, serving("https://agents.test/7")), claims("7", nil, nil), func(e *Evidence) { e.ReviewsUnread = true }))
}

func TestAnExplanationSaysWhatIsMissingAndKeepsNamesApart(t *testing.T) {
	t.Parallel()
	declared := []string{"quote", "swap", "<b>buy</b>", strings.Repeat("a", 65)}
	x := report(evidence(service(probe.KindA2A, declared, serving("https://agents.test/card", "quote")))).Explanation
	require.Equal(t, "This agent is active: its endpoint works, but it is not verified.", x.Headline)
	require.Equal(t, api.Finding{
		Code: "capability_missing", Text: "This agent declares 4 skills, and serves 1 of those.", Evidence: "probe:100", Names: []string{"swap"},
	}, x.Findings[2])
	require.Equal(t, []api.Answer{
		{Question: "Is the card its own?", Answer: "Nothing shows that it is."}, {Question: "Does it serve what it declares?", Answer: "No: 1 of 4 skills."},
	}, x.Answers[1:])
	require.Equal(t, "To be verified live, this agent needs to declare at least 3 tools or skills and serve them all, or to have feedback on chain; "+
		"and a card that no other agent has, with its id in the path of the URL.", *x.Next)
}
