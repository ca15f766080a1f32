# Installing, and the source archive.

.PHONY: install install-vim uninstall dist check-install

PREFIX ?= /usr/local
ROOT = $(DESTDIR)$(PREFIX)

DESCRIBED := $(BUILD)/described/man $(BUILD)/described/bash $(BUILD)/described/vim
ARCHIVE_NAME := snailfish-$(VERSION)

all: $(DESCRIBED)

$(BUILD)/described/%: $(DESCRIBE)
	@mkdir -p $(@D)
	@$(DESCRIBE) $* >$@

# Each is SOURCE:TARGET, with the target under the prefix.
INSTALLED_FILES := \
    $(BUILD)/described/man:share/man/man1/snailfish.1 \
    $(BUILD)/described/bash:share/bash-completion/completions/snailfish \
    $(BUILD)/described/vim:share/vim/vimfiles/syntax/snailfish.vim \
    tools/describe/ftdetect.vim:share/vim/vimfiles/ftdetect/snailfish.vim \
    $(foreach file,$(shell find examples -type f),$(file):share/snailfish/$(file)) \
    $(foreach file,README.md CHANGELOG.md $(shell find docs -type f),$(file):share/doc/snailfish/$(file))

install: all ## install under PREFIX (/usr/local), inside DESTDIR if that is set; the web page too, if it was built
	@mkdir -p '$(ROOT)/bin'
	install -m 755 $(PROGRAM) '$(ROOT)/bin/snailfish'
	@for file in $(INSTALLED_FILES); do \
	    target='$(ROOT)'/$${file#*:}; \
	    mkdir -p "$${target%/*}" && install -m 644 "$${file%:*}" "$$target" || exit; \
	done
	@[ ! -f $(BUILD)/web/index.html ] || install -m 644 $(BUILD)/web/index.html '$(ROOT)/share/snailfish'
	@[ '$(PREFIX)' = /usr ] || echo 'Vim may not look under $(PREFIX): `make install-vim` gives it the syntax.'

VIMDIR ?= $(HOME)/.vim

install-vim: $(BUILD)/described/vim ## put the Vim syntax in your own VIMDIR (~/.vim)
	@mkdir -p '$(VIMDIR)/syntax' '$(VIMDIR)/ftdetect'
	install -m 644 $< '$(VIMDIR)/syntax/snailfish.vim'
	install -m 644 tools/describe/ftdetect.vim '$(VIMDIR)/ftdetect/snailfish.vim'

uninstall: ## remove what `make install` installed
	rm -f '$(ROOT)/bin/snailfish' '$(ROOT)/share/snailfish/index.html'
	@for file in $(INSTALLED_FILES); do rm -f '$(ROOT)'/$${file#*:}; done
	@find '$(ROOT)/share/snailfish' '$(ROOT)/share/doc/snailfish' -depth -type d \
	    -exec rmdir {} \; 2>/dev/null || true

# The archive carries the generated lexers, so that it builds without re2c.
dist: $(LEXERS) ## write the source archive, build/snailfish-VERSION.tar.gz
	@rm -rf $(BUILD)/dist && mkdir -p $(BUILD)/dist/$(ARCHIVE_NAME)/grammar/generated
	@tar -c -f - --exclude node_modules Makefile README.md CHANGELOG.md .ci .clang-format .clang-tidy \
	    .editorconfig .make docs examples grammar src tests tools | tar -x -f - -C $(BUILD)/dist/$(ARCHIVE_NAME)
	@cp $(LEXERS) $(BUILD)/dist/$(ARCHIVE_NAME)/grammar/generated
	tar -c -z -f $(BUILD)/$(ARCHIVE_NAME).tar.gz -C $(BUILD)/dist $(ARCHIVE_NAME)

check-install: dist ## install from the archive and from a clone, and try both (needs git, groff and vim)
	sh tests/install/check.sh $(BUILD)/$(ARCHIVE_NAME).tar.gz
