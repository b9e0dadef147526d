package judge

// A Truth is an answer that may be unknown. Its value is the letter that is stored.
type Truth string

// The three answers.
const (
	True    Truth = "t"
	False   Truth = "f"
	Unknown Truth = "u"
)

func known(b bool) Truth {
	if b {
		return True
	}
	return False
}

// TruthOf takes nil for unknown.
func TruthOf(b *bool) Truth {
	if b == nil {
		return Unknown
	}
	return known(*b)
}

// Bool is nil if the answer is unknown.
func (t Truth) Bool() *bool {
	if t != True && t != False {
		return nil
	}
	return new(t == True)
}

// strength puts unknown between false and true, which makes "or" the greater of two.
func (t Truth) strength() int {
	switch t {
	case True:
		return 2
	case False:
		return 0
	}
	return 1
}

func (t Truth) or(other Truth) Truth {
	if other.strength() > t.strength() {
		return other
	}
	return t
}

// Truths are several answers, a letter each.
type Truths string

func truthsOf(answers ...Truth) Truths {
	letters := make([]byte, len(answers))
	for i, answer := range answers {
		letters[i] = answer[0]
	}
	return Truths(letters)
}

// At returns one of them. Any past the end is unknown.
func (t Truths) At(i int) Truth {
	if i >= len(t) {
		return Unknown
	}
	return Truth(t[i : i+1])
}
