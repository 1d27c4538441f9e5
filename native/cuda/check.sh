#!/bin/sh
# On a machine with a GPU: checks it against the CPU, then runs the benchmarks and matches. It needs
# nvcc and g++ alone. Arguments go to tools/device_check.cpp, which lists them.
set -eu
cd "$(dirname "$0")/.."
mkdir -p out/check
sh cuda/build.sh out/check/libyomi_cuda.so &
library=$!
. ./library.conf
g++ $flags -fopenmp -I. tools/device_check.cpp $(find $folders -maxdepth 1 -name '*.cpp') -ldl -o out/check/run
wait $library
exec out/check/run "${YOMI_CUDA_LIBRARY:-$PWD/out/check/libyomi_cuda.so}" "$@"
