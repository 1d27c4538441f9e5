#!/bin/sh
# On a machine with a GPU: checks it against the CPU, and then measures it, within eight minutes. It
# needs nvcc and g++ alone.
# Usage: check.sh [KATAGO_NETWORK_FILE [NAME=VALUE]...], with the names in check/main.cpp.
set -eu
started=$(date +%s)
native=$(cd "$(dirname "$0")/.." && pwd)
out=$native/out/check
mkdir -p "$out"
network=
if [ $# -gt 0 ]; then
  network=$out/network.bin
  gzip -dcf "$1" >"$network"
  shift
fi

cd "$native"
sh cuda/build.sh "$out/libyomi_cuda.so" &
library=$!
. ./library.conf
rm -f "$out"/*.o
export flags out
find $folders check tests/support/random_network.cpp -maxdepth 1 -name '*.cpp' | grep -v ^solver/ |
  xargs -n 1 -P "$(nproc)" sh -c 'g++ $flags -fopenmp -I. -c "$0" -o "$out/$(echo "$0" | tr / -).o"'
g++ -fopenmp "$out"/*.o -ldl -o "$out/run"
wait $library

left=$((started + 475 - $(date +%s)))
[ $left -gt 0 ] || { echo 'The build has taken all of the eight minutes.' >&2; exit 1; }
exec timeout --verbose $left "$out/run" "${YOMI_CUDA_LIBRARY:-$out/libyomi_cuda.so}" \
  network="$network" limit=$((left - 20)) "$@"
