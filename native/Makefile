# Builds the C++ library without Node, for its tests, sanitizers and profilers.
#   make test                          optimised, with OpenMP
#   make test PREBUILT=FOLDER          the same on the addon's own objects, as `npm test` does
#   make test SANITIZE=address,undefined
#   make test SANITIZE=thread          on plain threads, since the sanitizer can't see inside libgomp
#   make test OUT=... CXX=... OPENMP= RUN=... CASES=...   another toolchain: see .ci/toolchains
#   make test-program                  builds the tests, and doesn't run them
#   make registers                     checks the registers and roundings of the CUDA kernels of `npm run build`
#   make lint                          clang-tidy, clang-format, and that trial/ stands alone
comma := ,
setting = $(shell . ./library.conf && echo $$$1)
objectsIn = $(patsubst %.cpp,$2/%.o,$(wildcard $(addsuffix /*.cpp,$1)))

OPENMP := -fopenmp
LIBRARIES := -ldl
PROGRAM = $(OUT)/tests/run
OUT := out/$(or $(subst $(comma),-,$(SANITIZE)),release)
FOLDERS := $(call setting,folders)
# With Node at hand, the library is compiled in the addon's joined units, which is quicker.
UNITS := $(if $(PREBUILT),$(shell node library.js units),$(wildcard $(FOLDERS:=/*.cpp)))
LIBRARY := $(UNITS:%.cpp=$(if $(SANITIZE),$(OUT),$(or $(PREBUILT),$(OUT)))/%.o)
CHECK := $(call objectsIn,check,$(OUT))
CASE_FILES := $(wildcard tests/*/*_test.cpp)
# Its one case is among the statistical runs.
CASE_FILES := $(filter-out $(if $(SANITIZE),%/tic_tac_toe_test.cpp),$(CASE_FILES))
# Nothing in these folders starts a thread.
CASE_FILES := $(filter-out $(if $(filter thread,$(SANITIZE)),tests/go/% tests/numeric/% tests/playout/%),$(CASE_FILES))
# A folder's cases are compiled as one.
TESTS := $(patsubst tests/%/,$(OUT)/cases/%_test.o,$(sort $(dir $(CASE_FILES))))
TESTS += $(filter-out %_test.o,$(call objectsIn,tests/*,$(OUT)))

FLAGS := $(call setting,flags) -I. -Wall -Wextra -pthread -fPIC $(CXXFLAGS)
FLAGS += $(if $(filter thread,$(SANITIZE)),,$(OPENMP))
FLAGS += $(if $(SANITIZE),-O1 -g1 -DYOMI_QUICK_BUILD -fsanitize=$(SANITIZE) -fno-sanitize-recover=all)

# Older ThreadSanitizers can't start under the wide address randomisation of newer kernels.
FIXED_ADDRESSES = $(shell setarch -R true 2>/dev/null && echo setarch -R)

# Sanitizers slow playouts many times over, and learn nothing from the long statistical runs.
test: test-program
	$(if $(filter thread,$(SANITIZE)),$(FIXED_ADDRESSES)) $(RUN) $(PROGRAM) $(CASES) $(if $(SANITIZE),--test-suite-exclude=statistics)

test-program: $(PROGRAM)

ifeq ($(SANITIZE),thread)
# These share nothing between threads, and instrumented they would take nearly all of the time.
KERNELS := $(filter $(OUT)/playout/kernel_% $(OUT)/network/tower% $(OUT)/network/cpu/kernel%,$(LIBRARY))
PLAIN_KERNELS := $(KERNELS:$(OUT)/%=$(or $(PREBUILT),out/release)/%)
LIBRARY := $(filter-out $(KERNELS),$(LIBRARY)) $(PLAIN_KERNELS)
$(PLAIN_KERNELS): plain-kernels ;
plain-kernels:
	$(if $(PREBUILT),,$(MAKE) SANITIZE= $(PLAIN_KERNELS))
endif

# Test cases take longer to optimise than to run, and so do kernels and solvers under a sanitizer. The
# references that they are compared with don't.
HASTY := $(filter %_test.o,$(TESTS)) $(CHECK) $(OUT)/tests/support/random_network.o
HASTY += $(if $(SANITIZE),$(filter $(OUT)/network/cpu/kernel% $(OUT)/solver/% $(OUT)/build/joined/solver% %/simulated_device.o,$(LIBRARY) $(TESTS)))
$(HASTY): private FLAGS += -Og
$(OUT)/playout/kernel_%.o: private FLAGS += $(if $(SANITIZE),-O0)
$(OUT)/tests/device/simulated_device.o: private FLAGS += -DYOMI_QUICK_BUILD

# The linker keeps the first copy of an inline function, so the least optimised goes last.
MAIN := $(OUT)/tests/support/main.o
$(MAIN): private FLAGS += -O0 -fno-sanitize=all
$(MAIN): private PRECOMPILED :=
$(PROGRAM): $(filter-out $(MAIN),$(TESTS)) $(LIBRARY) $(MAIN)
	$(CXX) $(FLAGS) $^ $(LIBRARIES) -o $@

$(OUT)/encode_games $(OUT)/guide_lessons $(OUT)/batch_match: $(OUT)/%: $(OUT)/tools/%.o $(LIBRARY)
	$(CXX) $(FLAGS) $^ $(LIBRARIES) -o $@

$(OUT)/device_check: $(CHECK) $(OUT)/tests/support/random_network.o $(LIBRARY)
	$(CXX) $(FLAGS) $^ $(LIBRARIES) -o $@

$(OUT)/random_network: $(OUT)/tools/random_network.o $(OUT)/tests/support/random_network.o
	$(CXX) $(FLAGS) $^ -o $@

# What the TypeScript tests need of this build.
test-tools: $(OUT)/libsimulated.so $(OUT)/device_check $(OUT)/random_network

$(OUT)/libsimulated.so: $(OUT)/tests/device/simulated_device.o
	$(CXX) $(FLAGS) -shared $^ -o $@

$(OUT)/precompiled.hpp.gch: tests/support/precompiled.hpp Makefile library.conf
	@mkdir -p $(@D)
	cp $< $(@D)
	$(CXX) $(FLAGS) -x c++-header $(basename $@) -o $@

PRECOMPILED := -include $(OUT)/precompiled.hpp
$(OUT)/%.o: %.cpp $(OUT)/precompiled.hpp.gch
	@mkdir -p $(@D)
	$(CXX) $(FLAGS) $(PRECOMPILED) -MMD -MP -c $< -o $@

$(OUT)/cases/%_test.o: tests/% $(OUT)/precompiled.hpp.gch
	@mkdir -p $(@D)
	printf '#include "%s"\n' $(filter $</%,$(CASE_FILES)) > $(@:.o=.cpp)
	$(CXX) $(FLAGS) $(PRECOMPILED) -MMD -MP -c $(@:.o=.cpp) -o $@

# Every kernel must keep everything in registers, but for games on boards past 9x9. And a float must be
# rounded as it is written: the driver's compiler may fuse any operation that doesn't name its rounding.
registers:
	c++filt < build/libyomi_cuda.so.report | awk ' \
		kernel { ++seen; if (!/ 0 bytes stack frame, 0 bytes spill stores/) { print kernel, $$0; ++spilled } } \
		{ kernel = /properties for/ && !/Layout<1[0-9],/ ? $$0 : "" } \
		END { exit seen < 23 || spilled }'
	grep -q 'fma\.rn\.f32' build/libyomi_cuda.so.ptx
	! grep -E '\b(add|sub|mul|mad)\.f32|\.(ftz|approx|full)\.' build/libyomi_cuda.so.ptx

CODE := $(shell find . -name '*.[ch]pp' -not -path './build/*' -not -path './out/*')
NODE_HEADERS = $(shell node -p "path.join(process.execPath, '../../include/node')")
CUDA_HEADERS = $(shell nvcc --dryrun -c cuda/kernels.cu 2>&1 | sed -n 's/^#$$ INCLUDES="-I\([^"]*\).*/\1/p')
TIDY_FLAGS = -std=c++20 -I. -isystem ../node_modules/node-addon-api -isystem "$(NODE_HEADERS)" \
	-isystem "$(CUDA_HEADERS)" -DNODE_ADDON_API_CPP_EXCEPTIONS

# Released policies must not change with the live code, so they can't see it, even through a header.
FROZEN_MAY_INCLUDE := trial/|go/(area|bitboard|board|hash|position|rules|types)\.hpp|evaluation/back_end\.hpp|parallel/threads\.hpp
frozen:
	! $(CXX) -std=c++20 -I. -MM trial/*.?pp | tr -s ' \\' '\n' | grep / | grep -Ev '^($(FROZEN_MAY_INCLUDE))'

# clang-tidy spends most of its time on the standard headers, so it reads a group's files joined
# into one. If it objects to that, even just to a name that two of them use, it reads each alone.
lint: frozen tidy-library tidy-tests tidy-outside $(addsuffix .tidy,$(wildcard tools/*.cpp))
	clang-format --dry-run --Werror $(CODE) cuda/kernels.cu

tidy-library: GROUP := $(wildcard $(FOLDERS:=/*.cpp))
tidy-tests: GROUP := $(wildcard tests/*/*.cpp)
tidy-outside: GROUP := $(wildcard addon/*.cpp check/*.cpp cuda/*.cpp)
tidy-library tidy-tests tidy-outside:
	@mkdir -p out
	cat $(GROUP) > out/$@.cpp
	clang-tidy --quiet out/$@.cpp -- $(TIDY_FLAGS) >/dev/null 2>&1 || $(MAKE) -k $(GROUP:=.tidy)

%.tidy: %
	clang-tidy --quiet $< -- $(TIDY_FLAGS)

-include $(wildcard $(OUT)/*/*.d $(OUT)/*/*/*.d)
.PHONY: test test-program test-tools plain-kernels registers frozen lint tidy-library tidy-tests tidy-outside
