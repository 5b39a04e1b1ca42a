# Compiles the engine. build.sh and tests/run.sh call this; FLAVOUR chooses how:
#   wasm      the WebAssembly module            native    a quick native build, for work on the engine
#   checked   ASan, UBSan and invariant checks  fuzz      the same, for libFuzzer
#   coverage  line coverage
FLAVOUR ?= native
OUT := build/$(FLAVOUR)

SANITIZE := -O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all -DHEAP_UNPOOLED -DECS_VERIFY
CC_wasm := emcc
FLAGS_wasm := -Oz -flto -DNDEBUG -mbulk-memory -msign-ext -mnontrapping-fptoint
FLAGS_native := -O1 -g
CC_checked := gcc
FLAGS_checked := $(SANITIZE)
CC_fuzz := clang
FLAGS_fuzz := $(SANITIZE) -fsanitize=fuzzer-no-link -DFUZZING
CC_coverage := gcc
FLAGS_coverage := -O0 --coverage -DECS_VERIFY

COMPILE := $(or $(CC_$(FLAVOUR)),cc) $(FLAGS_$(FLAVOUR))
# Another Emscripten's new warning must not stop a user's build; tests/run.sh makes it fatal there too.
WERROR ?= $(if $(filter wasm,$(FLAVOUR)),,-Werror)
# No fused multiply-add, so that float arithmetic is the same on every host.
CFLAGS := -std=c11 -Wall -Wextra $(WERROR) -fno-strict-aliasing -ffp-contract=off -Iengine -Itests

SOURCES := $(filter-out engine/native.c,$(sort $(shell find engine -name '*.c')))
OBJECTS := $(SOURCES:%.c=$(OUT)/%.o)
UNIT_TESTS := $(patsubst %.c,$(OUT)/%,$(sort $(shell find tests -name '*_test.c')))

.PHONY: native unit
.SECONDARY:
.DELETE_ON_ERROR:

native: $(OUT)/run

unit: $(UNIT_TESTS)
	@set -e; for test in $^; do $$test; done

$(OUT)/%.o: %.c Makefile
	@mkdir -p $(@D)
	@$(COMPILE) $(CFLAGS) -MMD -MP -c $< -o $@

$(OUT)/engine.a: $(OBJECTS)
	@rm -f $@ && $(AR) qcs $@ $^

$(OUT)/run: $(OUT)/engine/native.o $(OBJECTS)
	@$(COMPILE) $^ -lm -o $@

$(OUT)/tests/%_test: $(OUT)/tests/%_test.o $(OUT)/engine.a
	@$(COMPILE) $^ -lm -o $@

$(OUT)/fuzz-%: $(OUT)/tests/fuzz/%.o $(OUT)/engine.a
	@$(COMPILE) -fsanitize=fuzzer $^ -lm -o $@

# The stack comes first in memory, so that overflowing it traps.
build/engine.wasm: $(OBJECTS)
	@$(COMPILE) $^ -o $@ --no-entry -sSTANDALONE_WASM -sFILESYSTEM=0 -sSUPPORT_LONGJMP=0 -sERROR_ON_UNDEFINED_SYMBOLS=0 \
		-sEXPORTED_FUNCTIONS=_engine_trace,_engine_release,_malloc,_free -sTOTAL_STACK=2MB -sINITIAL_MEMORY=4MB \
		-sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=1GB -Wl,--stack-first -sDEFAULT_TO_CXX=0 -sAUTO_NATIVE_LIBRARIES=0 $(LINK_FLAGS)

-include $(shell find $(OUT) -name '*.d' 2>/dev/null)
