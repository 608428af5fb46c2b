PYTHON ?= python3
PORT ?= 8000
BIN = .venv/bin
INSTALL = $(BIN)/pip install --disable-pip-version-check
# Three workers keep two cores busy, since tests often wait for a server or a browser.
IN_PARALLEL = --numprocesses 3 --dist loadfile --no-loadscope-reorder

.PHONY: run quick test test-slow test-pages test-all test-postgres lint bench-ai

run: .venv/.run
	$(BIN)/python manage.py serve --port $(PORT)

quick: .venv/.dev
	$(BIN)/pytest $(IN_PARALLEL) -m "not (pages or slow or process or kit)"

test: .venv/.dev
	$(BIN)/pytest $(IN_PARALLEL)

test-slow: .venv/.dev
	$(BIN)/pytest $(IN_PARALLEL) -m slow

test-pages: .venv/.dev
	$(BIN)/pytest --numprocesses 2 -m pages

# All three in one run, but for what the mark `EXCEPT` names.
test-all: .venv/.dev
	$(BIN)/pytest $(IN_PARALLEL) -m "$(if $(EXCEPT),not $(EXCEPT))"

# Needs DATABASE_URL.
test-postgres: .venv/.dev
	$(BIN)/pytest $(IN_PARALLEL) -m postgres

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python manage.py makemigrations --check --dry-run

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.run: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) --quiet --constraint constraints.txt --editable .
	touch $@

.venv/.dev: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) --quiet --constraint constraints.txt --editable '.[dev]'
	touch .venv/.run $@

# Each runs the module of its name in benchmarks/: see docs/performance.md.
bench-%: .venv/.dev
	$(BIN)/python -m benchmarks $*

bench-ai: .venv/.dev
	$(BIN)/python -m benchmarks.ai
