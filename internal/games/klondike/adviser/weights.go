//go:build !js

package adviser

import "embed"

//go:embed weights/*.bin
var weightFiles embed.FS
