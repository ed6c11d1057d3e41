// Which vector instructions the search uses.
#pragma once

#include <string_view>

#include "common/simd.h"

namespace wordgrid {

enum class BackEnd { scalar, ssse3, neon, avx2 };

inline std::string_view name_of(BackEnd back_end) {
  constexpr std::string_view names[] = {"scalar", "SSSE3", "NEON", "AVX2"};
  return names[static_cast<size_t>(back_end)];
}

// The widest that this processor runs, within a cap of "off" or "128". Any other cap allows AVX2.
inline BackEnd widest_back_end(std::string_view cap) {
  if (cap == "off") return BackEnd::scalar;
  if (cap != "128" && common::os::has_avx2()) return BackEnd::avx2;
  if (common::os::has_ssse3()) return BackEnd::ssse3;
  return common::os::has_neon() ? BackEnd::neon : BackEnd::scalar;
}

// Chosen once, at the first call.
inline BackEnd chosen_back_end() {
  static const BackEnd chosen = widest_back_end(common::simd_cap());
  return chosen;
}

}  // namespace wordgrid
