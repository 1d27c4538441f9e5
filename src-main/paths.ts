import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'

/** The package finds itself by name, since its sources and its bundle lie at different depths. */
export const PACKAGE_ROOT = dirname(createRequire(import.meta.url).resolve('yomi/package.json'))

export const ADDON_PATH = join(PACKAGE_ROOT, 'native/build/Release/yomi.node')
export const CUDA_LIBRARY_PATH = join(PACKAGE_ROOT, 'native/build/libyomi_cuda.so')
export const RESOURCES_PATH = join(PACKAGE_ROOT, 'resources')
export const NETWORK_PATH = join(RESOURCES_PATH, 'network.bin')
