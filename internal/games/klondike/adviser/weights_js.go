package adviser

import "mulligan/internal/browser"

var weightFiles browser.Site
