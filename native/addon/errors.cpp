#include "addon/errors.hpp"

#include <new>
#include <stdexcept>

#include "network/katago/model_file.hpp"
#include "parallel/resources.hpp"
#include "solver/solver.hpp"

namespace yomi::addon {
namespace {

const char* codeOf(katago::BadModel::Fault fault) {
  switch (fault) {
    case katago::BadModel::Fault::Truncated:
      return "MODEL_TRUNCATED";
    case katago::BadModel::Fault::TooLarge:
      return "MODEL_TOO_LARGE";
    case katago::BadModel::Fault::Unsupported:
      return "MODEL_UNSUPPORTED";
    case katago::BadModel::Fault::Corrupt:
      break;
  }
  return "MODEL_CORRUPT";
}

}  // namespace

Napi::Error toScriptError(Napi::Env env, const std::exception_ptr& failure) {
  const auto coded = [env](const char* code, const std::exception& cause) {
    Napi::Error error = Napi::Error::New(env, cause.what());
    error.Set("code", code);
    return error;
  };
  try {
    std::rethrow_exception(failure);
  } catch (const Napi::Error& error) {
    return error;  // JavaScript's own, on its way back
  } catch (const std::bad_alloc& cause) {
    return coded("OUT_OF_MEMORY", cause);
  } catch (const OutOfThreads& cause) {
    return coded("OUT_OF_THREADS", cause);
  } catch (const solver::IllegalMove& cause) {
    return coded("ILLEGAL_MOVE", cause);
  } catch (const katago::BadModel& cause) {
    return coded(codeOf(cause.fault), cause);
  } catch (const std::invalid_argument& cause) {
    return coded("INVALID_ARGUMENT", cause);
  } catch (const std::exception& cause) {
    return coded("FAILED", cause);
  }
}

}  // namespace yomi::addon
