// What JavaScript sees of a C++ exception: an Error with a `code`, as src-main/engine/failures.ts
// lists them.
#pragma once

#include <napi.h>

#include <exception>

namespace yomi::addon {

Napi::Error toScriptError(Napi::Env env, const std::exception_ptr& failure);

template <class Call>
auto withCodedErrors(Napi::Env env, Call call) {
  try {
    return call();
  } catch (...) {
    throw toScriptError(env, std::current_exception());
  }
}

}  // namespace yomi::addon
