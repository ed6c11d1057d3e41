// The entry point that libFuzzer calls. Each target includes this once and defines `fuzz`.
#pragma once

#include <cstdint>
#include <cstdlib>
#include <string>

#include "common/utf8.h"

// `piece` is a size in which to deliver the bytes.
void fuzz(const std::string& bytes, size_t piece);

inline void require(bool holds) {
  if (!holds) std::abort();
}

// NOLINTNEXTLINE(readability-identifier-naming,misc-definitions-in-headers)
extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  fuzz({data, data + size}, 1 + size % 7);
  return 0;
}
