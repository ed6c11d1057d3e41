#include "common/cli/program.h"

#include <algorithm>

#include "common/cli/console.h"
#include "common/cli/files.h"
#include "common/os/process.h"
#include "common/os/stop.h"

namespace common {
namespace {

std::string help_row(std::string term, std::string_view meaning) {
  constexpr size_t term_width = 28;
  if (term.size() >= term_width) term += "\n  " + std::string(term_width, ' ');
  term.resize(std::max(term.size(), term_width), ' ');
  return concat("  ", term, meaning, "\n");
}

std::string help_text(const Command& command, std::span<const Command> side_commands) {
  std::string text = concat("Usage: ", program_name);
  if (command.name != program_name) text += concat(" ", command.name);
  text += " [OPTION]...";
  for (const std::string_view operand : command.operands) text += concat(" ", operand);
  text += concat("\n", command.summary, "\n\nOptions:\n");
  for (const Option& option : command.options) {
    const char* const comma = option.short_name.empty() ? "" : ", ";
    text += help_row(concat(option.short_name, comma, option.name, " ", option.value), option.help);
  }
  if (!side_commands.empty()) text += "\nOther commands, each with its own --help:\n";
  for (const Command& side : side_commands) {
    text += help_row(concat(program_name, " ", side.name), side.summary.substr(0, side.summary.find('\n')));
  }
  return concat(text, "\nExample:\n  ", command.example, "\n");
}

void check_operands(std::span<const std::string_view> expected, std::span<const std::string> given) {
  if (given.size() < expected.size() && !expected[given.size()].starts_with('[')) {
    throw Failure(exit_bad_usage, expected[given.size()], " is missing; try --help");
  }
  if (given.size() > expected.size() && (expected.empty() || !expected.back().ends_with("..."))) {
    throw Failure(exit_bad_usage, "unexpected argument ", excerpt(given[expected.size()]), "; try --help");
  }
}

int run_command(Command command, std::span<const std::string> words, std::span<const Command> others) {
  command.options.push_back({"--help", "", "show this help", "-h"});
  command.options.push_back({"--version", "", "show the version"});
  try {
    if (command.run == nullptr) throw Failure(exit_bad_usage, command.name, ": ", command.summary);
    const Arguments arguments(words, command.options);
    if (arguments.has("--help") || arguments.has("--version")) {
      print(arguments.has("--help") ? help_text(command, others) : concat(program_name, " ", version, "\n"));
      return exit_done;
    }
    check_operands(command.operands, arguments.operands());
    const int code = command.run(arguments);
    erase_progress();
    return code;
  } catch (const Stopped&) {
    erase_progress();
    return exit_done;
  } catch (const Failure& failure) {
    if (*failure.what() != '\0') report(failure.what());
    return command.failure_code.value_or(failure.code());
  } catch (const std::bad_alloc&) {
    report("the input needs more memory than there is");
    return command.failure_code.value_or(exit_bad_input);
  }
}

}  // namespace

int run_program(int argc, char** argv, const Command& job, const std::vector<Command>& side_commands) {
  program_name = job.name;
  const std::vector<std::string> words = os::start_process(argc, argv);
  const auto side = std::ranges::find_if(
      side_commands, [&words](const Command& command) { return !words.empty() && words[0] == command.name; });
  const int code = side != side_commands.end() ? run_command(*side, std::span(words).subspan(1), {})
                                               : run_command(job, words, side_commands);
  os::die_of_caught_signal();
  return code;
}

}  // namespace common
