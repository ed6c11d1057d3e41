#include "common/cli/console.h"

#include <cstdlib>
#include <utility>

#include "common/cli/files.h"
#include "common/os/process.h"

namespace common {
namespace {

bool progress_is_shown = false;

}  // namespace

void report(std::string_view message) {
  erase_progress();
  os::write_error(concat(program_name, ": ", printable(message), "\n"));
}

void print(std::string_view text) {
  erase_progress();
  OutputFile("-").write(text);
}

void show_progress(std::string_view text) {
  progress_is_shown = os::is_terminal(os::Stream::error);
  if (progress_is_shown) os::write_error(concat("\r", text, "\x1b[K"));
}

void erase_progress() {
  if (std::exchange(progress_is_shown, false)) os::write_error("\r\x1b[K");
}

bool standard_output_takes_colour() {
  const char* const no_colour = std::getenv("NO_COLOR");
  return os::is_terminal(os::Stream::output) && (no_colour == nullptr || *no_colour == '\0');
}

}  // namespace common
