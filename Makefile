PYTHON = python3
OLDEST_PYTHON = 3.11
VENV = .venv
BIN := $(VENV)/bin
COMPILED := $(VENV)-compiled
LOWEST := $(VENV)-lowest

.PHONY: run test test-stock test-compiled test-lowest test-all lint bench openapi lock

run: $(VENV)/.run
	@echo "Next: open the URL below, or run the README's curl. Ctrl-C stops the service."
	@exec $(BIN)/rollcheck $(ARGS)

test: $(VENV)/.test
	$(BIN)/pytest -q $(ARGS)
	@echo "Next: 'make run' serves checks; 'make test-all' adds the slow tests."

# The same, on stock Flask and marshmallow: what exists for speed must change nothing.
test-stock: $(VENV)/.test
	PYTHONPATH="$(CURDIR)/tests/stock" $(BIN)/pytest -q $(ARGS)

test-compiled: $(COMPILED)/.built
	$(COMPILED)/bin/pytest -q $(ARGS)

# With the oldest Python, and the oldest version of each direct dependency, that pyproject.toml allows.
test-lowest: $(VENV)/.dev
	$(BIN)/uv venv --quiet --clear --python $(OLDEST_PYTHON) $(LOWEST)
	$(BIN)/uv pip install --quiet --python $(LOWEST) --resolution lowest-direct --editable '.[test]'
	$(LOWEST)/bin/pytest -q $(ARGS)

test-all: $(VENV)/.dev
	$(BIN)/pytest -q -m "" $(ARGS)

lint: $(VENV)/.dev node_modules
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	node_modules/.bin/eslint eslint.config.js service/rollcheck/static/playground tests/playground tests/browser
	node_modules/.bin/tsc

bench: $(COMPILED)/.built bench/peers/node_modules
	$(COMPILED)/bin/python -m bench $(ARGS)

openapi: $(VENV)/.run
	$(BIN)/python -m tools.regenerate

lock: $(VENV)/.dev
	$(BIN)/uv pip compile --quiet --upgrade --universal --python-version 3.11 --generate-hashes \
		--custom-compile-command 'make lock' --output-file requirements.lock \
		--group build --group compile pyproject.toml

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or \
	sys.exit("Rollcheck needs Python 3.11 or later. Name one: make PYTHON=python3.15")'
	$(PYTHON) -m venv $(VENV)

# A stamp file for each set of packages, so that only the first run installs.
$(VENV)/.run $(VENV)/.test $(VENV)/.dev: $(VENV)/.%: pyproject.toml | $(BIN)/pip
	@echo "Installing into $(VENV), once..."
	$(BIN)/pip install --quiet --editable '.$(if $(filter run,$*),,[$*])'
	@touch $@ $(VENV)/.run

$(COMPILED)/.built: pyproject.toml hatch_build.py $(shell find service -type f ! -name '*.pyc')
	$(PYTHON) -m venv $(COMPILED)
	ROLLCHECK_COMPILE=1 $(COMPILED)/bin/pip install --quiet '.[bench]'
	$(COMPILED)/bin/python -c 'from rollcheck.core import dice; assert dice.__file__.endswith(".so")'
	@touch $@

node_modules bench/peers/node_modules: %node_modules: %package.json
	npm install --prefix ./$* --no-package-lock --no-audit --no-fund --ignore-scripts
	@touch $@
