# Compiles the engine. build.sh and tests/run.sh call this; FLAVOUR chooses how:
#   wasm      the WebAssembly module            native    a quick native build, for work on the engine
#   checked   ASan, UBSan and invariant checks  fuzz      the same, for libFuzzer
#   coverage  line coverage                     fuzz-quick  the same, quick to compile and slow to run
FLAVOUR ?= native
OUT := build/$(FLAVOUR)

# The tests take far less time to run than to compile, so their builds are hardly optimised.
SANITIZE := -g1 -fsanitize=address,undefined -fno-sanitize-recover=all -DHEAP_UNPOOLED -DECS_VERIFY
CC_wasm := emcc
FLAGS_wasm := -Oz -flto -DNDEBUG -mbulk-memory -msign-ext -mnontrapping-fptoint
FLAGS_native := -O1 -g
CC_checked := gcc
FLAGS_checked := -Og $(SANITIZE)
CC_fuzz := clang
FUZZING := $(SANITIZE) -fsanitize=fuzzer-no-link -DFUZZING
FLAGS_fuzz := -O1 $(FUZZING)
CC_fuzz-quick := clang
FLAGS_fuzz-quick := -O0 $(FUZZING) -fno-sanitize-coverage=trace-cmp,stack-depth,indirect-calls
CC_coverage := gcc
FLAGS_coverage := -O0 --coverage -DECS_VERIFY

COMPILE := $(or $(CC_$(FLAVOUR)),cc) $(FLAGS_$(FLAVOUR))
# Starting emcc takes longer than compiling most files. Given the clang that emcc would run, make runs that itself.
ifdef EMSCRIPTEN_CLANG
COMPILE_FILE := $(EM_COMPILER_WRAPPER) "$(EMSCRIPTEN_CLANG)" $(shell unset EM_COMPILER_WRAPPER; $(COMPILE) --cflags)
else
COMPILE_FILE := $(COMPILE)
endif
# Another Emscripten's new warning must not stop a user's build; tests/run.sh makes it fatal there too.
WERROR ?= $(if $(filter wasm,$(FLAVOUR)),,-Werror)
# No fused multiply-add, so that float arithmetic is the same on every host.
CFLAGS := -std=c11 -Wall -Wextra -Wno-missing-field-initializers $(WERROR) -fno-strict-aliasing -ffp-contract=off -Iengine -Itests

SOURCES := $(filter-out engine/main.c,$(sort $(shell find engine -name '*.c')))
INDEXES := $(patsubst %,build/library/%.c,std flecs raylib)
OBJECTS := $(patsubst %.c,$(OUT)/%.o,$(SOURCES) $(INDEXES))
UNIT_TESTS := $(patsubst %.c,$(OUT)/%,$(sort $(shell find tests -name '*_test.c')))

.PHONY: native unit
.SECONDARY:
.DELETE_ON_ERROR:

native: $(OUT)/run

unit: $(UNIT_TESTS)
	@set -e; for test in $^; do $$test; done

# The module is optimised for size, but for the files that a frame spends its time in.
HOT := lang/run/eval lang/run/quick lang/run/invoke native/flecs/query/row_loop
$(HOT:%=build/wasm/engine/%.o): CFLAGS += -O2

$(OUT)/%.o: %.c Makefile
	@mkdir -p $(@D)
	@$(COMPILE_FILE) $(CFLAGS) -MMD -MP -c $< -o $@

# The index of a library's headers, and its part. Folders are listed too, so that removing a header is noticed.
INDEXER := $(wildcard engine/library/index/*.mjs)
build/library/std.c: engine/library/std $(shell find engine/library/std)
build/library/flecs.c: engine/library/flecs $(shell find engine/library/flecs)
build/library/flecs.c: VALUES_FROM := ecs/ecs.h
build/library/raylib.c: engine/library/raylib $(shell find engine/library/raylib)
build/library/test.c: tests/lang/core/library $(wildcard tests/lang/core/library/*)
$(INDEXES) build/library/test.c: build/library/%.c: $(INDEXER)
	@mkdir -p $(@D)
	@node engine/library/index/index.mjs $(firstword $(filter-out $(INDEXER),$^)) $@ $(VALUES_FROM)

$(OUT)/tests/lang/core/host_test: $(OUT)/build/library/test.o

$(OUT)/engine.a: $(OBJECTS)
	@rm -f $@ && $(AR) qcs $@ $^

$(OUT)/run: $(OUT)/engine/main.o $(OBJECTS)
	@$(COMPILE) $^ -lm -o $@

$(OUT)/tests/%_test: $(OUT)/tests/%_test.o $(OUT)/engine.a
	@$(COMPILE) $(filter %.o,$^) $(OUT)/engine.a -lm -o $@

$(OUT)/fuzz-%: $(OUT)/tests/fuzz/%.o $(OUT)/engine.a
	@$(COMPILE) -fsanitize=fuzzer $^ -lm -o $@

# The stack comes first in memory, so that overflowing it traps. Only a stack that is about to overflow reaches the
# lowest addresses, so the optimiser may fold small additions into loads and stores, which Emscripten would not ask of it.
build/engine.wasm: $(OBJECTS)
	@$(COMPILE) $^ -o $@ --no-entry -sSTANDALONE_WASM -sFILESYSTEM=0 -sSUPPORT_LONGJMP=0 -sERROR_ON_UNDEFINED_SYMBOLS=0 \
		-sEXPORTED_FUNCTIONS=_engine_trace,_engine_release,_malloc,_free -sTOTAL_STACK=2MB -sINITIAL_MEMORY=4MB \
		-sALLOW_TABLE_GROWTH -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=1GB -Wl,--stack-first -sDEFAULT_TO_CXX=0 -sAUTO_NATIVE_LIBRARIES=0 \
		-sBINARYEN_EXTRA_PASSES=--low-memory-unused $(LINK_FLAGS)

-include $(shell find $(OUT) -name '*.d' 2>/dev/null)
