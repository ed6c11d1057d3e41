// The words of a command line, checked against a table of options.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "common/messages.h"

namespace common {

struct Option {
  std::string_view name;
  // Shown in the help. Empty for a flag; "a|b|c" for a choice.
  std::string_view value;
  std::string_view help;
  std::string_view short_name = {};
};

std::optional<uint64_t> parse_whole_number(std::string_view text);

// Every method throws a usage Failure for a value that it cannot take. Of a repeated option the last counts.
class Arguments {
 public:
  Arguments(std::span<const std::string_view> words, std::span<const Option> options);

  const std::vector<std::string>& operands() const { return operands_; }
  bool has(std::string_view name) const { return !all(name).empty(); }
  void require(std::string_view name) const;

  std::vector<std::string> all(std::string_view name) const;
  std::string text(std::string_view name, std::string_view otherwise = {}) const;
  std::optional<uint64_t> number(std::string_view name, uint64_t least, uint64_t most = UINT64_MAX) const;
  uint64_t required_number(std::string_view name, uint64_t least, uint64_t most) const;
  std::optional<double> seconds(std::string_view name) const;

  // The value's position in the option's "a|b|c", as an enumeration whose members have that order.
  template <class Enum>
  Enum choice(std::string_view name, Enum otherwise) const {
    return has(name) ? static_cast<Enum>(choice_index(name)) : otherwise;
  }

 private:
  const Option& find_option(std::string_view name) const;
  size_t choice_index(std::string_view name) const;
  [[noreturn]] void refuse(std::string_view name, std::string_view expected) const;

  std::span<const Option> options_;
  std::vector<std::pair<std::string_view, std::string_view>> given_;
  std::vector<std::string> operands_;
};

}  // namespace common
