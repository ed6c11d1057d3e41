// The orders that --sort offers.
#pragma once

#include <string>
#include <string_view>

namespace wordgrid {

enum class Order { as_found, length, alpha };

// Words are in order if their keys are.
std::u32string order_key(Order order, std::string_view spelling);

}  // namespace wordgrid
