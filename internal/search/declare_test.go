package search

import (
	"context"
	"errors"
	"slices"
	"testing"
	"testing/synctest"
	"time"
)

func TestADeclaredSearchIsFoundByItsName(t *testing.T) {
	if got, err := Declare[span, []int]("count")(t.Context(), span{2, 3}); err != nil || !slices.Equal(got, []int{2, 3}) {
		t.Errorf("got %v, %v", got, err)
	}
	if _, err := Declare[span, []int]("other")(t.Context(), span{}); err == nil || Defined("other") || !Defined("count") {
		t.Error("an unknown search was found")
	}
}

func TestABudgetEnds(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, cancel := WithBudget(t.Context(), time.Second)
		defer cancel()
		if err := ctx.Err(); err != nil {
			t.Errorf("at once: %v", err)
		}
		time.Sleep(time.Second)
		if err := ctx.Err(); !errors.Is(err, context.DeadlineExceeded) {
			t.Errorf("at its end: %v", err)
		}
	})
}
