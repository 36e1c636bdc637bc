# A thin front for CMake. Each target installs what it needs first.
BUILD ?= build
JOBS ?= $(shell nproc 2>/dev/null || echo 2)
PYTHON := .venv/bin/python
PYTEST := OPMINT_BUILD=$(BUILD) $(PYTHON) -m pytest -q
WITH_PEERS := PYTHONPATH=$(BUILD)/python .venv-peers/bin/python
LAUNCHERS = $(if $(shell command -v ccache),-DCMAKE_C_COMPILER_LAUNCHER=ccache -DCMAKE_CXX_COMPILER_LAUNCHER=ccache)
# With relative paths, the copies that the demo and the tests build can reuse these objects.
export CCACHE_BASEDIR ?= $(CURDIR)
MAKEFLAGS += --no-print-directory

.PHONY: all setup configure demo llm test test-full test-intel test-hosts test-models gpu-check peers bench conformance generate format lint clean

all: configure
	cmake --build $(BUILD) -j $(JOBS)

setup:
	@scripts/setup.sh

configure: setup
	cmake -S . -B $(BUILD) -DBUILD_TESTING=ON -DOPMINT_PYTHON_MODULE=ON \
	  -DPython_EXECUTABLE=$(abspath $(PYTHON)) $(LAUNCHERS) $(CMAKE_FLAGS)

demo: configure
	cmake --build $(BUILD) -j $(JOBS) --target opmint_command examples
	@scripts/demo.sh $(BUILD)

# PROMPT=TEXT is the text to continue; ARGS=--help lists the options. The text goes through the
# environment, so that neither make nor the shell interprets it.
unexport PROMPT
llm: export LLM_PROMPT := $(value PROMPT)
llm: configure
	cmake --build $(BUILD) -j $(JOBS) --target opmint_llm
	@$(PYTHON) examples/llm/complete.py --program $(BUILD)/bin/opmint-llm \
	  $${LLM_PROMPT:+"--prompt=$$LLM_PROMPT"} $(ARGS)

test: all
	@test -x $(BUILD)/bin/xpu_tests || { echo "The device tests were not built: CMake found no OpenCL."; exit 1; }
	ctest --test-dir $(BUILD) -j $(JOBS) --output-on-failure
	$(PYTEST) -n $(JOBS) --dist loadfile -m "not slow"

test-full: test
	@scripts/setup.sh full
	OPMINT_TEST_FULL=1 ctest --test-dir $(BUILD) -j $(JOBS) --output-on-failure --timeout 7200 \
	  -R '(cpu|xpu)_tests'
	$(MAKE) test-intel
	$(MAKE) test-hosts
	$(MAKE) test-models
	$(PYTEST) -m slow
	WITH_AVX512=ON scripts/sanitize.sh
	scripts/coverage.sh
	scripts/aarch64.sh
	scripts/simde.sh

# The device tests again, on a second implementation of OpenCL.
test-intel: all
	scripts/intel-opencl.sh ctest --test-dir $(BUILD) -j $(JOBS) --output-on-failure --timeout 7200 \
	  -R xpu_tests

# PyTorch and PaddlePaddle running on opmint. ARGS goes to pytest.
test-hosts: all peers
	OPMINT_BUILD=$(BUILD) $(WITH_PEERS) -m pytest -q tests/hosts $(ARGS)

# It downloads two language models, of about 600 MB together.
test-models: peers
	OPMINT_BUILD=$(BUILD) $(WITH_PEERS) -m pytest -q tests/models

# Unlike the others, it installs nothing. ARGS=--help lists the options.
gpu-check:
	@scripts/gpu-check.sh $(ARGS)

peers: configure
	@scripts/setup.sh peers
	cmake --build $(BUILD) -j $(JOBS) --target opmint_python opmint_command opmint_llm

# CALLS=FILE times a calls file in place of the suite; ARGS=--help lists the other options.
bench: peers
	$(WITH_PEERS) -m bench.compare $(CALLS) $(ARGS)

conformance: peers
	$(WITH_PEERS) -m pytest -q tests/conformance

generate: setup
	cmake -DOUT=src/generated -DDOCS=docs/ops.md -P cmake/Generate.cmake

format:
	@scripts/setup.sh full
	@scripts/lint.sh $(BUILD) --fix

lint: configure
	@scripts/setup.sh full
	@scripts/lint.sh $(BUILD)

clean:
	rm -rf $(BUILD)
