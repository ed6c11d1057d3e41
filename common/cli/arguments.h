// The words of a command line, checked against a table of options.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "common/failure.h"

namespace common {

struct Option {
  std::string_view name;
  // The name of the value in the help, such as FILE. It is empty for a flag, and in brackets if the value may
  // be empty.
  std::string value;
  std::string_view help;
  std::string_view short_name = {};
};

// An option whose value is one of some names, each with its meaning.
template <class Value>
struct ChoiceOption {
  std::string_view name;
  std::vector<std::pair<std::string_view, Value>> choices;
  std::string_view help;

  Option option() const {
    std::string names;
    for (const auto& choice : choices) names += concat(names.empty() ? "" : "|", choice.first);
    return {name, names, help};
  }
};

// Every method throws a usage Failure for a value that it cannot take. If an option is repeated, its last
// value counts.
class Arguments {
 public:
  Arguments(std::span<const std::string> words, std::span<const Option> options);

  const std::vector<std::string>& operands() const { return operands_; }
  bool has(std::string_view name) const { return !all(name).empty(); }
  void require(std::string_view name) const;

  std::vector<std::string> all(std::string_view name) const;
  std::string text(std::string_view name, std::string_view otherwise = {}) const;
  std::optional<uint64_t> number(std::string_view name, uint64_t least, uint64_t most = UINT64_MAX) const;
  // The same for a count of things in memory.
  std::optional<size_t> size(std::string_view name, size_t least, size_t most) const;
  std::optional<double> seconds(std::string_view name) const;
  std::vector<double> all_seconds(std::string_view name) const;

  template <class Value>
  std::optional<Value> choice(const ChoiceOption<Value>& option) const {
    if (!has(option.name)) return std::nullopt;
    for (const auto& [name, value] : option.choices) {
      if (name == text(option.name)) return value;
    }
    refuse(option.name, option.option().value);
  }

 private:
  const Option& find_option(std::string_view name) const;
  [[noreturn]] void refuse(std::string_view name, std::string_view expected) const;

  std::span<const Option> options_;
  std::vector<std::pair<std::string_view, std::string_view>> given_;
  std::vector<std::string> operands_;
};

}  // namespace common
