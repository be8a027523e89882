PREFIX ?= /usr/local
CARGO ?= cargo
CARGO_TARGET_DIR ?= target

PROGRAMS := $(basename $(notdir $(wildcard src/bin/*.rs)))
DOCS := README.md LICENSE $(wildcard docs/*.md)
VERSION := $(shell sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
SOURCES := Cargo.toml Cargo.lock $(shell find src -type f)
BIN := $(CARGO_TARGET_DIR)/installed
ROOT = $(DESTDIR)$(PREFIX)
SHARE = $(ROOT)/share
ZSH := zsh/site-functions
DEB := $(abspath $(CARGO_TARGET_DIR))/deb

.PHONY: all release test bench install uninstall deb maintainer
.DELETE_ON_ERROR:

all: release $(BIN)/.built

# The programs that hold their own data, as `cargo install` builds them.
release:
	$(CARGO) build --release --locked --target-dir '$(CARGO_TARGET_DIR)'

# The programs to be installed, and the one file of data that they share. The target is a stamp, so
# that `sudo make install` after `make` needs no Cargo.
$(BIN)/.built: $(SOURCES)
	mkdir -p '$(BIN)'
	$(CARGO) build --locked --profile installed --features mapped-tables \
	    --target-dir '$(CARGO_TARGET_DIR)' --message-format json-render-diagnostics > '$(BIN)/messages.json'
	cp "$$(sed -n '/mapped_tables/s/.*"out_dir":"\([^"]*\)".*/\1/p' '$(BIN)/messages.json')/tables" '$(BIN)'
	CARGO='$(CARGO)' bash src/package/crate-notices.sh > '$(BIN)/crates.txt'
	touch $@

test:
	$(CARGO) test --locked

# SECTIONS='lists startup' runs only those.
bench:
	$(CARGO) bench --locked --bench bench -- $(SECTIONS)

install: $(BIN)/.built
	install -d '$(ROOT)/bin' '$(ROOT)/lib/wordpipe' '$(SHARE)/man/man1' '$(SHARE)/man/man7' \
	    '$(SHARE)/doc/wordpipe/notices' '$(SHARE)/bash-completion/completions' \
	    '$(SHARE)/$(ZSH)' '$(SHARE)/fish/vendor_completions.d'
	install -m 755 $(addprefix $(BIN)/,$(PROGRAMS)) '$(ROOT)/bin'
	install -m 644 '$(BIN)/tables' '$(ROOT)/lib/wordpipe'
	install -m 644 man/*.1 '$(SHARE)/man/man1'
	install -m 644 man/*.7 '$(SHARE)/man/man7'
	install -m 644 $(DOCS) '$(SHARE)/doc/wordpipe'
	install -m 644 src/data/notices/* '$(BIN)/crates.txt' '$(SHARE)/doc/wordpipe/notices'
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
	rm -rf '$(SHARE)/doc/wordpipe' '$(ROOT)/lib/wordpipe'

# Leaves wordpipe_VERSION_ARCH.deb in the target folder. It needs dpkg-dev.
deb: maintainer $(BIN)/.built
	rm -rf '$(DEB)'
	$(MAKE) install DESTDIR='$(DEB)/root' PREFIX=/usr ZSH=zsh/vendor-completions
	bash src/package/deb.sh '$(DEB)' '$(VERSION)' '$(abspath $(CARGO_TARGET_DIR))'

maintainer:
	@test -n "$$DEBFULLNAME" && test -n "$$DEBEMAIL" || \
	    { echo 'set DEBFULLNAME and DEBEMAIL to name the maintainer' >&2; exit 2; }
