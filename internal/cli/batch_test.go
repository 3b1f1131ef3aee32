//go:build !js

package cli

import (
	"bufio"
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
	for _, chunkSize := range []int{1, 7, 256} {
		for _, jobs := range []int{1, 4} {
			synctest.Test(t, func(t *testing.T) {
				b := each(counting(0, count), func(ctx context.Context, out []byte, n uint64) ([]byte, error) {
					if n >= failing {
						return nil, worded(fmt.Sprint(n))
					}
					return echo(ctx, out, n)
				})
				b.chunkSize = chunkSize
				var got, messages strings.Builder
				err := b.run(&console{stdout: &got, stderr: &messages}, parallel{jobs})
				if !errors.Is(err, worded(fmt.Sprint(failing))) || got.String() != want.String() || messages.Len() > 0 {
					t.Errorf("chunks of %d, %d jobs: %v after %d bytes, and %q", chunkSize, jobs, err, got.Len(), &messages)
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
		err := each(counting(0, math.MaxInt), func(_ context.Context, out []byte, _ uint64) ([]byte, error) {
			done.Add(1)
			return append(out, '\n'), nil
		}).run(&console{stdout: closedPipe{}, stderr: io.Discard}, parallel{2})
		if synctest.Wait(); !errors.Is(err, syscall.EPIPE) || done.Load() > 1000 {
			t.Errorf("%v after %d items", err, done.Load())
		}
	})
}

// If the answer waited for more input, this would hang.
func TestAProgramCanHoldAConversationWithABatchCommand(t *testing.T) {
	t.Setenv("MULLIGAN_HOME", t.TempDir())
	in, questions := io.Pipe()
	answers, out := io.Pipe()
	status := make(chan int)
	go func() { status <- Main([]string{"klondike", "solve"}, in, out, io.Discard) }()
	lines := bufio.NewScanner(answers)
	for _, c := range []struct{ deal, want string }{{"1", "unwinnable"}, {"2", "winnable "}} {
		fmt.Fprintf(questions, "%8s\n", c.deal)
		if !lines.Scan() || !strings.HasPrefix(lines.Text(), c.want) {
			t.Errorf("deal %s: %q", c.deal, lines.Text())
		}
	}
	if err := questions.Close(); err != nil || <-status != 0 {
		t.Errorf("it did not end well: %v", err)
	}
}
