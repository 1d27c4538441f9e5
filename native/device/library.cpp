#include "device/library.hpp"

#ifndef _WIN32
#include <dlfcn.h>
#endif

#include <stdexcept>

#include "cuda/cuda_device.hpp"

namespace yomi::device {

std::unique_ptr<Device> openLibrary(const std::string& path) {
#ifdef _WIN32
  throw std::runtime_error("there is no CUDA build for Windows, so " + path + " can't be used");
#else
  void* const library = dlopen(path.c_str(), RTLD_NOW | RTLD_LOCAL);
  void* const entry = library == nullptr ? nullptr : dlsym(library, "yomiOpenCudaDevice");
  if (entry == nullptr) throw std::runtime_error(dlerror());
  return std::unique_ptr<Device>(reinterpret_cast<decltype(&yomiOpenCudaDevice)>(entry)());
#endif
}

}  // namespace yomi::device
