package search

import (
	"context"
	"errors"
	"slices"
	"testing"
)

type span struct{ From, To int }

var errBackwards = errors.New("backwards")

var count = Define("count", func(_ context.Context, s span) ([]int, error) {
	if s.To < s.From {
		return nil, errBackwards
	}
	return []int{s.From, s.To}, nil
})

func TestARunnerGetsPlainDataAndGivesTheSameAnswer(t *testing.T) {
	direct, _ := count(t.Context(), span{1, 4})
	var sent string
	RunWith(func(ctx context.Context, name string, request []byte) ([]byte, error) {
		sent = name + " " + string(request)
		return Serve(ctx, name, request)
	})
	t.Cleanup(func() { runner.Store(nil) })
	got, err := count(t.Context(), span{1, 4})
	if err != nil || !slices.Equal(got, direct) || len(got) != 2 || sent != `count {"From":1,"To":4}` {
		t.Errorf("%s gave %v, %v", sent, got, err)
	}
	if _, err := count(t.Context(), span{4, 1}); !errors.Is(err, errBackwards) {
		t.Errorf("a failure gave %v", err)
	}
	if _, err := Serve(t.Context(), "other", nil); err == nil {
		t.Error("an unknown search was answered")
	}
}
