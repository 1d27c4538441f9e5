#include "device/library.hpp"

#include <dlfcn.h>

#include <stdexcept>

#include "cuda/cuda_device.hpp"

namespace yomi::device {

std::unique_ptr<Device> openLibrary(const std::string& path) {
  void* const library = dlopen(path.c_str(), RTLD_NOW | RTLD_LOCAL);
  void* const entry = library == nullptr ? nullptr : dlsym(library, "yomiOpenCudaDevice");
  if (entry == nullptr) throw std::runtime_error(dlerror());
  return std::unique_ptr<Device>(reinterpret_cast<decltype(&yomiOpenCudaDevice)>(entry)());
}

}  // namespace yomi::device
