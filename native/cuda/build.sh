#!/bin/sh
# Compiles the CUDA library to the path given, and keeps ptxas's report and the PTX beside it.
set -eu
output=$1
native=$(dirname "$0")/..

# The PTX serves every later GPU. Code for this machine's own spares it the wait for the driver's compiler.
own=$(nvidia-smi --query-gpu=compute_cap --format=csv,noheader 2>/dev/null | head -n 1 | tr -d .)
codes=compute_75,sm_75
if [ "${own:-0}" -gt 75 ] 2>/dev/null && nvcc --list-gpu-code | grep -qx "sm_$own"; then
  codes=$codes,sm_$own
fi

steps=$(mktemp -d)
trap 'rm -rf "$steps"' EXIT

# The networks' bits depend on fusing no multiply-add but those that are written as one.
nvcc -std=c++20 -O2 --fmad=false --expt-relaxed-constexpr -arch=compute_75 -code="$codes" \
  -shared -Xcompiler -fPIC,-fvisibility=hidden -I"$native" -Xptxas -v --keep --keep-dir "$steps" \
  "$native/cuda/kernels.cu" "$native/cuda/cuda_device.cpp" -o "$output" 2> "$output.report" ||
  { cat "$output.report" >&2; exit 1; }
cp "$steps/kernels.ptx" "$output.ptx"
