#include "common/cli/arguments.h"

#include <cstdlib>

#include "common/text/numbers.h"

namespace common {

Arguments::Arguments(std::span<const std::string> words, std::span<const Option> options)
    : options_(options) {
  bool only_operands = false;
  for (size_t i = 0; i < words.size(); ++i) {
    const std::string_view word = words[i];
    if (only_operands || word == "-" || !word.starts_with('-')) {
      operands_.emplace_back(word);
    } else if (word == "--") {
      only_operands = true;
    } else {
      const size_t equals = word.find('=');
      const Option& option = find_option(word.substr(0, equals));
      std::string_view value;
      if (equals != std::string_view::npos) {
        if (option.value.empty()) throw Failure(exit_bad_usage, option.name, " takes no value");
        value = word.substr(equals + 1);
      } else if (!option.value.empty() && i + 1 < words.size()) {
        value = words[++i];
      }
      if (value.empty() && !option.value.empty() && option.value[0] != '[') {
        throw Failure(exit_bad_usage, option.name, " needs a value: ", option.value);
      }
      given_.emplace_back(option.name, value);
    }
  }
}

void Arguments::require(std::string_view name) const {
  if (!has(name)) throw Failure(exit_bad_usage, name, " ", find_option(name).value, " is required");
}

std::vector<std::string> Arguments::all(std::string_view name) const {
  std::vector<std::string> values;
  for (const auto& [option, value] : given_) {
    if (option == name) values.emplace_back(value);
  }
  return values;
}

std::string Arguments::text(std::string_view name, std::string_view otherwise) const {
  return has(name) ? all(name).back() : std::string(otherwise);
}

std::optional<uint64_t> Arguments::number(std::string_view name, uint64_t least, uint64_t most) const {
  if (!has(name)) return std::nullopt;
  const std::optional<uint64_t> number = parse_whole_number(text(name));
  if (!number || *number < least || *number > most) {
    refuse(name, concat("a whole number from ", least, " to ", most));
  }
  return number;
}

std::optional<size_t> Arguments::size(std::string_view name, size_t least, size_t most) const {
  const std::optional<uint64_t> size = number(name, least, most);
  return size ? std::optional(static_cast<size_t>(*size)) : std::nullopt;
}

std::optional<double> Arguments::seconds(std::string_view name) const {
  return has(name) ? std::optional(all_seconds(name).back()) : std::nullopt;
}

std::vector<double> Arguments::all_seconds(std::string_view name) const {
  std::vector<double> seconds;
  for (const std::string& value : all(name)) {
    char* end = nullptr;
    const double number = seconds.emplace_back(std::strtod(value.c_str(), &end));
    if (*end != '\0' || !(number >= 0 && number <= 1e9)) {
      throw Failure(exit_bad_usage, name, " takes a number of seconds such as 2 or 0.5, not ",
                    excerpt(value));
    }
  }
  return seconds;
}

const Option& Arguments::find_option(std::string_view name) const {
  for (const Option& option : options_) {
    if (name == option.name || name == option.short_name) return option;
  }
  throw Failure(exit_bad_usage, "unknown option ", excerpt(name), "; try --help");
}

void Arguments::refuse(std::string_view name, std::string_view expected) const {
  throw Failure(exit_bad_usage, name, " takes ", expected, ", not ", excerpt(text(name)));
}

}  // namespace common
