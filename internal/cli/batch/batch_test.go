//go:build !js

package batch

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"
	"testing/synctest"
	"time"
)

// echo prints a number after a wait that differs from one to the next.
func echo(_ context.Context, out []byte, n uint64) ([]byte, error) {
	time.Sleep(time.Duration(n * 7919 % 13))
	return fmt.Appendln(out, n), nil
}

func TestOutputKeepsItsOrderUpToTheFirstFailure(t *testing.T) {
	const count, failing = 3000, 2500
	var want strings.Builder
	for n := range failing {
		fmt.Fprintln(&want, n)
	}
	for _, ChunkSize := range []int{1, 7, 256} {
		for _, jobs := range []int{1, 4} {
			synctest.Test(t, func(t *testing.T) {
				b := Each(Counting(0, count), func(ctx context.Context, out []byte, n uint64) ([]byte, error) {
					if n >= failing {
						return nil, Worded(fmt.Sprint(n))
					}
					return echo(ctx, out, n)
				})
				b.ChunkSize = ChunkSize
				var got, messages strings.Builder
				err := b.Run(&Console{Stdout: &got, Stderr: &messages}, Parallel{jobs})
				if !errors.Is(err, Worded(fmt.Sprint(failing))) || got.String() != want.String() || messages.Len() > 0 {
					t.Errorf("chunks of %d, %d jobs: %v after %d bytes, and %q", ChunkSize, jobs, err, got.Len(), &messages)
				}
			})
		}
	}
}

type closedPipe struct{}

func (closedPipe) Write([]byte) (int, error) { return 0, syscall.EPIPE }

// synctest also fails this test if any goroutine is left waiting.
func TestAClosedPipeEndsAnEndlessBatch(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var done atomic.Int64
		err := Each(Counting(0, math.MaxInt), func(_ context.Context, out []byte, _ uint64) ([]byte, error) {
			done.Add(1)
			return append(out, '\n'), nil
		}).Run(&Console{Stdout: closedPipe{}, Stderr: io.Discard}, Parallel{2})
		if synctest.Wait(); !errors.Is(err, syscall.EPIPE) || done.Load() > 1000 {
			t.Errorf("%v after %d items", err, done.Load())
		}
	})
}
