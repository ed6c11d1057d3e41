// However the bytes arrive, they give the same text.
#include "tests/support/text.h"

#include "tests/fuzz/fuzzing.h"

void fuzz(const std::string& bytes, size_t piece) {
  using support::read_all;
  using support::reader_of;
  const std::string text = read_all(reader_of(bytes, SIZE_MAX, &common::koi8_r));
  require(text == read_all(reader_of(bytes, piece, &common::koi8_r)));
  require(!common::has_bad_bytes(common::printable(text)));
  require(common::trimmed(common::trimmed(text)) == common::trimmed(text));
}
