# The checks of pages and figures with the programs that will read them. They need Node.js 20 with
# npm, and the packages in .ci/packages/figures.

.PHONY: check-figures lint-web format-web

FIGURES := tests/figures
NODE_TOOLS := $(FIGURES)/node_modules/.bin
NODE_PACKAGES := $(FIGURES)/node_modules/.package-lock.json

WEB_FILES = $(sort $(shell find src $(FIGURES) tests/web .make/web -name node_modules -prune \
    -o \( -name '*.js' -o -name '*.css' -o -name '*.html' \) -print))
PRETTIER = $(NODE_TOOLS)/prettier --config $(FIGURES)/prettier.config.js --log-level warn

format-web: $(NODE_PACKAGES) ## format the HTML, CSS and JavaScript
	@$(PRETTIER) --write $(WEB_FILES)

lint-web: $(NODE_PACKAGES) .make/web/node_modules/.package-lock.json ## check the format and the types of the web code, and lint it
	@$(PRETTIER) --check $(WEB_FILES)
	@$(NODE_TOOLS)/eslint --config $(FIGURES)/eslint.config.js $(WEB_FILES)
	@$(NODE_TOOLS)/tsc --project $(FIGURES)

check-figures: lint-web $(PROGRAM) ## read each output format with a real program, and drive the player; ONLY=WORD picks some
	@SNAILFISH='$(abspath $(PROGRAM))' node --test --test-concurrency=1 --test-reporter=spec $(FIGURES)/*$(ONLY)*.test.js
