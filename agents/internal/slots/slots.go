// Package slots keeps one provider's work from taking all of a queue's workers.
package slots

import "sync"

// Taken counts the work under way in this process, by key. Its zero value is ready for use.
type Taken[Key comparable] struct {
	mu    sync.Mutex
	count map[Key]int
}

// Take gives a key one more slot, unless it has limit already. It never waits.
func (t *Taken[Key]) Take(key Key, limit int) (release func(), ok bool) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.count[key] >= limit {
		return nil, false
	}
	if t.count == nil {
		t.count = map[Key]int{}
	}
	t.count[key]++
	return func() {
		t.mu.Lock()
		defer t.mu.Unlock()
		if t.count[key]--; t.count[key] == 0 {
			delete(t.count, key)
		}
	}, true
}
