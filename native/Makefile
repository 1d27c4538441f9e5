# Builds the C++ library without Node, for its tests, sanitizers and profilers.
#   make test                          optimised, with OpenMP
#   make test SANITIZE=address,undefined
#   make test SANITIZE=thread          on plain threads, since the sanitizer can't see inside libgomp
#   make lint                          clang-tidy and clang-format
comma := ,
OUT := out/$(or $(subst $(comma),-,$(SANITIZE)),release)
SOURCES := $(wildcard go/*.cpp parallel/*.cpp playout/*.cpp engine/*.cpp tests/*.cpp)
OBJECTS := $(SOURCES:%.cpp=$(OUT)/%.o)

FLAGS := -std=c++20 -I. -Wall -Wextra $(if $(CI),-Werror) -ffp-contract=off -fno-math-errno -pthread
FLAGS += $(if $(filter thread,$(SANITIZE)),,-fopenmp)
FLAGS += $(if $(SANITIZE),-O1 -g1 -fsanitize=$(SANITIZE) -fno-sanitize-recover=all,-O2)

# Older ThreadSanitizers can't start under the wide address randomisation of newer kernels.
FIXED_ADDRESSES = $(shell setarch -R true 2>/dev/null && echo setarch -R)

# Sanitizers slow playouts many times over, and learn nothing from the long statistical runs.
test: $(OUT)/tests/run
	$(if $(filter thread,$(SANITIZE)),$(FIXED_ADDRESSES)) $< $(if $(SANITIZE),--test-suite-exclude=statistics)

$(OUT)/tests/run: $(OBJECTS)
	$(CXX) $(FLAGS) $^ -o $@

$(OUT)/%.o: %.cpp Makefile
	@mkdir -p $(@D)
	$(CXX) $(FLAGS) -MMD -MP -c $< -o $@

CODE := $(shell find . -name '*.[ch]pp' -not -path './build/*')
NODE_HEADERS = $(shell node -p "path.join(process.execPath, '../../include/node')")
TIDY_FLAGS = -std=c++20 -I. -isystem ../node_modules/node-addon-api -isystem $(NODE_HEADERS) \
	-DNODE_ADDON_API_CPP_EXCEPTIONS

lint: $(patsubst %,%.tidy,$(filter %.cpp,$(CODE)))
	clang-format --dry-run --Werror $(CODE)

%.tidy: %
	clang-tidy --quiet $< -- $(TIDY_FLAGS)

-include $(OBJECTS:.o=.d)
.PHONY: test lint
