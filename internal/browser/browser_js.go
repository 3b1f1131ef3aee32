// Package browser makes JavaScript's events, promises and exceptions fit Go.
//
// Go hands the thread back to the page only once every goroutine is waiting. So a goroutine
// that a listener starts or wakes still runs inside that event, where it may use the
// player's gesture or go on with an IndexedDB transaction.
package browser

import "syscall/js"

// Error is something that JavaScript threw.
type Error struct{ Name, Message string }

func (e *Error) Error() string { return e.Name + ": " + e.Message }

// Thrown describes a JavaScript error.
func Thrown(value js.Value) error {
	if value.Type() != js.TypeObject {
		return &Error{"Error", value.String()}
	}
	return &Error{value.Get("name").String(), value.Get("message").String()}
}

// Try runs calls, and returns their error or what JavaScript threw at them.
func Try(calls func() error) (err error) {
	defer func() {
		switch failure := recover().(type) {
		case nil:
		case js.Error:
			err = Thrown(failure.Value)
		default:
			panic(failure)
		}
	}()
	return calls()
}

// Listen calls handle, which must not block, for each event of some kinds for as long as the page lives.
func Listen(target js.Value, handle func(event js.Value), kinds ...string) {
	listener := js.FuncOf(func(_ js.Value, args []js.Value) any {
		handle(args[0])
		return nil
	})
	for _, kind := range kinds {
		target.Call("addEventListener", kind, listener, map[string]any{"passive": false})
	}
}

// Wait gives start two callbacks, and blocks until JavaScript calls either. It returns that
// call's argument, and whether it was to the first.
func Wait(start func(succeed, fail js.Func)) (value js.Value, succeeded bool) {
	done := make(chan struct{}, 1)
	callback := func(success bool) js.Func {
		return js.FuncOf(func(_ js.Value, args []js.Value) any {
			value, succeeded = args[0], success
			done <- struct{}{}
			return nil
		})
	}
	succeed, fail := callback(true), callback(false)
	defer succeed.Release()
	defer fail.Release()
	start(succeed, fail)
	<-done
	return value, succeeded
}

// Await blocks until a promise has settled.
func Await(promise js.Value) (js.Value, error) {
	value, fulfilled := Wait(func(succeed, fail js.Func) { promise.Call("then", succeed, fail) })
	if !fulfilled {
		return js.Undefined(), Thrown(value)
	}
	return value, nil
}

// Array copies bytes into a Uint8Array.
func Array(data []byte) js.Value {
	array := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	return array
}

// Bytes copies the bytes of a Uint8Array.
func Bytes(array js.Value) []byte {
	data := make([]byte, array.Length())
	js.CopyBytesToGo(data, array)
	return data
}

// Storage calls a method of localStorage or sessionStorage. Where they are denied or full, the answer is undefined.
func Storage(area, method string, args ...any) (answer js.Value) {
	_ = Try(func() error {
		// Even looking at a denied one throws, and only what a call throws can be caught.
		if storage := js.Global().Get("Reflect").Call("get", js.Global(), area); storage.Truthy() {
			answer = storage.Call(method, args...)
		}
		return nil
	})
	return answer
}
