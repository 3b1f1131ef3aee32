package search

import "context"

// Declare is a search that another package defines, for a caller that must not import that
// package. The browser's first download can then do without its code.
func Declare[Request, Answer any](name string) Func[Request, Answer] {
	return func(ctx context.Context, request Request) (Answer, error) {
		if run := runner.Load(); run != nil {
			return send[Answer](ctx, *run, name, request)
		}
		return send[Answer](ctx, Serve, name, request)
	}
}

// Defined reports whether this program can serve a search.
func Defined(name string) bool { return handlers[name] != nil }
