// One of KataGo's networks on a device.
#pragma once

#include "network/cpu/back_end.hpp"
#include "network/gpu/resident.hpp"

namespace yomi::gpu {

std::shared_ptr<Resident> residentOf(std::shared_ptr<katago::CpuBackEnd> cpu,
                                     device::Device& device);

}  // namespace yomi::gpu
