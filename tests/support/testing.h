// What nearly every test file needs.
#pragma once

#include <gtest/gtest.h>

#include <string_view>

#include "common/random.h"
#include "common/simd.h"
#include "tests/support/text.h"

namespace support {

inline constexpr common::Simd both_paths[] = {common::Simd::on, common::Simd::off};

inline testing::AssertionResult has(std::string_view text, std::string_view part) {
  if (text.find(part) != std::string_view::npos) return testing::AssertionSuccess();
  return testing::AssertionFailure() << "\"" << part << "\" is not in \"" << text.substr(0, 2000) << "\"";
}

template <class Choices>
auto pick(common::Random& random, const Choices& choices) {
  return choices[random.below(static_cast<uint32_t>(std::size(choices)))];
}

template <class Items>
void shuffle(common::Random& random, Items& items) {
  for (uint32_t i = 1; i < items.size(); ++i) std::swap(items[i], items[random.below(i + 1)]);
}

}  // namespace support
