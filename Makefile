PYTHON ?= python3
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
INSTALL := $(BIN)/python -m pip install --quiet --constraint constraints.txt --editable
PYTEST := $(BIN)/python -m pytest --numprocesses auto --maxprocesses 4 --dist loadfile

.PHONY: build test test-slow test-bounds test-windows lint docs

build: .venv/installed
	$(BIN)/wordwh build

test: .venv/installed-dev
	$(PYTEST) -m "not slow"

test-slow: .venv/installed-dev
	$(PYTEST) -m slow

# Checked kernels get a cache of their own, since numba's key leaves this setting out.
test-bounds: .venv/installed-dev
	NUMBA_BOUNDSCHECK=1 NUMBA_CACHE_DIR=.numba_cache $(BIN)/python -m pytest --numprocesses 2 --dist loadfile -m kernel

test-windows: .venv/installed-dev
ifeq ($(OS),Windows_NT)
	$(BIN)/python -m pytest tests/windows
else
	tests/windows/wine
endif

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/sqlfluff lint sql

docs: .venv/installed-dev
	$(BIN)/python docs/generate.py

.venv/pyvenv.cfg:
	@$(PYTHON) -c "import sys; sys.exit(sys.version_info < (3, 11) and 'wordwh needs Python 3.11 or later: make PYTHON=python3.11')"
	$(PYTHON) -m venv .venv

.venv/installed: .venv/pyvenv.cfg pyproject.toml constraints.txt
	$(INSTALL) .
	touch $@

.venv/installed-dev: .venv/pyvenv.cfg pyproject.toml constraints.txt
	$(INSTALL) ".[dev]"
	touch $@ .venv/installed
