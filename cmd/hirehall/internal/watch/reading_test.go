package watch

import (
	"context"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/require"
)

func TestAHungSourceIsAskedOnceAndBecomesUnknown(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		var reads atomic.Int64
		r := &reading[int]{fresh: time.Second, usable: 5 * time.Second, read: func(context.Context) (int, error) {
			if reads.Add(1) == 2 {
				<-t.Context().Done() // it ignores its own context
			}
			return 7, nil
		}}
		get := func() outcome[int] {
			ctx, cancel := context.WithTimeout(t.Context(), patience)
			defer cancel()
			return r.get(ctx)
		}
		known := outcome[int]{value: 7, known: true}
		require.Equal(t, known, get())
		time.Sleep(time.Second)
		require.Equal(t, known, get())
		require.Zero(t, get())
		require.EqualValues(t, 2, reads.Load())
		time.Sleep(readTimeout)
		require.Equal(t, known, get())
	})
}
