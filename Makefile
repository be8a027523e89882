PREFIX ?= /usr/local
CARGO ?= cargo
CARGO_TARGET_DIR ?= target

PROGRAMS := $(basename $(notdir $(wildcard src/bin/*.rs)))
DOCS := README.md LICENSE $(wildcard docs/*.md)
VERSION := $(shell sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
SOURCES := Cargo.toml Cargo.lock $(shell find src -type f)
BIN := $(CARGO_TARGET_DIR)/release
ROOT = $(DESTDIR)$(PREFIX)
SHARE = $(ROOT)/share
ZSH := zsh/site-functions
DEB := $(abspath $(CARGO_TARGET_DIR))/deb

.PHONY: all test bench install uninstall deb
.DELETE_ON_ERROR:

all: $(BIN)/.built

# A stamp, so that `sudo make install` after `make` needs no Cargo.
$(BIN)/.built: $(SOURCES)
	$(CARGO) build --release --locked --target-dir '$(CARGO_TARGET_DIR)'
	touch $@

test:
	$(CARGO) test --locked

# SECTIONS='lists startup' runs only those.
bench:
	$(CARGO) bench --locked --bench bench -- $(SECTIONS)

install: all
	install -d '$(ROOT)/bin' '$(SHARE)/man/man1' '$(SHARE)/man/man7' \
	    '$(SHARE)/doc/wordpipe/notices' '$(SHARE)/bash-completion/completions' \
	    '$(SHARE)/$(ZSH)' '$(SHARE)/fish/vendor_completions.d'
	install -m 755 $(addprefix $(BIN)/,$(PROGRAMS)) '$(ROOT)/bin'
	install -m 644 man/*.1 '$(SHARE)/man/man1'
	install -m 644 man/*.7 '$(SHARE)/man/man7'
	install -m 644 $(DOCS) '$(SHARE)/doc/wordpipe'
	install -m 644 src/data/notices/* '$(SHARE)/doc/wordpipe/notices'
	set -e; umask 022; for name in $(PROGRAMS); do \
	    $(BIN)/$$name --completions bash > '$(SHARE)/bash-completion/completions/'$$name; \
	    $(BIN)/$$name --completions zsh > '$(SHARE)/$(ZSH)/_'$$name; \
	    $(BIN)/$$name --completions fish > '$(SHARE)/fish/vendor_completions.d/'$$name.fish; \
	done

uninstall:
	set -e; for name in $(PROGRAMS); do \
	    rm -f '$(ROOT)/bin/'$$name '$(SHARE)/man/man1/'$$name.1 \
	        '$(SHARE)/bash-completion/completions/'$$name '$(SHARE)/$(ZSH)/_'$$name \
	        '$(SHARE)/fish/vendor_completions.d/'$$name.fish; \
	done
	rm -f '$(SHARE)/man/man7/wordpipe.7'
	rm -rf '$(SHARE)/doc/wordpipe'

# Leaves wordpipe_VERSION_ARCH.deb in the target folder. It needs dpkg-dev.
deb: all
	rm -rf '$(DEB)'
	$(MAKE) install DESTDIR='$(DEB)/root' PREFIX=/usr ZSH=zsh/vendor-completions
	gzip -9n '$(DEB)'/root/usr/share/man/man?/*
	cat LICENSE src/data/notices/* > '$(DEB)/root/usr/share/doc/wordpipe/copyright'
	install -d '$(DEB)/root/DEBIAN' '$(DEB)/debian'
	touch '$(DEB)/debian/control'
	set -e; cd '$(DEB)'; depends=$$(dpkg-shlibdeps -O root/usr/bin/*); printf '%s\n' \
	    'Package: wordpipe' 'Version: $(VERSION)' "Architecture: $$(dpkg --print-architecture)" \
	    'Maintainer: The wordpipe authors' 'Section: text' 'Priority: optional' \
	    "Installed-Size: $$(du -sk root | cut -f1)" "Depends: $${depends#*=}" \
	    'Description: Unix filters for word puzzles' \
	    ' Anagrams, sounds, keyboard shifts, letter edits and meanings, with built-in words.' \
	    > root/DEBIAN/control
	dpkg-deb --root-owner-group --build '$(DEB)/root' '$(CARGO_TARGET_DIR)'
