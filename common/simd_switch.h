#pragma once

#include <cstdlib>
#include <string_view>

namespace common {

// Whether an engine may use the vector instructions that the CPU offers, or must run their portable twin.
enum class Simd { off, on };

inline Simd simd_from_environment() {
  const char* const setting = std::getenv("SOLVER_SIMD");
  return setting != nullptr && std::string_view(setting) == "off" ? Simd::off : Simd::on;
}

}  // namespace common
