// Checks a device against the CPU, and then measures it. cuda/check.sh builds it, and runs it in
// native/. Usage: device_check LIBRARY [NAME=VALUE]..., with the names of `kDefaults`.
#include <cstdio>
#include <map>

#include "check/check.hpp"
#include "device/library.hpp"
#include "network/katago/read_model.hpp"
#include "tests/support/network_file.hpp"
#include "tests/support/random_network.hpp"

namespace yomi::check {
namespace {

using Options = std::map<std::string, std::string>;

const Options kDefaults{
    {"network", ""},  // an unpacked file of KataGo's
    {"seconds", "0.25"}, {"games", "10"}, {"move-seconds", "0.05"},
    {"widest", "19"},    {"limit", "360"}};  // in seconds, after which no game is begun

constexpr std::size_t kCacheBytes = std::size_t{64} << 20;

Options optionsOf(std::span<char*> arguments) {
  Options options = kDefaults;
  for (const std::string argument : arguments) {
    const std::size_t sign = argument.find('=');
    const auto option = options.find(argument.substr(0, sign));
    if (option == options.end() || sign == std::string::npos)
      throw std::invalid_argument("there is no option " + argument);
    option->second = argument.substr(sign + 1);
  }
  return options;
}

Network kataGoNetwork(std::span<const std::uint8_t> file, const std::string& kind) {
  const auto cpu = std::make_shared<katago::CpuBackEnd>(katago::readModel(file));
  return {kind + cpu->model().shape(), {cpu, kCacheBytes}};
}

void run(std::span<char*> arguments) {
  if (arguments.empty()) throw std::invalid_argument("name the CUDA library");
  Options options = optionsOf(arguments.subspan(1));
  const auto deadline = after(std::stod(options["limit"]));
  device::Accelerator accelerator(device::openLibrary(arguments[0]));
  const Bench bench{accelerator,
                    static_cast<int>(std::max(std::thread::hardware_concurrency(), 1U)),
                    std::stoi(options["widest"]), std::stod(options["seconds"])};
  std::vector<Network> networks;
  networks.push_back(
      {"embedded",
       {std::make_shared<network::EmbeddedBackEnd>(test::embeddedNetworkFile()), kCacheBytes}});
  if (!options["network"].empty())
    networks.push_back(kataGoNetwork(test::readFile(options["network"]), ""));
  std::printf("%s, and %d CPU threads\n", accelerator.device().name().c_str(), bench.threads);

  checkPlayouts(bench);
  // Between them, these have every kind of layer.
  for (const int version : {8, 17}) {
    Network random = kataGoNetwork(test::bytesOf(test::randomNetwork({version})), "random ");
    checkNetwork(bench, random);
  }
  for (Network& network : networks) checkNetwork(bench, network);

  measurePlayouts(bench);
  for (Network& network : networks) measureNetwork(bench, network);
  measureThreads(bench, networks.back());
  playMatches(bench, std::stoi(options["games"]), std::stod(options["move-seconds"]), deadline);
}

}  // namespace
}  // namespace yomi::check

int main(int count, char** arguments) try {
  std::setvbuf(stdout, nullptr, _IOLBF, 0);
  yomi::check::run(std::span(arguments, count).subspan(1));
} catch (const std::exception& error) {
  std::fprintf(stderr, "The GPU check failed: %s.\n", error.what());
  return 1;
}
