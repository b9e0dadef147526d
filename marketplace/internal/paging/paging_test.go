package paging

import (
	"strconv"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/internal/fault"
)

func TestAListInMemoryIsPagedLikeAnyOther(t *testing.T) {
	t.Parallel()
	all, limit := []int{7, 3, 5}, new(2)

	page, next, err := Of(all, limit, nil, strconv.Itoa)
	require.NoError(t, err)
	require.Equal(t, []int{7, 3}, page)

	page, next, err = Of(all, limit, next, strconv.Itoa)
	require.NoError(t, err)
	require.Equal(t, []int{5}, page)
	require.Nil(t, next)

	_, _, err = Of(all, limit, new("4"), strconv.Itoa)
	require.ErrorIs(t, err, fault.ErrCursor)
}
