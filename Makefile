BIN := .venv/bin
PYTEST := $(BIN)/pytest -n auto --maxprocesses 4 --dist loadfile --no-loadscope-reorder
# End-to-end tests that build every model, some of them many times.
SLOW_TESTS := $(addprefix tests/commands/test_,demo.py existing_project.py manual.py real_sample.py) \
	tests/generator/test_example.py tests/promises/test_random_histories.py
export DO_NOT_TRACK := 1
export NO_GCE_CHECK := true

.PHONY: demo install lock test test-slow test-bigquery lint format bench bench-bytes bench-shop-bytes

demo: install
	$(BIN)/ga4kit demo demo

install: .venv/.installed

.venv/.installed: pyproject.toml requirements.lock .python-version
	scripts/install.sh
	touch $@

lock:
	scripts/install.sh --upgrade

# Tests share builds within a file, so each worker takes whole files.
test: install
	$(PYTEST) $(addprefix --ignore=,$(SLOW_TESTS))

# All that `make test` leaves out.
test-slow: install
	$(PYTEST) tests/bigquery $(SLOW_TESTS)

test-bigquery: install
	$(PYTEST) tests/bigquery

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/sqlfmt --check -q models tests/dbt

format: install
	$(BIN)/ruff format .
	$(BIN)/sqlfmt -q models tests/dbt

# Run it on an idle machine. It takes about 50 minutes on two cores.
bench: install
	$(MAKE) --jobs 2 --output-sync bench-bytes bench-shop-bytes
	$(BIN)/python -m benchmarks.speed
	$(BIN)/python -m benchmarks.generate
	$(BIN)/python -m benchmarks.dashboard
	$(BIN)/python -m benchmarks.consent_estimate

bench-bytes: install
	$(BIN)/python -m benchmarks.meter

bench-shop-bytes: install
	$(BIN)/python -m benchmarks.meter --shop
