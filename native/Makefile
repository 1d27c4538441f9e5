# Builds the C++ library without Node, for its tests, sanitizers and profilers.
#   make test                          optimised, with OpenMP
#   make test SANITIZE=address,undefined
#   make test SANITIZE=thread          on plain threads, since the sanitizer can't see inside libgomp
comma := ,
OUT := out/$(or $(subst $(comma),-,$(SANITIZE)),release)
SOURCES := $(wildcard go/*.cpp parallel/*.cpp playout/*.cpp engine/*.cpp tests/*.cpp)
OBJECTS := $(SOURCES:%.cpp=$(OUT)/%.o)

FLAGS := -std=c++20 -I. -Wall -Wextra -Werror -ffp-contract=off -fno-math-errno -pthread
FLAGS += $(if $(filter thread,$(SANITIZE)),,-fopenmp)
FLAGS += $(if $(SANITIZE),-O1 -g1 -fsanitize=$(SANITIZE) -fno-sanitize-recover=all,-O2)

# Sanitizers slow playouts many times over, and learn nothing from the long statistical runs.
test: $(OUT)/tests/run
	$< $(if $(SANITIZE),--test-suite-exclude=statistics)

$(OUT)/tests/run: $(OBJECTS)
	$(CXX) $(FLAGS) $^ -o $@

$(OUT)/%.o: %.cpp Makefile
	@mkdir -p $(@D)
	$(CXX) $(FLAGS) -MMD -MP -c $< -o $@

-include $(OBJECTS:.o=.d)
.PHONY: test
