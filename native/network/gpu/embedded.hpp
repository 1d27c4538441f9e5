// Yomi's own network on a device.
#pragma once

#include "network/embedded_back_end.hpp"
#include "network/gpu/resident.hpp"

namespace yomi::gpu {

std::shared_ptr<Resident> residentOf(std::shared_ptr<network::EmbeddedBackEnd> cpu,
                                     device::Device& device);

}  // namespace yomi::gpu
