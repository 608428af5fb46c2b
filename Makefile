PYTHON ?= python3
PORT ?= 8000
BIN = .venv/bin

.PHONY: run test lint

run: .venv/.run
	$(BIN)/python manage.py serve --port $(PORT)

test: .venv/.dev
	$(BIN)/pytest

test-pages: .venv/.dev
	$(BIN)/pytest -m pages

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python manage.py makemigrations --check --dry-run

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.run: pyproject.toml constraints.txt | $(BIN)/python
	$(BIN)/pip install --quiet --disable-pip-version-check --constraint constraints.txt --editable .
	touch $@

.venv/.dev: pyproject.toml constraints.txt | $(BIN)/python
	$(BIN)/pip install --quiet --disable-pip-version-check --constraint constraints.txt --editable '.[dev]'
	touch .venv/.run $@

.PHONY: bench-ai
bench-ai: .venv/.run
	$(BIN)/python -m benchmarks.ai

.PHONY: bench-campaign
bench-crash bench-load bench-pages: bench-%: .venv/.dev
	$(BIN)/python -m benchmarks $*

bench-campaign: .venv/.run
	$(BIN)/python -m benchmarks campaign

.PHONY: bench-crowd
bench-crowd: .venv/.dev
	$(BIN)/python -m benchmarks crowd
