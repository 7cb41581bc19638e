PYTHON ?= python3.11
BIN = .venv/bin

.PHONY: demo test lint messages

demo: .venv/base
	$(BIN)/gradeloop demo

test: .venv/dev
	OMP_NUM_THREADS=1 $(BIN)/pytest --numprocesses 2 --dist loadgroup $(TESTS)

lint: .venv/dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

messages: .venv/dev
	$(BIN)/python manage.py makemessages --all --no-location --no-obsolete --no-wrap --ignore build --ignore tests
	for po in gradeloop/locale/*/*/django.po; do msgfmt --check -o $${po%.po}.mo $$po || exit; done

.venv/base: pyproject.toml requirements/base.txt
	$(PYTHON) -m venv .venv
	sh requirements/cpu-torch.sh $(BIN)/python
	$(BIN)/pip install --editable .
	touch $@

.venv/dev: .venv/base requirements/dev.txt
	$(BIN)/pip install --requirement requirements/dev.txt
	touch $@
