#include "wordgrid/output/word_order.h"

#include "wordgrid/puzzle/letters.h"

namespace wordgrid {

std::u32string order_key(Order order, std::string_view spelling) {
  std::u32string key = alphabetical_key(spelling);
  // The complement of the length puts longer words first.
  if (order == Order::length) key.insert(0, 1, ~static_cast<char32_t>(key.size()));
  return key;
}

}  // namespace wordgrid
