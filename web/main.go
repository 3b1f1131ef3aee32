// Web builds the static site that runs Mulligan in a browser, and serves it for a look.
//
//	go run ./web build DIR
//	go run ./web serve DIR [PORT]
package main

import (
	"errors"
	"fmt"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"time"
)

// defaultPort is fixed because a browser keeps saves by address, port included.
const defaultPort = "8081"

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "web:", err)
		os.Exit(1)
	}
}

func run(args []string) error {
	switch {
	case len(args) == 2 && args[0] == "build":
		return build(args[1])
	case len(args) == 2 && args[0] == "serve":
		return serve(args[1], defaultPort)
	case len(args) == 3 && args[0] == "serve":
		return serve(args[1], args[2])
	}
	return errors.New("usage: go run ./web build DIR | serve DIR [PORT]")
}

func serve(dir, port string) error {
	if _, err := os.Stat(filepath.Join(dir, "index.html")); err != nil {
		return fmt.Errorf("there is no site to serve; build it first: %w", err)
	}
	listener, err := net.Listen("tcp", net.JoinHostPort("127.0.0.1", port))
	if err != nil {
		return fmt.Errorf("%w; give another port after the folder", err)
	}
	fmt.Printf("Mulligan is at http://%s/ (Ctrl+C stops it)\n", listener.Addr())
	server := http.Server{Handler: http.FileServer(http.Dir(dir)), ReadHeaderTimeout: time.Minute}
	return server.Serve(listener)
}
