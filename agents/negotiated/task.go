package negotiated

import (
	"encoding/json"
	"strings"
	"unicode/utf8"

	"github.com/hirehall/hirehall/agents"
	"github.com/hirehall/hirehall/contracts/escrow"
)

// clean is what a seller does to each text before it signs it.
func clean(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '[':
			return '('
		case r == ']':
			return ')'
		case r < ' ' && r != '\t' && r != '\n':
			return -1
		}
		return r
	}, text)
}

// writeTask returns the one text that a seller takes: the target alone if there
// are no options, and otherwise {"target":…,"options":{…}}. It refuses what cleaning would change.
func writeTask(task agents.Task) (string, error) {
	task.Target = strings.ReplaceAll(task.Target, "\r\n", "\n") // as forms and Windows write a line's end
	text := task.Target
	if len(task.Options) > 0 || readTask(text).Target != text {
		var object strings.Builder
		encoder := json.NewEncoder(&object)
		encoder.SetEscapeHTML(false)
		if err := encoder.Encode(task); err != nil {
			return "", agents.Refuse("each option must be a JSON value")
		}
		text = strings.TrimSuffix(object.String(), "\n")
	}
	switch {
	case !utf8.ValidString(task.Target) || !utf8.ValidString(text):
		return "", agents.Refuse("the target and the options must be UTF-8 text")
	case strings.TrimSpace(text) == "":
		return "", agents.Refuse("the target is empty: say what the seller is to do")
	case len(text) > escrow.MaxDescription:
		return "", errTooLong
	case strings.ContainsAny(text, "[]"):
		return "", agents.Refuse("this agent's seller would turn [ and ] into ( and ): leave square brackets out of the target and the options, and so JSON arrays too")
	case clean(text) != text:
		return "", agents.Refuse("this agent's seller would drop the target's control characters: leave out all but tabs and line ends")
	}
	return text, nil
}

var errTooLong = agents.Refuse("the signed quote would be longer than %d bytes, and a character outside ASCII takes 6 or 12: shorten the target or the options", escrow.MaxDescription)

// readTask undoes writeTask. Any other text is a target.
func readTask(text string) agents.Task {
	var task agents.Task
	if strings.HasPrefix(text, `{"target":"`) && json.Unmarshal([]byte(text), &task) == nil {
		return task
	}
	return agents.Task{Target: text}
}
