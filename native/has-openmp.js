// Prints 1 if the C++ compiler has OpenMP and otherwise 0, for binding.gyp. YOMI_OPENMP overrides it.
const { spawnSync } = require('node:child_process')
const { devNull } = require('node:os')

const input = '#include <omp.h>\nint main() { return omp_get_max_threads(); }'
const args = ['-x', 'c++', '-', '-fopenmp', '-o', devNull]
const { status } = spawnSync(process.env.CXX ?? 'c++', args, { input })
console.log(process.env.YOMI_OPENMP ?? Number(status === 0))
