# `make help` lists the targets. Everything that is generated goes under $(BUILD).

VERSION := 2.0.0
BUILD ?= build
CFLAGS ?= -O2 -g

.DEFAULT_GOAL := all
.DELETE_ON_ERROR:
.SECONDARY:
.PHONY: all deps run clean help

PROGRAM := $(BUILD)/snailfish

all: $(PROGRAM) ## build the program

# The others use what these two define.
FIRST := .make/build.mk .make/test.mk
include $(FIRST)
include $(filter-out $(FIRST),$(sort $(wildcard .make/*.mk)))

deps: ## install whichever of a compiler, re2c, Readline and cmocka is missing
	@$(DEPS) install compiler re2c readline cmocka

run: $(PROGRAM) ## solve the puzzle's sample, then stay in the REPL
	@if [ -t 0 ] && [ -t 1 ]; then stay=-i; fi; $(PROGRAM) $$stay examples/homework.sf examples/sample.txt

clean: ## remove everything that was built
	rm -rf $(BUILD)

help: ## list these targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "make %-15s %s\n", $$1, $$2 }' \
	    $(filter-out %.d,$(MAKEFILE_LIST))
