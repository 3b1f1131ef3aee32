package store

import (
	"errors"
	"fmt"
	"io/fs"
	"sync"
	"syscall"
	"syscall/js"

	"mulligan/internal/browser"
)

const databaseName = "mulligan"

// The object stores. Their keys are arrays, so that a folder's files and a file's pages are each one range.
const (
	entriesStore = "entries" // [folder, name] to {name, size, modified}
	pagesStore   = "pages"   // [path, number] to a Uint8Array
)

// database is a connection to IndexedDB that opens when it is needed. The zero value is ready.
type database struct {
	mu         sync.Mutex
	connection js.Value
}

// transaction is the object stores while they are ours alone: a tab that writes keeps all others waiting.
type transaction struct{ entries, pages js.Value }

type access struct{ mode, durability string }

var (
	reading = access{"readonly", "relaxed"}
	writing = access{"readwrite", "relaxed"}
	syncing = access{"readwrite", "strict"}
)

// transact runs work, which may wait only for its own requests, and then waits for the commit.
func (d *database) transact(how access, work func(transaction) error) error {
	err := browser.Try(func() error {
		tx, err := d.begin(how)
		if err != nil {
			return err
		}
		if err := browser.Try(func() error {
			return work(transaction{tx.Call("objectStore", entriesStore), tx.Call("objectStore", pagesStore)})
		}); err != nil {
			_ = browser.Try(func() error { tx.Call("abort"); return nil }) // a failed request has done so already
			return err
		}
		if how == reading {
			return nil
		}
		tx.Call("commit") // from here on it no longer needs the page
		return outcome(tx, "oncomplete", "onabort")
	})
	if thrown(err, "QuotaExceededError") {
		return fmt.Errorf("%w: %w", syscall.ENOSPC, err)
	}
	return err
}

func (d *database) begin(how access) (tx js.Value, err error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	start := func() error {
		tx = d.connection.Call("transaction", []any{entriesStore, pagesStore}, how.mode, map[string]any{"durability": how.durability})
		return nil
	}
	// Browsers close the connection when the site's data is cleared, and some when the page has long been hidden.
	if d.connection.Truthy() && browser.Try(start) == nil {
		return tx, nil
	}
	err = browser.Try(d.connect)
	if err == nil {
		err = start()
	} else if !thrown(err, "QuotaExceededError") {
		err = fmt.Errorf("%w: %w", fs.ErrPermission, err) // each browser has its own name for a refusal
	}
	return tx, err
}

func (d *database) connect() (err error) {
	factory := js.Global().Get("indexedDB")
	if !factory.Truthy() {
		return errors.ErrUnsupported
	}
	request := factory.Call("open", databaseName, 1)
	create := js.FuncOf(func(js.Value, []js.Value) any {
		request.Get("result").Call("createObjectStore", entriesStore)
		request.Get("result").Call("createObjectStore", pagesStore)
		return nil
	})
	defer create.Release()
	request.Set("onupgradeneeded", create)
	d.connection, err = result(request)
	if err == nil {
		// A later version in another tab cannot change the stores until we let go.
		d.connection.Set("onversionchange", d.connection.Get("close").Call("bind", d.connection))
	}
	return err
}

// result waits for a request.
func result(request js.Value) (js.Value, error) {
	if err := outcome(request, "onsuccess", "onerror"); err != nil {
		return js.Undefined(), err
	}
	return request.Get("result"), nil
}

// outcome waits until a request or a transaction calls one of two handlers.
func outcome(target js.Value, onSuccess, onFailure string) error {
	_, succeeded := browser.Wait(func(succeed, fail js.Func) {
		target.Set(onSuccess, succeed)
		target.Set(onFailure, fail)
	})
	if !succeeded {
		return browser.Thrown(target.Get("error"))
	}
	return nil
}

func thrown(err error, name string) bool {
	e, ok := errors.AsType[*browser.Error](err)
	return ok && e.Name == name
}

// keysAfter is the range of keys [group, x] with x beyond after. An array sorts above any number or string.
func keysAfter[T int | string](group string, after T) js.Value {
	return js.Global().Get("IDBKeyRange").Call("bound", []any{group, after}, []any{group, []any{}}, true)
}
